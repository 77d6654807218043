"""A straight adds nothing to a count. Five dice that all count add six, or seven if alike."""

from bluffhouse.rules.moves import Hand
from bluffhouse.rules.rulebook import HouseRule


def total(hand: Hand, counted: tuple[bool, ...]) -> int:
    faces = len(set(hand))
    if faces == 5:
        return 0
    return 6 + (faces == 1) if sum(counted) == 5 else sum(counted)


RULE = HouseRule(
    name="combos",
    games=("sifter", "liars-dice"),
    amend=lambda book, _: book.with_terms(total=total),
    needs={"dice": 5},
)
