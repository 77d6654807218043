"""Which bids may follow which."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.rules.moves import Bid

FACES = range(1, 7)


def rank(bid: Bid) -> int:
    """A bid's place on the plain ladder, from 1 for "1 one"."""
    return (bid.count - 1) * 6 + bid.face


def _more_dice_or_a_higher_face(seat: int, standing: Bid | None, players: int) -> Iterator[Bid]:
    for face in FACES:
        yield Bid(seat, standing.count + (face <= standing.face) if standing else 1, face)


def _all_alike(bid: Bid) -> None:
    return None


class Bidding(Struct, frozen=True, cache_hash=True):
    # The lowest bid on each face that a seat may make, given the standing one and how many play.
    # The same with more dice is always open too, up to all the dice on the table.
    lowest: Callable[[int, Bid | None, int], Iterable[Bid]] = _more_dice_or_a_higher_face
    # Orders bids from the smallest.
    size: Callable[[Bid], int] = rank
    # A timeout keeps to the standing bid's kind where it can.
    kind: Callable[[Bid], Hashable] = _all_alike
    # For whoever bids too low.
    advice: str = "bid more dice, or as many of a higher face"


@lru_cache(maxsize=8192)
def raises(
    bidding: Bidding, seat: int, standing: Bid | None, players: int, dice: int
) -> tuple[Bid, ...]:
    """Every bid that is open, from the smallest."""
    ladders = (_ladder(low, dice) for low in bidding.lowest(seat, standing, players))
    return tuple(sorted((bid for ladder in ladders for bid in ladder), key=bidding.size))


@lru_cache(maxsize=8192)
def _ladder(lowest: Bid, dice: int) -> tuple[Bid, ...]:
    """Built on the rungs above, so that the many lists of raises share their bids."""
    if lowest.count > dice:
        return ()
    return (lowest, *_ladder(replace(lowest, count=lowest.count + 1), dice))
