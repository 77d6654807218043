"""What a bot is: a seat's view in, a distribution over its legal moves out."""

from collections.abc import Mapping
from random import Random
from typing import Protocol

from bluffhouse.rules import SeatMove, View


class Bot(Protocol):
    """Keeps no memory: the view holds all that its seat has seen, so one bot serves many seats."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        """The chance of making each of `view.legal`. They add up to 1; zeros may be left out."""


def choose(bot: Bot, view: View, rng: Random | None = None) -> SeatMove:
    """One move, drawn from the bot's distribution."""
    odds = bot.weigh(view)
    return (rng or Random()).choices(list(odds), list(odds.values()))[0]
