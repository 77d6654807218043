"""Trains the shark against itself, against simple styles, and against a rival out to exploit it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from bluffhouse.bots.shark.network import Array, Network
from training.cards import CardTables
from training.dice import AnyDiceTables, DiceTables
from training.players import Learner, Simple, fresh_network, play_round
from training.tables import Tables

SHARK, SIMPLE, RIVAL = range(3)
ROUNDS_PER_GAME = 10

TABLES = 2048

_RATE = 0.035
_RIVALS, _RIVAL_RATE, _RIVAL_TEMPERATURE = 8, 0.05, 0.008
_TURNS_COAT = 0.05
_ALONE, _AMONG_ONE_STYLE, _MIXED, _WITH_RIVAL = range(4)


class Course(NamedTuple):
    tables: Callable[[int, int, np.random.Generator], Tables]
    # How often a game has 2 players, 3, and so on.
    sizes: tuple[float, ...]
    # How often a table seats only sharks; one among copies of a style; a mixture; or the rival.
    line_ups: tuple[float, float, float, float]
    # At the first step and at the last.
    temperatures: tuple[float, float]
    steps: int
    starts_from: str | None = None

    def lay_tables(self, count: int, rng: np.random.Generator) -> Tables:
        return self.tables(count, len(self.sizes) + 1, rng)


COURSES = {
    "cards": Course(CardTables, (0.12, 0.13, 0.75), (0.3, 0.27, 0.1, 0.33), (0.05, 0.02), 7500),
    "sifter": Course(DiceTables, (0.13, 0.12, 0.75), (0.33, 0.3, 0.12, 0.25), (0.03, 0.008), 11000),
    "liars-dice": Course(
        AnyDiceTables,
        (0.3, 0.2, 0.15, 0.1, 0.1, 0.05, 0.1),
        (0.45, 0.25, 0.15, 0.15),
        (0.03, 0.012),
        700,
        starts_from="sifter",
    ),
}


def games_ending(tables: Tables) -> Array:
    return np.flatnonzero(tables.rng.random(tables.count) < 1 / ROUNDS_PER_GAME)


def train(course: Course, tables: Tables, network: Network, progress: Iterable[float]) -> None:
    """Improves `network` by one step for each item of `progress`, which runs from 0 to 1."""
    shark, rivals = Learner(network), 0
    first, last = course.temperatures
    seated = np.zeros(tables.count * tables.seats, int)
    starting = np.arange(tables.count)
    for done in progress:
        if done * _RIVALS >= rivals:
            # By turns a stranger, who finds gaps, and a copy, who finds small leaks.
            rival = Learner(Network(network.layers) if rivals % 2 else fresh_network(tables))
            rivals += 1
        _seat(course, tables, starting, seated)
        _turn_coats(tables, seated)
        losers = play_round(tables, [shark, Simple(), rival], seated)
        shark.learn(losers, _RATE * (1 - done), first * (last / first) ** done)
        rival.learn(losers, _RIVAL_RATE * (rivals - done * _RIVALS), _RIVAL_TEMPERATURE)
        starting = games_ending(tables)


def _seat(course: Course, tables: Tables, at: Array, seated: Array) -> None:
    rng, chairs = tables.rng, tables.all_chairs(at)
    tables.start_games(at, 2 + rng.choice(len(course.sizes), len(at), p=course.sizes))
    line_up = rng.choice(len(course.line_ups), len(at), p=course.line_ups)
    alike = line_up == _AMONG_ONE_STYLE
    simple = alike | ((line_up == _MIXED) & (rng.random(chairs.shape) < 0.5))
    seated[chairs] = np.where(simple, SIMPLE, SHARK)
    seated[chairs[0]] = SHARK
    seated[chairs[1, line_up == _WITH_RIVAL]] = RIVAL
    quirks = tables.random_styles(chairs.shape)
    tables.quirks[:, chairs] = np.where(alike, quirks[:, :1], quirks)


def _turn_coats(tables: Tables, seated: Array) -> None:
    """Now and then a shark takes over a simple player's chair, and their reputation with it: so
    no read is ever quite safe to lean on."""
    by_table = seated.reshape(tables.count, tables.seats)
    alone = (by_table == SIMPLE).sum(axis=1, keepdims=True) == 1
    by_table[alone & (by_table == SIMPLE) & (tables.rng.random(alone.shape) < _TURNS_COAT)] = SHARK
