"""The two bots that others are measured against. Their play is fixed."""

from collections.abc import Mapping
from functools import partial

from bluffhouse.bots.endings import risk_of_call
from bluffhouse.rules import Bid, Call, Challenge, Play, SeatMove, View, Vote
from bluffhouse.rules.odds import bid_odds, claim_odds
from bluffhouse.rules.offers import BidOffer, offers
from bluffhouse.rules.rounds.cards import is_true


class RandomBot:
    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        return dict.fromkeys(view.legal, 1 / len(view.legal))


class Novice:
    """Judges by its own hand alone, and bluffs only when it has nothing true left."""

    def __init__(self, challenges_under: float = 0.5) -> None:
        self.challenges_under = challenges_under

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        return {self._move(view): 1.0}

    def _move(self, view: View) -> SeatMove:
        assert view.seat is not None
        if view.phase == "vote":
            return Vote(view.seat, "balloon")
        if len(view.legal) == 1:
            return view.legal[0]
        odds = claim_odds(view)
        doubts = odds is not None and odds < self.challenges_under and not view.passed
        move = Challenge(view.seat) if doubts else _plainest_claim(view)
        calls = [each for each in view.legal if type(each) is Call]
        # A call is made when it is safer than the move that it would replace.
        return min([move, *calls], key=partial(_risk, view)) if calls else move


def _plainest_claim(view: View) -> SeatMove:
    offer, *_ = offers(view.legal)
    if isinstance(offer, BidOffer):
        # They are listed from the lowest, and `max` keeps the first of a tie.
        return max(offer.lowest, key=partial(bid_odds, view))
    singles = (move for move in view.legal if type(move) is Play and len(move.cards) == 1)
    return max(singles, key=lambda play: is_true(play.cards[0], view.suit))


def _risk(view: View, move: SeatMove) -> float:
    """A raise is judged as if it were sure to be challenged."""
    if isinstance(move, Call):
        return risk_of_call(view, move, partial(bid_odds, view))
    return 1 - bid_odds(view, move) if isinstance(move, Bid) else bid_odds(view, view.bids[-1])
