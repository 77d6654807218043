"""What earlier rounds have shown of each player.

Each thing that a player is seen to do leaves marks. A habit is the mean of its marks, pulled toward
zero while they are few and fading as they age. So a read is bounded, and with nothing to go on the
shark plays as it does against itself.
"""

from collections.abc import Sequence

import numpy as np

from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.table import HABITS, Table

FADE_PER_ROUND = 0.93
# Reading further back would take time and change little.
MOST_ROUNDS = 30
_PRIOR_WEIGHT = 1.5


def mark(t: Table, seat: int, habit: int, value: float, weight: float = 1.0) -> None:
    t.tallies[seat, habit] += value * weight
    t.tallies[seat, HABITS + habit] += weight


def mark_whether(t: Table, seat: int, habit: int, happened: bool) -> None:
    mark(t, seat, habit, 1.0 if happened else -1.0)


def take_stock(t: Table) -> None:
    """Comes between rounds, so that no mark is seen before its reveal."""
    for seat in range(t.seats):
        for habit in range(HABITS):
            total, weight = t.tallies[seat, habit], t.tallies[seat, HABITS + habit]
            t.habits[seat, habit] = total / (weight + _PRIOR_WEIGHT)
            t.tallies[seat, habit] = total * FADE_PER_ROUND
            t.tallies[seat, HABITS + habit] = weight * FADE_PER_ROUND


def recall(t: Table, rounds: Sequence[Array]) -> None:
    """Gives what `take_stock` would have after each round, from their tallies, oldest first."""
    if rounds:
        fading = FADE_PER_ROUND ** np.arange(len(rounds))[::-1]
        tallies = np.tensordot(fading, rounds, 1)
        t.habits[:] = tallies[:, :HABITS] / (tallies[:, HABITS:] + _PRIOR_WEIGHT)


def sense_habits(t: Table, seat: int, features: Array, at: int) -> int:
    for habit in range(HABITS):
        features[at + habit] = t.habits[seat, habit]
    return at + HABITS
