"""Six cups, in place of the vote, the wheel and health."""

from msgspec.structs import replace

from bluffhouse.rules.penalties.six_cups import SixCups
from bluffhouse.rules.rulebook import HouseRule

RULE = HouseRule(
    name="roulette",
    games=("cards", "sifter"),
    amend=lambda book, _: replace(book, penalty=SixCups, lives=1),
    excludes=("health",),
)
