"""Finds whatever a command names as a bot. Tables seat built-in bots only, and never come here."""

import re
import tomllib
from functools import cache
from pathlib import Path

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.roster import load_bot
from bluffhouse.refusal import Refused


def is_model(name: str) -> bool:
    return "@" in name or name.endswith(".toml")


@cache
def find_bot(name: str) -> Bot:
    """As `load_bot`, or a language model: MODEL@URL, or a file of its settings."""
    if not is_model(name):
        return load_bot(name)
    from bluffhouse.bots.llm import LanguageModel

    if named := re.fullmatch(r"(.*?)@(\w+://.*)", name):
        return LanguageModel(named[1], named[2])
    if not name.endswith(".toml"):
        example = "llama3.2@http://localhost:11434/v1"
        raise Refused("no_such_bot", f"A language model is named as MODEL@URL, as in {example}.")
    try:
        settings = tomllib.loads(Path(name).read_text("utf-8-sig"))
        return LanguageModel(settings.pop("model", ""), settings.pop("url", ""), **settings)
    except (OSError, ValueError, Refused) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refused("no_such_bot", f"{name}: {cause}") from None
