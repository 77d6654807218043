"""Scripted guests play a game at the standard pace, on the table's own clock.

They choose as the `regular` bot does. They take 1 to 4 s to vote or to have a hunch, and 2 to 7 s
for a turn, or 2 s for a strong challenge.
"""

from random import Random

from msgspec.structs import replace

from bluffhouse import choose, load_bot
from bluffhouse.records import without_seat
from bluffhouse.table.private_views import PrivateViews
from bluffhouse.table.table import in_game
from tests.table.evening import NAMES, Evening

STEP_MS = 250


def play_party(settings, seed):
    """The game's length, and the longest that anybody had nothing to tap, both in seconds."""
    rng, names = Random(seed), NAMES[: settings.players]
    evening = Evening(settings.game, people=len(names), players=len(names), **settings.options)
    evening.table = replace(evening.table, seed=rng.randbytes(32))
    began = evening.start().now
    plans, last_busy, longest_idle = {}, dict.fromkeys(names, began), 0
    while in_game(evening.table):
        for name in names:
            view = PrivateViews(evening.table).of(name)
            if not (view.can or (view.may_hunch and not view.hunch)):
                longest_idle = max(longest_idle, evening.now - last_busy[name])
                continue
            last_busy[name], decision = evening.now, (name, evening.table.turn, "pass" in view.can)
            if decision not in plans:
                plans[decision] = _plan(evening, view, rng)
            due, kind, fields = plans[decision]
            if due <= evening.now:
                refusal = evening.ask(name, kind, turn=evening.table.turn, **fields)
                assert refusal is None, (refusal, fields)
        evening.wait(STEP_MS)
    return (evening.now - began) / 1000, longest_idle / 1000


def _plan(evening, view, rng):
    if not view.can:
        return (
            evening.now + rng.uniform(1000, 4000),
            "hunch",
            {"guess": rng.choice(["true", "bluff"])},
        )
    move = without_seat(choose(load_bot("regular"), evening.table.stage.game.view(view.you), rng))
    thought = rng.uniform(1000, 4000) if "vote" in view.can else rng.uniform(2000, 7000)
    due = evening.now + (2000 if move.get("strong") else thought)
    return due, "move", {"id": str(rng.random()), "move": move}
