"""Finds a bot by name, importing it only then: the strong ones need NumPy."""

import pkgutil
import sys
from functools import cache
from pathlib import Path

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.rivals import RIVALS, Rival
from bluffhouse.bots.rivals.styles import STYLES
from bluffhouse.refusal import Refused

# What others are measured against, weakest first.
YARDSTICKS = {
    "random": "bluffhouse.bots.simple:RandomBot",
    "novice": "bluffhouse.bots.simple:Novice",
    "regular": "bluffhouse.bots.regular:Regular",
    "shark": "bluffhouse.bots.shark:Shark",
}
BUILT_IN = YARDSTICKS | dict.fromkeys(RIVALS, "bluffhouse.bots.rivals:Rival")
TABLE_DEFAULT = "regular"
ADVISER = "shark"


@cache
def load_bot(name: str) -> Bot:
    """A built-in bot, or one's own as `module:Class`, installed or in the current folder."""
    if style := STYLES.get(name):
        return Rival(style, load_bot(ADVISER) if style.lean else None)
    if name not in BUILT_IN and ":" not in name:
        known = ", ".join(BUILT_IN)
        raise Refused("no_such_bot", f"There is no bot {name!r}: try {known} or module:Class.")
    if name not in BUILT_IN and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Bot = pkgutil.resolve_name(YARDSTICKS.get(name, name))()
    except Exception as error:
        raise Refused("no_such_bot", f"The bot {name!r} cannot be loaded: {error}.") from error
    if not callable(getattr(bot, "weigh", None)):
        raise Refused("no_such_bot", f"The bot {name!r} has no method `weigh(view)`.")
    return bot
