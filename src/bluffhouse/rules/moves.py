"""Everything that can happen in a game, chance included, in the shape that records keep."""

from typing import Literal

from msgspec import Struct, field

Side = Literal["balloon", "bomb"]
Suit = Literal["hearts", "spades", "royal"]
Card = Literal["hearts", "spades", "royal", "big_joker", "small_joker"]
Hand = tuple[int | Card, ...]


class _Move(Struct, frozen=True, gc=False, tag_field="do", forbid_unknown_fields=True):
    pass


class Vote(_Move, frozen=True, tag="vote"):
    seat: int
    side: Side = field(name="for")


class Bid(_Move, frozen=True, tag="bid"):
    seat: int
    count: int
    face: int


class Play(_Move, frozen=True, tag="play"):
    seat: int
    cards: tuple[Card, ...]


class Pass(_Move, frozen=True, tag="pass"):
    """No Challenge."""

    seat: int


class Challenge(_Move, frozen=True, tag="challenge"):
    seat: int
    strong: bool = False


class Deal(_Move, frozen=True, tag="deal", omit_defaults=True):
    hands: tuple[Hand, ...]
    suit: Suit | None = None


class Spin(_Move, frozen=True, tag="spin"):
    lands: Side


TurnMove = Bid | Play | Pass | Challenge
SeatMove = Vote | TurnMove
Move = SeatMove | Deal | Spin
