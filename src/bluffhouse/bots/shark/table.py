"""What the shark keeps track of, whatever the round.

Training compiles the functions that take a `Table`, and hands them records with the same fields.
So they keep to numbers, loops and indexing.
"""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from bluffhouse.bots.shark.network import Array
from bluffhouse.rules.games import PLAYERS

SEATS = PLAYERS[-1]
HABITS = 18
# The first moves in every round's numbering.
CHALLENGE, STRONG = 0, 1
NO_MOVE = -1


def listed(value: float, length: int = SEATS) -> Any:
    return field(default_factory=lambda: [value] * length)


def grid(*shape: int, dtype: type = np.float32) -> Any:
    return field(default_factory=partial(np.zeros, shape, dtype))


@dataclass
class Table:
    seats: int = 0
    mover: int = 0
    opener: int = 0

    # By seat: health, dice or cups, whichever losing uses up. Whoever has none is out.
    stamina: list[int] = listed(0)
    full_stamina: int = 0
    # What a loss costs with good luck and with bad, and the chance of bad. With no chance given,
    # it is one in the loser's stamina.
    light: int = 0
    heavy: int = 0
    risk: float = 0.0
    has_strong: bool = False

    # Until closing time, or 0. Then stamina decides if it is `scored`, and victories after that.
    rounds_left: int = 0
    scored: bool = False
    victories: list[int] = listed(0)

    # Worked out from the above by `stakes.weigh_seats`.
    urgency: float = 0.0
    weights: list[float] = listed(0.0)

    # By seat: the sums of marks, and the habits that they showed when the round began.
    tallies: Array = grid(SEATS, 2 * HABITS)
    habits: Array = grid(SEATS, HABITS)


def neighbour(t: Table, seat: int, step: int) -> int:
    """The nearest player who is still in: clockwise with a step of 1, and the other way with -1."""
    seat = (seat + step) % t.seats
    while not t.stamina[seat]:
        seat = (seat + step) % t.seats
    return seat


def players_in(t: Table) -> int:
    players = 0
    for seat in range(t.seats):
        players += t.stamina[seat] > 0
    return players


def write(features: Array, at: int, values: tuple[float, ...]) -> int:
    """Returns where the next feature goes."""
    for offset in range(len(values)):
        features[at + offset] = min(4.0, max(-4.0, values[offset]))
    return at + len(values)


def write_one_of(features: Array, at: int, value: int, size: int) -> int:
    """Sets one feature of `size`: the nearest to `value`."""
    features[at + min(size - 1, max(0, value))] = 1
    return at + size
