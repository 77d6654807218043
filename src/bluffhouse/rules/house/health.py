"""How much health each player begins with."""

from msgspec.structs import replace

from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="health",
    games=("cards", "sifter"),
    default=3,
    values=(1, 2, 3, 4, 5),
    amend=lambda book, health: replace(book, lives=health),
    spelled_out_in=("cards", "sifter"),
)
