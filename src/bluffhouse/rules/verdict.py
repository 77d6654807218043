"""How a round ended. It may have no loser, one or several."""

from collections.abc import Iterable

from msgspec import Struct

from bluffhouse.rules.moves import Challenge, ClaimMove, EndingMove, Hand, PenaltyMove, Play


class Shown(Struct, frozen=True, gc=False):
    """A seat's dice, or the cards that it played, as they count toward a claim."""

    seat: int
    pieces: Hand
    counted: tuple[bool, ...]
    # What they add up to, which a house rule may make more or less than those counted.
    worth: int


class Truth(Struct, frozen=True, gc=False):
    """A claim, and all that decides it."""

    claim: ClaimMove
    shown: tuple[Shown, ...]

    @property
    def claimed(self) -> int:
        return len(self.claim.cards) if isinstance(self.claim, Play) else self.claim.count

    @property
    def found(self) -> int:
        return sum([each.worth for each in self.shown])

    @property
    def bluff(self) -> bool:
        return self.found < self.claimed


class Payment(Struct, frozen=True, gc=False):
    seat: int
    # Chance's part in it, if it had one.
    move: PenaltyMove | None
    lost: int


class Verdict(Struct, frozen=True, gc=False):
    ending: EndingMove
    forced: bool
    truth: Truth
    # In the order in which they pay.
    losers: tuple[int, ...]
    paid: tuple[Payment, ...] = ()
    # The victor wins a life back.
    rewarded: bool = False

    @property
    def strong(self) -> bool:
        return isinstance(self.ending, Challenge) and self.ending.strong

    @property
    def victor(self) -> int:
        return self.truth.claim.seat if self.ending.seat in self.losers else self.ending.seat

    @property
    def payer(self) -> int | None:
        """The loser who pays next."""
        return self.losers[len(self.paid)] if len(self.paid) < len(self.losers) else None

    def falls_strongly_on(self, loser: int) -> bool:
        """Among several losers, only whoever raised the stakes pays the higher ones."""
        return self.strong and (len(self.losers) == 1 or loser == self.ending.seat)


def whoever_is_wrong(ending: EndingMove, truth: Truth, playing: Iterable[int]) -> Iterable[int]:
    """The usual loser of a challenge."""
    return (truth.claim.seat if truth.bluff else ending.seat,)


def in_paying_order(losers: Iterable[int], ending: EndingMove) -> tuple[int, ...]:
    """Clockwise, from the seat that challenged or called."""
    return tuple(sorted(losers, key=lambda seat: (seat < ending.seat, seat)))
