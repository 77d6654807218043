"""The two bots that others are measured against. Their play is fixed."""

from collections.abc import Mapping

from bluffhouse.rules import Bid, Challenge, Play, SeatMove, View, Vote
from bluffhouse.rules.odds import bid_odds, claim_odds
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
        if odds is not None and odds < self.challenges_under and not view.passed:
            return Challenge(view.seat)
        if view.suit:
            singles = (move for move in view.legal if type(move) is Play and len(move.cards) == 1)
            return max(singles, key=lambda play: is_true(play.cards[0], view.suit))
        # Raises are listed from the lowest, and `max` keeps the first of a tie. Past the six
        # lowest, each has a lower one of its face that is at least as likely.
        raises = (move for move in view.legal[:6] if type(move) is Bid)
        return max(raises, key=lambda bid: bid_odds(view, bid))
