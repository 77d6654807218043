"""On their turn a player may call the standing bid exact. If it is, everybody else loses."""

from collections.abc import Iterable

from bluffhouse.rules.moves import EndingMove
from bluffhouse.rules.rounds.dice import CallRule
from bluffhouse.rules.rulebook import HouseRule
from bluffhouse.rules.verdict import Truth


def blame(call: EndingMove, truth: Truth, playing: Iterable[int]) -> Iterable[int]:
    if truth.found == truth.claimed:
        return [seat for seat in playing if seat != call.seat]
    return [call.seat]


RULE = HouseRule(
    name="spot_on",
    games=("sifter", "liars-dice"),
    amend=lambda book, _: book.with_call(CallRule("spot_on", blame)),
)
