"""How many dice each player begins with."""

from msgspec.structs import replace

from bluffhouse.rules.rounds.dice import DICE_EACH
from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="dice",
    games=("liars-dice", "dudo"),
    default=DICE_EACH,
    values=(1, 2, 3, 4, 5),
    amend=lambda book, dice: replace(book, lives=dice).with_terms(hand_size=dice),
    spelled_out_in=("liars-dice",),
)
