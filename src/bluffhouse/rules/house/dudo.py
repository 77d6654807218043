"""Bidding in Dudo. Ones are wild, so a bid on ones is worth two of another face."""

from collections.abc import Iterator

from bluffhouse.rules.moves import Bid
from bluffhouse.rules.rounds.bidding import FACES, Bidding


def lowest(seat: int, standing: Bid | None, players: int) -> Iterator[Bid]:
    if standing is None:
        yield from (Bid(seat, 1, face) for face in FACES[1:])
    elif standing.face == 1:
        yield Bid(seat, standing.count + 1, 1)
        yield from (Bid(seat, 2 * standing.count + 1, face) for face in FACES[1:])
    else:
        yield Bid(seat, (standing.count + 1) // 2, 1)
        yield from (Bid(seat, standing.count + (it <= standing.face), it) for it in FACES[1:])


def is_on_ones(bid: Bid) -> bool:
    return bid.face == 1


BIDDING = Bidding(
    lowest,
    kind=is_on_ones,
    advice="ones cannot open, need half as many dice, and are left with twice as many and one more",
)
