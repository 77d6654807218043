"""One round between two players, laid out so that a step through the tree is a slice.

Bids only rise, so a history is a set of bids: a bit mask, with the lowest bid in the lowest bit.
The number of bits says who is to move (0 is the opener), which makes the lowest bit redundant:
each player's nodes are rows of an array of their own, at `mask >> 1`. The nodes whose last bid is
the same are then one run of rows, and their parents are all the other player's rows before it.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bluffhouse.rules.rounds.bidding import FACES

Floats = NDArray[np.float64]

_MOST_BYTES = 2 << 30
# Regrets, averages, strategies, reaches and values, for both players.
_ARRAYS = 20


class TooBig(ValueError):
    """The tree does not fit in memory."""


class Step(NamedTuple):
    """One bid, made by one player from every node where it is legal."""

    bidder: int
    bid: int
    parents: slice
    children: slice


def row(bids: Sequence[int]) -> int:
    """Where the node after these bids lies, among the nodes of the player to move."""
    return sum(1 << bid for bid in bids) >> 1


class Duel:
    def __init__(self, dice: int = 1, wild_face: int | None = 1) -> None:
        rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
        self.hands = list(rolls)
        self.bids = list(product(range(1, 2 * dice + 1), FACES))
        self.shape = (1 << (len(self.bids) - 1), len(self.hands))
        if (size := _ARRAYS * 8 * self.shape[0] * self.shape[1]) > _MOST_BYTES:
            raise TooBig(
                f"With {dice} dice each there are {1 << len(self.bids):,} histories of bids for "
                f"each of {len(self.hands)} hands, which would take {size >> 30:,} GB; "
                f"the solver stops at {_MOST_BYTES >> 30} GB. Try 1 die each."
            )
        chance = np.array(list(rolls.values())) / 6**dice
        # By bid and pair of hands: what its bidder wins if challenged, times the pair's chance.
        self.payoffs: list[Floats] = []
        for count, face in self.bids:
            held = np.array([sum(die in (face, wild_face) for die in hand) for hand in self.hands])
            stands = np.add.outer(held, held) >= count
            self.payoffs.append(np.where(stands, 1.0, -1.0) * np.outer(chance, chance))
        # Lowest first, so that parents come before children. Only the opener can make bid 0.
        self.steps = [Step(0, 0, slice(0, 1), slice(0, 1))] + [
            Step(bidder, bid, slice(0, row([bid])), slice(row([bid]), 2 * row([bid])))
            for bid in range(1, len(self.bids))
            for bidder in (0, 1)
        ]
        self.steps_of = [[step for step in self.steps if step.bidder == each] for each in (0, 1)]
