"""House rules that no table has. They bend the game as far as its parts say that they allow."""

from contextlib import contextmanager
from unittest.mock import patch

from msgspec.structs import replace

from bluffhouse.rules import games
from bluffhouse.rules.penalties.penalty import Penalty
from bluffhouse.rules.rounds.dice import CallRule
from bluffhouse.rules.rulebook import HouseRule


def nobody_or_all_others(call, truth, playing):
    return () if truth.bluff else [seat for seat in playing if seat != call.seat]


class Shrinking(Penalty, frozen=True):
    """No vote and no chance, and hands as uneven as the lives."""

    kind = "tally"

    def hand_sizes(self, full):
        return self.lives


RULES = (
    HouseRule(
        name="heckle",
        games=("sifter", "liars-dice"),
        amend=lambda book, _: book.with_call(CallRule("heckle", nobody_or_all_others, True)),
    ),
    HouseRule(
        name="shrinking",
        games=("cards", "sifter"),
        amend=lambda book, _: replace(book, penalty=Shrinking),
    ),
)


@contextmanager
def made_up_rules(*rules):
    with patch.object(games, "HOUSE_RULES", (*games.HOUSE_RULES, *(rules or RULES))):
        yield
