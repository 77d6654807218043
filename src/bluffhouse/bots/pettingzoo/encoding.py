"""Views as arrays and moves as numbers. All go by a view alone, so that they serve a bot too.

A house rule adds actions and numbers only where it is on.
"""

import numpy as np
from numpy.typing import NDArray

from bluffhouse.bots.pettingzoo.rounds import Parts, code_for, place
from bluffhouse.refusal import Refused
from bluffhouse.rules import Bid, Call, Challenge, Pass, Play, SeatMove, View, Vote
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.penalties.six_cups import CUPS
from bluffhouse.rules.rounds.cards import CARDS_EACH

BALLOON, BOMB, CHALLENGE, STRONG, PASS, FIRST_CLAIM = range(6)
_MOST_HEALTH = 5


def action_of(move: SeatMove, view: View) -> int:
    terms = rulebook_of(view).terms
    code = code_for(terms, view.players)
    match move:
        case Vote():
            return BOMB if move.side == "bomb" else BALLOON
        case Challenge():
            return STRONG if move.strong else CHALLENGE
        case Pass():
            return PASS
        case Bid() | Play():
            return FIRST_CLAIM + code.number(move, view)
        case Call():
            return FIRST_CLAIM + code.claims + terms.endings.index(move.kind)


def move_of(action: int, view: View) -> SeatMove:
    """Refuses an action that the view's mask rules out."""
    for move in _in_turn(view):
        if action_of(move, view) == action:
            return move
    raise Refused("bad_move", f"Action {action} is not legal now: see the `action_mask`.")


def observe(view: View) -> dict[str, NDArray[np.float32] | NDArray[np.int8]]:
    """`observation`, of numbers from 0 to 1, and `action_mask`. Seats count from the view's own."""
    terms = rulebook_of(view).terms
    code = code_for(terms, view.players)
    mask = np.zeros(FIRST_CLAIM + code.claims + len(terms.endings), np.int8)
    mask[[action_of(move, view) for move in _in_turn(view)]] = 1
    parts = [*_table(view), *code.observe(view), *_cups(view), *_closing_time(view)]
    numbers = np.concatenate([np.ravel(part) for part in parts], dtype=np.float32)
    return {"observation": numbers, "action_mask": mask}


def _in_turn(view: View) -> tuple[SeatMove, ...]:
    """Agents act one after another, so none may move out of turn."""
    return view.legal if view.seat in view.to_move else ()


def _table(view: View) -> Parts:
    seats = np.zeros((view.players, 3))
    for seat, size in enumerate(view.hand_sizes):
        health = view.health[seat] / _MOST_HEALTH if view.health else 1
        seats[place(view, seat)] = health, size / CARDS_EACH, seat == view.opener
    bomb = view.wheel.bombs / (view.wheel.bombs + view.wheel.balloons) if view.wheel else 0
    return [np.array([view.phase == "vote", bomb], float), seats]


def _cups(view: View) -> Parts:
    return [np.roll(view.cups, -(view.seat or 0)) / CUPS] if view.cups else []


def _closing_time(view: View) -> Parts:
    """The rounds played, and for each seat those that it lost and those it was the victor of."""
    if not (rounds := rulebook_of(view).closing):
        return []
    seats = np.zeros((view.players, 2))
    for reveal in view.reveals:
        seats[[place(view, loser) for loser in reveal.losers], 0] += 1
        seats[place(view, reveal.victor), 1] += 1
    return [np.array([len(view.reveals) / rounds]), seats / rounds]
