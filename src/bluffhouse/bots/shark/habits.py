"""What earlier rounds have shown of each player.

Each thing a player is seen to do leaves marks: for every habit, a value and how much it counts.
A habit is the mean of its marks, pulled toward zero while they are few and fading as they age,
so the shark leans on a read only as far as the evidence goes.
"""

import numpy as np

from bluffhouse.bots.shark.network import Array, one_hot

FADE_PER_ROUND = 0.95
# Past this many rounds or marks, reading further back would take time and change little.
MOST_ROUNDS, MOST_MARKS = 50, 500
_PRIOR_WEIGHT = 1.5


def marks(*habits: tuple[Array | float, Array]) -> Array:
    """From a value and a weight for each habit: the weighted values, above the weights."""
    values = [value * weight for value, weight in habits]
    return np.array([*values, *(weight for _, weight in habits)], np.float32)


def sign(happened: Array) -> Array:
    return happened * np.float32(2) - 1


def habits_of(tallies: Array) -> Array:
    """Habits from sums of marks."""
    half = len(tallies) // 2
    return tallies[:half] / (tallies[half:] + _PRIOR_WEIGHT)


def habits_by_seat(seen: Array, seats: Array, ages: Array, players: int) -> Array:
    """One column for each seat, from marks, whose they are and how many rounds old."""
    return habits_of(seen @ (one_hot(seats, players) * FADE_PER_ROUND**ages).T)
