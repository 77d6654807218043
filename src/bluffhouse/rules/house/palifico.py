"""A player who first falls to one die gets a round of their own: strict, and on one face."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bluffhouse.rules.moves import Bid
from bluffhouse.rules.rounds.bidding import FACES, Bidding
from bluffhouse.rules.rounds.dice import DiceTerms
from bluffhouse.rules.rounds.round import Sizes
from bluffhouse.rules.rulebook import HouseRule
from bluffhouse.rules.view import Reveal

FEWEST_PLAYERS = 3


def lowest(seat: int, standing: Bid | None, players: int) -> Iterator[Bid]:
    if standing:
        yield Bid(seat, standing.count + 1, standing.face)
    else:
        yield from (Bid(seat, 1, face) for face in FACES)


BIDDING = Bidding(lowest, advice="in a palifico round only the count may rise")


def twist(terms: DiceTerms, sizes: Sizes, earlier: Sequence[Reveal]) -> DiceTerms:
    fallen = [seat for reveal in earlier[-1:] for seat in reveal.losers if sizes[seat] == 1]
    is_first = fallen and all(len(reveal.hands[fallen[0]]) > 1 for reveal in earlier)
    if is_first and sum(map(bool, sizes)) >= FEWEST_PLAYERS:
        return replace(terms, wild=False, bidding=BIDDING, calls=(), twist="palifico")
    return terms


RULE = HouseRule(
    name="palifico",
    games=("dudo",),
    default=True,
    amend=lambda book, on: book.with_twist(twist) if on else book,
)
