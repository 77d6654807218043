"""One card of the True Suit is the Devil. Challenge it, and all lose but its player."""

from collections.abc import Iterable

from bluffhouse.rules.moves import EndingMove, Suit
from bluffhouse.rules.rounds.cards import Cards
from bluffhouse.rules.rulebook import HouseRule
from bluffhouse.rules.verdict import Truth, whoever_is_wrong

FEWEST_PLAYERS = 3


def prepare(deck: Cards, suit: Suit, playing: int) -> Cards:
    first = deck.index(suit)
    return (*deck[:first], "devil", *deck[first + 1 :]) if playing >= FEWEST_PLAYERS else deck


def blame(challenge: EndingMove, truth: Truth, playing: Iterable[int]) -> Iterable[int]:
    if truth.shown[0].pieces == ("devil",):
        return [seat for seat in playing if seat != truth.claim.seat]
    return whoever_is_wrong(challenge, truth, playing)


RULE = HouseRule(
    name="devil",
    games=("cards",),
    amend=lambda book, _: book.with_terms(prepare=prepare, alone=("devil",), blame=blame),
)
