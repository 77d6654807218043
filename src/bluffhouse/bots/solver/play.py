"""The solved strategy, as a bot uses it."""

from functools import cache
from typing import cast

from bluffhouse.bots.solver.cfr import Solution, solve
from bluffhouse.bots.solver.duel import Duel
from bluffhouse.rules import Bid, Challenge, SeatMove, View


@cache
def _one_die_each(wild: bool) -> Solution:
    return solve(Duel(1, wild_face=1 if wild else None))


def is_solved(view: View) -> bool:
    return view.game == "liars-dice" and view.hand_sizes == (1, 1)


def solved_moves(view: View) -> dict[SeatMove, float]:
    """The equilibrium's distribution, where `is_solved(view)`. The first call solves the game."""
    assert view.seat is not None
    bids = [(bid.count, bid.face) for bid in view.bids]
    odds = _one_die_each(view.wild).moves(cast("tuple[int, ...]", view.hand), bids)
    return {Bid(view.seat, *bid) if bid else Challenge(view.seat): p for bid, p in odds.items()}
