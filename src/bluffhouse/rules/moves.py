"""Everything that can happen in a game, chance included, in the shape that records keep."""

from typing import Literal, Self

from msgspec import Struct, field
from msgspec.structs import astuple, replace

Side = Literal["balloon", "bomb"]
Suit = Literal["hearts", "spades", "royal"]
Card = Literal["hearts", "spades", "royal", "big_joker", "small_joker", "devil"]
Hand = tuple[int | Card, ...]


class AnyMove(
    Struct, frozen=True, gc=False, cache_hash=True, tag_field="do", forbid_unknown_fields=True
):
    def as_listed(self) -> Self:
        """Spelled as the list of legal moves spells it."""
        return self

    def seen_by(self, seat: int | None) -> object:
        """All that a seat, or with None a watcher, learns of it when it is made."""
        return self

    def is_among(self, listed: "tuple[AnyMove, ...]") -> bool:
        """Stricter than `in`, for which True is 1 and so is 1.0."""
        move = self.as_listed()
        try:
            same = listed[listed.index(move)]
        except ValueError:
            return False
        return [*map(type, astuple(move))] == [*map(type, astuple(same))]


class Vote(AnyMove, frozen=True, tag="vote"):
    seat: int
    side: Side = field(name="for")

    def seen_by(self, seat: int | None) -> object:
        return self if seat == self.seat else self.seat


class Bid(AnyMove, frozen=True, tag="bid", omit_defaults=True, repr_omit_defaults=True):
    seat: int
    count: int
    face: int
    # Ones count only as ones toward this bid.
    zhai: bool = False


class Play(AnyMove, frozen=True, tag="play"):
    seat: int
    cards: tuple[Card, ...]

    def as_listed(self) -> Self:
        return replace(self, cards=tuple(sorted(self.cards, key=str)))

    def seen_by(self, seat: int | None) -> object:
        return self.as_listed() if seat == self.seat else (self.seat, len(self.cards))


class Pass(AnyMove, frozen=True, tag="pass"):
    """No Challenge."""

    seat: int


class Challenge(AnyMove, frozen=True, tag="challenge"):
    seat: int
    strong: bool = False


class Call(AnyMove, frozen=True, tag="call"):
    """Ends a round, as a challenge does, in a way that a house rule offers."""

    seat: int
    kind: str


class Deal(AnyMove, frozen=True, tag="deal", omit_defaults=True):
    hands: tuple[Hand, ...]
    suit: Suit | None = None

    def seen_by(self, seat: int | None) -> object:
        return self.suit, [hand if at == seat else len(hand) for at, hand in enumerate(self.hands)]


class Spin(AnyMove, frozen=True, tag="spin"):
    lands: Side


class Sip(AnyMove, frozen=True, tag="sip"):
    out: bool


ClaimMove = Bid | Play
EndingMove = Challenge | Call
TurnMove = ClaimMove | Pass | EndingMove
SeatMove = Vote | TurnMove
PenaltyMove = Spin | Sip
ChanceMove = Deal | PenaltyMove
Move = SeatMove | ChanceMove
