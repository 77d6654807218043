"""The part of a view that is for one client alone, built from what their seat may know."""

from functools import lru_cache

from msgspec import Struct

from bluffhouse.rules import SeatMove
from bluffhouse.rules.offers import Choices, Offer, choices, name_of, offers
from bluffhouse.table import hunches
from bluffhouse.table.table import AnyTable, Playing
from bluffhouse.table.view_types import PrivateView


class PrivateViews:
    """Of one table at one moment. What they share is worked out once."""

    def __init__(self, table: AnyTable) -> None:
        self._company = table.company
        self._stage = stage = table.stage if isinstance(table.stage, Playing) else None
        self._round = stage.game.round if stage else None
        self._no_hunch = hunches.barred_seats(stage) if stage else None
        self._movers: tuple[int, ...] = ()
        if stage and (awaits := stage.game.awaits).timer != "forced":
            self._movers = awaits.must + awaits.may

    def of(self, token_hash: str | None) -> PrivateView:
        company, stage = self._company, self._stage
        if not (role := company.roles.get(token_hash)):
            return PrivateView()
        person, seat, may_host = role
        view = PrivateView(me=person.id, you=seat, host=may_host)
        if not stage:
            return view
        if stage.paused:
            view.may_resume = company.may_resume(person)
        if self._no_hunch and person.name and seat not in self._no_hunch:
            view.may_hunch = not stage.paused
            view.hunch = stage.hunches.get(person.id)
        if seat is None:
            return view
        view.made_for_you = stage.made_for.get(seat)
        view.vote = stage.game.penalty.secrets_of(seat).get("vote")
        if self._round:
            view.hand = self._round.hands[seat]
            view.counted = self._round.counted(view.hand)
        if seat in self._movers:
            self._add_moves(view, stage, seat)
        return view

    def _add_moves(self, view: PrivateView, stage: Playing, seat: int) -> None:
        game, must_move = stage.game, seat in stage.game.awaits.must
        view.held = must_move and stage.held is not None
        if view.held or stage.paused or stage.showing:
            return
        view.offers, brief = _still_open(_Legal(game.legal_moves(seat)), stage.strong_closed)
        if must_move:
            view.can, view.legal = brief.can, brief.bounds
            view.odds = self._round.claim_odds(seat) if self._round else None


class _Legal(Struct, gc=False):
    """A key that is found without hashing a hundred bids."""

    moves: tuple[SeatMove, ...]

    def __hash__(self) -> int:
        return hash((self.moves[0], len(self.moves)))


@lru_cache(maxsize=2048)
def _still_open(legal: _Legal, strong_closed: bool) -> tuple[tuple[Offer, ...], Choices]:
    offered = offers([it for it in legal.moves if not (strong_closed and name_of(it) == "strong")])
    return offered, choices(offered)
