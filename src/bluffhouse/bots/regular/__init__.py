"""The table's default: rules of thumb that a practised player would know. Its play is fixed."""

from collections.abc import Mapping

from bluffhouse.bots.regular import cards, dice
from bluffhouse.bots.regular.stakes import weigh_vote
from bluffhouse.rules import SeatMove, View


class Regular:
    """Reads hands from bids and plays, bluffs, and raises the stakes when they favour it."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        assert view.seat is not None
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if view.phase == "vote":
            return weigh_vote(view, view.seat)
        weigh_turn = cards.weigh_turn if view.suit else dice.weigh_turn
        return weigh_turn(view, view.seat)
