"""The loops over many tables, which numba compiles together with all that they call."""

import random
import sys
from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.stakes import bad_luck, log_odds, sense_outlook, share, stake
from bluffhouse.bots.shark.table import SEATS
from training.game import SIMPLE, settle, vote

# The log odds of winning a game that is already won.
_CERTAIN = 30.0


class Loops(NamedTuple):
    """`at` lists tables, and `seats` a seat at each of them."""

    seed: Callable[[int], None]
    outlook: Callable[[Array, Array, Array, Array, Array], None]
    foresee: Callable[[Array, Array, Array, Array, Array, Array], None]
    deal: Callable[[Array], None]
    sense: Callable[[Array, Array, Array, Array], None]
    look_behind: Callable[[Array, Array, Array, Array, Array], None]
    apply: Callable[[Array, Array, Array], None]
    settle: Callable[[Array], None]


@cache
def _compiler() -> Callable[[Any], Any]:
    from numba import njit
    from numba.extending import register_jitable

    for name, module in list(sys.modules.items()):
        if name.startswith(("bluffhouse.bots.shark.", "training.")):
            for _, function in getmembers(module, isfunction):
                if function.__module__ == name:
                    register_jitable(error_model="numpy")(function)
    return njit(error_model="numpy")


@cache
def loops_for(round_: ModuleType, styles: ModuleType, compiled: bool) -> Loops:
    """Compiling takes about 20 s. Without it they do the same, hundreds of times slower."""
    deal, sense, look_behind, apply = round_.deal, round_.sense, round_.look_behind, round_.apply
    simple_move = styles.simple_move

    def seed(number: int) -> None:
        random.seed(number)

    def outlooks(tables: Array, at: Array, seats: Array, features: Array, prior: Array) -> None:
        for row in range(len(at)):
            sense_outlook(tables[at[row]], seats[row], features[row])
            prior[row] = log_odds(share(tables[at[row]], seats[row]))

    def foresee_all(
        tables: Array, at: Array, seats: Array, features: Array, prior: Array, stakes: Array
    ) -> None:
        """The outlooks once the first loser has had good luck, and bad. `stakes` gets the chance
        of bad, and the round's stake."""
        after, unlucky = tables[:2].copy(), np.zeros(SEATS, np.bool_)
        for row in range(len(at)):
            t, seat = tables[at[row]], seats[row]
            if row == 0 or at[row] != at[row - 1]:
                for each in range(t.seats):
                    unlucky[each] = t.losers[each] > 0 and random.random() < bad_luck(t, each)
                for luck in range(2):
                    after[luck], unlucky[t.first_loser] = t, luck > 0
                    settle(after[luck], unlucky)
            stakes[0, row] = bad_luck(t, t.first_loser) if t.first_loser >= 0 else 0.0
            stakes[1, row] = stake(t, seat)
            for luck in range(2):
                then = after[luck]
                if then.winner >= 0 or not then.stamina[seat]:
                    prior[luck, row] = _CERTAIN if then.winner == seat else -_CERTAIN
                else:
                    sense_outlook(then, seat, features[luck, row])
                    prior[luck, row] = log_odds(share(then, seat))

    def deal_all(tables: Array) -> None:
        for t in tables:
            if t.winner < 0:
                if t.has_strong:
                    vote(t)
                deal(t)

    def sense_all(tables: Array, at: Array, features: Array, moves: Array) -> None:
        for row in range(len(at)):
            sense(tables[at[row]], features[row], moves[row])

    def peek(tables: Array, at: Array, moves: Array, truths: Array, worth: Array) -> None:
        for row in range(len(at)):
            look_behind(tables[at[row]], moves[row], truths[row], worth[row])

    def apply_all(tables: Array, at: Array, moves: Array) -> None:
        """Then simple styles move, for as long as it is their turn."""
        for row in range(len(at)):
            t, move = tables[at[row]], moves[row]
            while True:
                apply(t, simple_move(t) if t.waiting == SIMPLE else move)
                if t.waiting != SIMPLE:
                    break

    def settle_all(tables: Array) -> None:
        unlucky = np.zeros(SEATS, np.bool_)
        for t in tables:
            if t.winner < 0:
                for seat in range(t.seats):
                    unlucky[seat] = t.losers[seat] > 0 and random.random() < bad_luck(t, seat)
                settle(t, unlucky)

    loops = seed, outlooks, foresee_all, deal_all, sense_all, peek, apply_all, settle_all
    return Loops._make(map(_compiler(), loops) if compiled else loops)
