"""A seat's guess at the hidden hands: many deals that fit its view, each played out to the end.

Everybody in those deals is an ordinary player, fairly honest and fairly suspicious. The deals are
drawn from a fixed seed, so a guess depends on the view and on nothing else.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from bluffhouse.bots.coach.chances import STRONG_SHARE
from bluffhouse.bots.coach.choices import Choice

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

DEALS = 2000
SEED = 0


class Guess(Protocol):
    def truth(self) -> float:
        """The chance that the standing claim is true."""

    def play_out(self, choice: Choice) -> Floats:
        """After a choice, the chance of each ending of the round, by `[loser, strong]`."""


def endings(players: int, losers: Ints, strong: Floats | float) -> Floats:
    """Sums up deals that were played out: who lost each, and how likely it was to be strongly."""
    strong = np.broadcast_to(strong, losers.shape)
    shares = [np.bincount(losers, weights, players) for weights in (1 - strong, strong)]
    odds: Floats = np.stack(shares, axis=1) / len(losers)
    return odds


def strength(choice: Choice) -> float:
    """How likely the round is to end in a strong challenge, unless the rules decide it."""
    return float(choice.do == "strong") if choice.challenges else STRONG_SHARE


def logistic(x: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-x))
    return chance
