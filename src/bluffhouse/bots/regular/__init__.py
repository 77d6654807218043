"""The table's default: rules of thumb that a practised player would know. Its play is fixed."""

from collections.abc import Mapping

from bluffhouse.bots.regular import cards, dice
from bluffhouse.bots.regular.stakes import weigh_vote
from bluffhouse.rules import SeatMove, View
from bluffhouse.rules.odds import terms_of

_WEIGH_TURN = {"cards": cards.weigh_turn, "dice": dice.weigh_turn}


class Regular:
    """Reads hands from bids and plays, bluffs, and raises the stakes when they favour it."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        assert view.seat is not None
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if view.phase == "vote":
            return weigh_vote(view, view.seat)
        return _WEIGH_TURN[terms_of(view).kind](view, view.seat)
