"""What the game asks of a round, be it bids or cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Literal, Protocol, Self

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Players
from bluffhouse.rules.moves import Deal, EndingMove, Hand, SeatMove, TurnMove
from bluffhouse.rules.verdict import Truth, Verdict
from bluffhouse.rules.view import Fields, Reveal, View

RoundKind = Literal["dice", "cards"]

Below = Callable[[int], int]
"""A source of chance: given n, a fair number from 0 to n - 1."""

Sizes = tuple[int, ...]
"""By seat, how many dice or cards it is dealt: none if it is out."""

Blame = Callable[[EndingMove, Truth, Iterable[int]], Iterable[int]]
"""The losers of a challenge or a call, given the seats that are still in."""


class Round(Protocol):
    @property
    def hands(self) -> tuple[Hand, ...]: ...

    def awaits(self) -> Players: ...

    def legal_moves(self, seat: int) -> tuple[TurnMove, ...]:
        """The one statement of what is legal: the game accepts these and no others."""

    def objection(self, move: SeatMove) -> Refused:
        """Explains why the player to move cannot make a move that is not listed."""

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        """When time runs out, one of these is made at random."""

    def apply(self, move: TurnMove) -> Self | Verdict:
        """Takes a legal move. A challenge or a call ends the round."""

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        """For each of a hand: whether it would support the claim."""

    def claimant(self) -> int | None:
        """Whose claim stands, and may still be challenged."""

    def claim_odds(self, seat: int) -> float | None:
        """As `Terms.claim_odds` gives them for that seat's view."""

    def truth(self) -> Truth | None:
        """About the standing claim. It is a secret until the round ends."""

    def seen_by(self, seat: int | None) -> Fields:
        """For that seat's view."""

    def revealed(self) -> Fields:
        """For the reveal, once the round has ended."""


class Terms(Protocol):
    """A kind of round, as the house rules have amended it."""

    kind: ClassVar[RoundKind]

    @property
    def hand_size(self) -> int: ...

    @property
    def endings(self) -> tuple[str, ...]:
        """The kinds of call that the game has, besides a challenge."""

    def for_round(self, sizes: Sizes, earlier: Sequence[Reveal]) -> Self:
        """The terms of the next round, which may depend on how the game stands."""

    def draw(self, sizes: Sizes, below: Below) -> Deal: ...

    def dealt(self, deal: Deal, opener: int, has_strong: bool) -> Round:
        """The round that this deal begins. Refuses pieces that `draw` could never give."""

    def claim_odds(self, view: View) -> float | None:
        """The chance that the standing claim is true, judged from the view's own hand."""


def next_holder(hands: Sequence[Hand], seat: int) -> int:
    """The next seat clockwise that has something in its hand."""
    seat = (seat + 1) % len(hands)
    while not hands[seat]:
        seat = (seat + 1) % len(hands)
    return seat


def holders(hands: Sequence[Hand]) -> tuple[int, ...]:
    return tuple([seat for seat, hand in enumerate(hands) if hand])
