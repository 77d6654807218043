"""What a kind of round tells a rival about its turn."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from bluffhouse.rules import Challenge, ClaimMove, View


class Kind(NamedTuple):
    """All that a habit knows of a claim."""

    # 1, 2 or 3: the cards of a play, or how far a bid jumps.
    size: int
    # It holds a false card, or names a face that the hand is short of.
    feint: bool


class Option(NamedTuple):
    move: ClaimMove
    kind: Kind
    # Roughly, the chance of losing the round by it.
    risk: float


class Round(Protocol):
    """The modules `cards` and `dice`."""

    def options(self, view: View, judge: int, meekness: float, insight: float) -> Iterator[Option]:
        """The claims worth weighing. `judge` plays next, and is that meek."""

    def kind_of(self, view: View, move: ClaimMove) -> Kind: ...

    def risk_of_challenge(self, view: View, challenge: Challenge, truth: float) -> float:
        """Against a claim that is true with this chance."""
