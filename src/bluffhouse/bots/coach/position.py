"""A turn as one seat sees it, worked out so that a page need apply no rule."""

from msgspec import Struct

from bluffhouse.rules import Card, Game, Hand, Suit
from bluffhouse.rules.odds import dice_terms


class SeenClaim(Struct, frozen=True):
    seat: int
    count: int
    # None for cards.
    face: int | None = None
    zhai: bool = False
    # Of the seat's own plays only.
    cards: tuple[Card, ...] = ()


class Position(Struct, frozen=True):
    seat: int
    hand: Hand
    # For each of the hand: whether it is true, or counts toward the standing bid.
    counted: tuple[bool, ...]
    # What those add up to, which a house rule may make more or less than their number.
    worth: int
    hand_sizes: tuple[int, ...]
    # This round's, in order.
    claims: tuple[SeenClaim, ...]
    suit: Suit | None
    wild: bool
    twist: str | None


def position(game: Game, seat: int) -> Position:
    assert game.round
    view = game.view(seat)
    played = iter(view.played)
    claims = (
        *(SeenClaim(bid.seat, bid.count, bid.face, bid.zhai) for bid in view.bids),
        *(
            SeenClaim(play.seat, play.count, cards=next(played) if play.seat == seat else ())
            for play in view.plays
        ),
    )
    counted, rules = game.round.counted(view.hand), (view.suit, view.wild, view.twist)
    worth = dice_terms(view).worth(view.hand, view.bids[-1]) if view.bids else sum(counted)
    return Position(seat, view.hand, counted, worth, view.hand_sizes, claims, *rules)
