"""Trains the shark against itself, and against simple styles that it learns to read."""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

import numpy as np

from bluffhouse.bots.shark.network import Array, Mind
from bluffhouse.bots.shark.table import SEATS
from bluffhouse.rules.rounds.round import RoundKind
from training.game import SIMPLE
from training.players import CURIOSITY, Anchor, Learner
from training.tables import Setup, Tables

TABLES = 2048

_LAST_ANCHOR = 0.35
_STYLES = 2000
_ALONE, _AMONG_ONE_STYLE, _MIXED = range(3)
_TURNS_COAT = 0.05


class Course(NamedTuple):
    steps: int
    # How often a table seats only sharks; one among copies of a style; or a mixture.
    line_ups: tuple[float, float, float]
    # At the first step and at the last.
    temperatures: tuple[float, float]
    rate: float = 0.03
    curiosity: float = CURIOSITY
    # Games that it has more of than the usual list.
    extra: tuple[Setup, ...] = ()


_CARD_DUELS = (Setup("cards", 2),) * 900
_DICE_DUELS = (Setup("sifter", 2),) * 900 + (Setup("dudo", 2),) * 400

# Each course goes on from the one before. After its first, the shark believes bold claims, since it
# has stopped making them as bluffs. So the second keeps it trying them, mostly one on one.
COURSES: dict[RoundKind, tuple[Course, ...]] = {
    "cards": (
        Course(3000, (0.7, 0.2, 0.1), (0.05, 0.015)),
        Course(1600, (0.85, 0.12, 0.03), (0.03, 0.015), 0.015, 1.5, _CARD_DUELS),
    ),
    "dice": (
        Course(8000, (0.55, 0.33, 0.12), (0.035, 0.008)),
        Course(4000, (0.65, 0.3, 0.05), (0.025, 0.012), 0.015, 1.5, _DICE_DUELS),
    ),
}


def train(course: Course, tables: Tables, mind: Mind, progress: Iterable[float]) -> int:
    """Takes a step for each item of `progress`, which runs from 0 to 1. Counts the decisions."""
    shark, (first, last) = Learner(deepcopy(mind), course.curiosity), course.temperatures
    styles = np.array([tables.kind.styles.random_quirks(tables.rng) for _ in range(_STYLES)])
    starting = np.arange(len(tables.games))
    for done in progress:
        tables.start(starting)
        _seat(course, tables, starting, styles)
        _turn_coats(tables)
        tables.play_round([shark])
        anchor = Anchor(mind, _LAST_ANCHOR * done**0.5)
        shark.learn(tables, course.rate * (1 - done), first * (last / first) ** done, anchor)
        tables.settle()
        sharks = (tables.games.players != SIMPLE) & (tables.games.stamina > 0)
        starting = np.flatnonzero((tables.games.winner >= 0) | ~sharks.any(axis=1))
    return shark.decided


def _seat(course: Course, tables: Tables, at: Array, styles: Array) -> None:
    rng, games, shape = tables.rng, tables.games, (len(at), SEATS)
    line_up = rng.choice(len(course.line_ups), (len(at), 1), p=course.line_ups)
    alike, drawn = line_up == _AMONG_ONE_STYLE, rng.integers(len(styles), size=shape)
    games.players[at] = SIMPLE * (alike | ((line_up == _MIXED) & (rng.random(shape) < 0.5)))
    games.players[at, rng.integers(games.seats[at])] = 0
    games.quirks[at] = styles[np.where(alike, drawn[:, :1], drawn)]


def _turn_coats(tables: Tables) -> None:
    """Now and then a shark takes over a lone simple player's chair, and their reputation with it.

    So the shark learns to lean on a read only as far as is safe if the read was planted.
    """
    simple = (tables.games.players == SIMPLE) & (tables.games.stamina > 0)
    turns = (simple.sum(axis=1) == 1) & (tables.rng.random(len(simple)) < _TURNS_COAT)
    tables.games.players[turns] = 0
