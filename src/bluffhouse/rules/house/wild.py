"""Whether ones count toward any face. Otherwise the dice are strict."""

from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="wild",
    games=("sifter", "liars-dice"),
    default=True,
    amend=lambda book, wild: book.with_terms(wild=wild),
    spelled_out_in=("liars-dice",),
)
