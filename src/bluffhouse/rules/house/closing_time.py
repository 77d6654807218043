"""The game also ends once so many rounds are settled."""

from msgspec.structs import replace

from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="rounds",
    games=("cards", "sifter", "liars-dice", "dudo"),
    default=None,
    values=tuple(range(1, 100)),
    amend=lambda book, rounds: replace(book, closing=rounds),
)
