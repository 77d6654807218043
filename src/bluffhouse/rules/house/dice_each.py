"""How many dice each player begins with."""

from bluffhouse.rules.rounds.dice import DICE_EACH
from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="dice",
    games=("liars-dice",),
    default=DICE_EACH,
    values=(1, 2, 3, 4, 5),
    amend=lambda book, dice: book.with_terms(hand_size=dice),
    spelled_out_in=("liars-dice",),
)
