"""A seat's guess at the hidden hands: many deals that fit its view, each played out to the end.

Unless a temper says otherwise, everybody in those deals is an ordinary player, fairly honest and
fairly suspicious. Nobody ends a round but by challenging. The deals are drawn from a fixed seed, so
a guess depends on the view and on nothing else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.endurance import STRONG_SHARE, Floats
from bluffhouse.bots.endings import Ending
from bluffhouse.rules import View
from bluffhouse.rules.games import rulebook_of

Ints = NDArray[np.int64]
Endings = dict[Ending, float]

DEALS = 2000
SEED = 0


class Temper(Struct, frozen=True):
    """How the players in a guess differ from ordinary ones."""

    # They bluff this many times as readily.
    bluffs: float = 1
    # Added to the log of the odds that they challenge.
    doubts: float = 0


ORDINARY = Temper()


class Guess(Protocol):
    def truth(self) -> float:
        """The chance that the standing claim is true."""

    def play_out(self, choice: Choice) -> Endings:
        """After a choice, the chance of each ending of the round."""


def cases(*columns: Ints | NDArray[np.bool_]) -> Iterator[tuple[list[int], float]]:
    """Each different row of these small numbers, one row to a deal, and its share of the deals."""
    shape = [int(column.max()) + 1 for column in columns]
    counts = np.bincount(np.ravel_multi_index(columns, shape))
    seen = np.flatnonzero(counts)
    rows = np.transpose(np.unravel_index(seen, shape)).tolist()
    return zip(rows, (counts[seen] / DEALS).tolist(), strict=True)


def summed(shares: Iterable[tuple[Ending, float]]) -> Endings:
    odds: Endings = defaultdict(float)
    for ending, share in shares:
        odds[ending] += share
    return dict(odds)


def strengths(view: View, choice: Choice, forced: bool | None) -> dict[bool, float]:
    """How likely the last challenge is to be strong. `forced` is the rules' say, if any."""
    if not rulebook_of(view).penalty.has_strong:
        return {False: 1.0}
    if forced is not None or choice.ends_round:
        return {forced or choice.do == "strong": 1.0}
    return {False: 1 - STRONG_SHARE, True: STRONG_SHARE}


def logistic(x: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-x))
    return chance
