"""Views as arrays and moves as numbers. All go by a view alone, so that they serve a bot too."""

import numpy as np
from numpy.typing import NDArray

from bluffhouse.refusal import Refused
from bluffhouse.rules import Bid, Call, Challenge, Pass, Play, SeatMove, View, Vote
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.rounds.bidding import FACES, rank
from bluffhouse.rules.rounds.cards import CARDS_EACH, MOST_PER_PLAY, count_true
from bluffhouse.rules.rounds.dice import DICE_EACH

BALLOON, BOMB, CHALLENGE, STRONG, PASS, FIRST_CLAIM = range(6)
# As (cards, how many of them are false).
_PLAYS = [(count, lies) for count in range(1, MOST_PER_PLAY + 1) for lies in range(count + 1)]
_MOST_HEALTH = 5


def action_count(view: View) -> int:
    """The calls of house rules come last, so that they renumber nothing."""
    claims = len(_PLAYS) if _has_cards(view) else 6 * _most_dice(view)
    return FIRST_CLAIM + claims + len(rulebook_of(view).terms.endings)


def _has_cards(view: View) -> bool:
    return rulebook_of(view).terms.kind == "cards"


def _most_dice(view: View) -> int:
    return view.players * rulebook_of(view).terms.hand_size


def action_of(move: SeatMove, view: View) -> int:
    match move:
        case Vote():
            return BOMB if move.side == "bomb" else BALLOON
        case Challenge():
            return STRONG if move.strong else CHALLENGE
        case Pass():
            return PASS
        case Bid():
            return FIRST_CLAIM + rank(move) - 1
        case Play():
            lies = len(move.cards) - count_true(move.cards, view.suit)
            return FIRST_CLAIM + _PLAYS.index((len(move.cards), lies))
        case Call():
            endings = rulebook_of(view).terms.endings
            return action_count(view) - len(endings) + endings.index(move.kind)


def move_of(action: int, view: View) -> SeatMove:
    """Refuses an action that the view's mask rules out."""
    for move in view.legal:
        if action_of(move, view) == action:
            return move
    raise Refused("bad_move", f"Action {action} is not legal now: see the `action_mask`.")


def observe(view: View) -> dict[str, NDArray[np.float32] | NDArray[np.int8]]:
    """`observation`, of numbers from 0 to 1, and `action_mask`. Seats count from the view's own."""
    mask = np.zeros(action_count(view), np.int8)
    mask[[action_of(move, view) for move in view.legal]] = 1
    parts = [*_table(view), *(_cards(view) if _has_cards(view) else _dice(view))]
    numbers = np.concatenate([np.ravel(part) for part in parts], dtype=np.float32)
    return {"observation": numbers, "action_mask": mask}


def _place(view: View, seat: int) -> int:
    return (seat - (view.seat or 0)) % view.players


def _table(view: View) -> list[NDArray[np.float64]]:
    seats = np.zeros((view.players, 3))
    for seat, size in enumerate(view.hand_sizes):
        health = view.health[seat] / _MOST_HEALTH if view.health else 1
        seats[_place(view, seat)] = health, size / CARDS_EACH, seat == view.opener
    bomb = view.wheel.bombs / (view.wheel.bombs + view.wheel.balloons) if view.wheel else 0
    return [np.array([view.phase == "vote", bomb], float), seats]


def _dice(view: View) -> list[NDArray[np.float64]]:
    hand = np.array([view.hand.count(face) for face in FACES]) / DICE_EACH
    standing, bids = np.zeros(7), np.zeros((view.players, 6 * _most_dice(view)))
    for bid in view.bids:
        bids[_place(view, bid.seat), rank(bid) - 1] = 1
    for bid in view.bids[-1:]:
        standing[[0, bid.face]] = bid.count / _most_dice(view), 1
    return [hand, standing, bids]


def _cards(view: View) -> list[NDArray[np.float64]]:
    mine = np.zeros((2, 2))
    for counts, cards in zip(mine, (view.hand, sum(view.played, ())), strict=True):
        true = count_true(cards, view.suit)
        counts[:] = true, len(cards) - true
    plays = np.zeros((view.players * CARDS_EACH, view.players + MOST_PER_PLAY))
    for row, play in zip(plays, reversed(view.plays), strict=False):
        row[[_place(view, play.seat), view.players + play.count - 1]] = 1
    return [mine / CARDS_EACH, np.array([view.passed], float), plays]
