"""What a kind of round tells a rival about its turn."""

from typing import NamedTuple

from bluffhouse.rules import ClaimMove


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
