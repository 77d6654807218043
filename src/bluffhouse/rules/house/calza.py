"""Anybody but the bidder may call the bid exact, in turn or out of it, to win a die back."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bluffhouse.rules.moves import EndingMove
from bluffhouse.rules.rounds.dice import CallRule, DiceTerms
from bluffhouse.rules.rounds.round import Sizes
from bluffhouse.rules.rulebook import HouseRule
from bluffhouse.rules.verdict import Truth
from bluffhouse.rules.view import Reveal


def blame(call: EndingMove, truth: Truth, playing: Iterable[int]) -> Iterable[int]:
    return [] if truth.found == truth.claimed else [call.seat]


def barred_for_two(terms: DiceTerms, sizes: Sizes, earlier: Sequence[Reveal]) -> DiceTerms:
    return replace(terms, calls=()) if sum(map(bool, sizes)) == 2 else terms


CALL = CallRule("calza", blame, out_of_turn=True, rewards=True)
RULE = HouseRule(
    name="calza",
    games=("dudo",),
    amend=lambda book, _: book.with_call(CALL).with_twist(barred_for_two),
)
