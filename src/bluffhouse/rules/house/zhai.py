"""Bidding as in Chinese bars. A bid is wild, or it is zhai, in which ones count only as ones."""

from collections.abc import Iterator

from bluffhouse.rules.moves import Bid
from bluffhouse.rules.rounds.bidding import Bidding
from bluffhouse.rules.rulebook import HouseRule

FACES = (2, 3, 4, 5, 6, 1)


def lowest(seat: int, standing: Bid | None, players: int) -> Iterator[Bid]:
    for face in FACES:
        for zhai in (True,) if face == 1 else (False, True):
            floor = players + (face != 1) + (not zhai)
            yield Bid(
                seat, max(floor, _to_beat(standing, face, zhai) if standing else 0), face, zhai
            )


def _to_beat(standing: Bid, face: int, zhai: bool) -> int:
    if zhai == standing.zhai:
        return standing.count + (FACES.index(face) <= FACES.index(standing.face))
    return (standing.count + 1) // 2 + 1 if zhai else 2 * standing.count


def size(bid: Bid) -> int:
    return (bid.count * len(FACES) + FACES.index(bid.face)) * 2 + bid.zhai


def is_zhai(bid: Bid) -> bool:
    return bid.zhai


BIDDING = Bidding(
    lowest,
    size,
    is_zhai,
    advice="a bid on ones is zhai, zhai needs half as many dice and one more, and wild needs twice",
)
RULE = HouseRule(
    name="zhai",
    games=("sifter", "liars-dice"),
    amend=lambda book, _: book.with_terms(bidding=BIDDING),
    needs={"wild": True, "dice": 5},
)
