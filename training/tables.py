"""Thousands of tables that play a round at once. There is no health: only who loses the round."""

from abc import ABC, abstractmethod
from itertools import pairwise

import numpy as np

from bluffhouse.bots.shark.habits import FADE_PER_ROUND, habits_of
from bluffhouse.bots.shark.network import Array, Situation


def draw(weights: Array, rng: np.random.Generator) -> Array:
    """For each column, a row at random in proportion to its weight."""
    running = weights.copy()
    for before, row in pairwise(running):
        row += before
    drawn = (1 - rng.random(running.shape[1], np.float32)) * running[-1]
    rows: Array = (running < drawn).sum(axis=0)
    return rows


class Tables(ABC):
    """`at` is always an array of tables. What belongs to a chair is kept at `chairs(at, seat)`."""

    def __init__(self, count: int, seats: int, marks: int, rng: np.random.Generator) -> None:
        self.count, self.seats, self.rng = count, seats, rng
        self.players = np.full(count, seats)
        # Once a round is over this is its loser, who opens the next.
        self.turn = np.zeros(count, int)
        # A column is a simple style. With all but the first number at 0, it is a novice's.
        self.quirks = np.zeros_like(self.random_styles((count * seats,)))
        self.tallies = np.zeros((count * seats, marks), np.float32)

    def chairs(self, at: Array, seat: Array | None = None) -> Array:
        """By default, those of the players to move."""
        chairs: Array = at * self.seats + (self.turn[at] if seat is None else seat)
        return chairs

    def all_chairs(self, at: Array) -> Array:
        return self.chairs(at, np.arange(self.seats)[:, None])

    def start_games(self, at: Array, players: Array) -> None:
        self.players[at] = players
        self.turn[at] = self.rng.integers(players)
        self.tallies[self.all_chairs(at)] = 0

    def start_round(self) -> None:
        # Read now, so that no mark made in this round is seen before its reveal.
        self.habits = habits_of(self.tallies.T.copy())
        self.tallies *= FADE_PER_ROUND
        self.deal()

    @abstractmethod
    def deal(self) -> None: ...

    @abstractmethod
    def situation(self, at: Array) -> Situation: ...

    @abstractmethod
    def truths(self, at: Array, moves: Array) -> Array:
        """Whether the claim that each move makes or challenges is true."""

    def challenge_thresholds(self, shape: tuple[int, ...]) -> Array:
        """The odds under which simple players challenge: for one in four, the novice's own."""
        return np.where(self.rng.random(shape) < 0.25, 0.5, self.rng.uniform(0.02, 0.6, shape))

    @abstractmethod
    def random_styles(self, shape: tuple[int, ...]) -> Array:
        """Quirks for this many chairs."""

    @abstractmethod
    def simple_moves(self, at: Array) -> Array:
        """The moves of the simple styles that `quirks` describe."""

    @abstractmethod
    def apply(self, at: Array, moves: Array) -> Array:
        """Takes a move at every table whose round is still on, and returns those where it is."""
