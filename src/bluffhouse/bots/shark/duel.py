"""Two players with one die each: the solver's strategy, stored so that no move waits for it."""

from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from bluffhouse.bots.shark.network import WEIGHTS
from bluffhouse.bots.solver import Duel, Solution, judge, solve
from bluffhouse.rules import Bid, Challenge, SeatMove, View
from bluffhouse.rules.odds import terms_of
from bluffhouse.rules.rounds.dice import DiceTerms

_FILE_NAME = "duels.npy"


def _duel(wild: bool) -> Duel:
    return Duel(1, wild_face=1 if wild else None)


def save_solutions(folder: Path) -> None:
    strategies = [solve(_duel(wild)).strategies for wild in (False, True)]
    np.save(folder / _FILE_NAME, np.array(strategies, np.float32))


@cache
def solution(wild: bool) -> Solution:
    return judge(_duel(wild), np.load(WEIGHTS / _FILE_NAME)[int(wild)].astype(float))


def is_solved(view: View) -> bool:
    return view.hand_sizes == (1, 1) and terms_of(view) == DiceTerms(1, view.wild)


def solved_moves(view: View) -> dict[SeatMove, float]:
    """The equilibrium's distribution, in a plain round with one die each."""
    assert view.seat is not None
    bids = [(bid.count, bid.face) for bid in view.bids]
    odds = solution(view.wild).moves(cast("tuple[int, ...]", view.hand), bids)
    total = sum(odds.values())
    return {
        Bid(view.seat, *bid) if bid else Challenge(view.seat): p / total for bid, p in odds.items()
    }
