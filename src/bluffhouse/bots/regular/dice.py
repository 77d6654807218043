"""The regular with dice: whoever bids a face probably holds some, and few of the others."""

from functools import lru_cache
from itertools import accumulate
from math import comb

from bluffhouse.bots.regular.stakes import best_challenge, mix
from bluffhouse.rules import Bid, SeatMove, View
from bluffhouse.rules.dice import FACES, count_dice
from bluffhouse.rules.odds import at_least

# What one bid does to the odds that a die of the bidder's counts toward a face.
_NAMED, _FOLLOWED, _PASSED_OVER = 2.0, 1.5, 0.85
_RAISES_WEIGHED = 18


def weigh_turn(view: View, seat: int) -> dict[SeatMove, float]:
    tails = {face: _tail(_read_hands(view, face), len(view.hand)) for face in FACES}

    def truth(bid: Bid) -> float:
        needed, tail = bid.count - count_dice(view.hand, bid.face, view.wild), tails[bid.face]
        return tail[max(needed, 0)] if needed < len(tail) else 0.0

    rivals = sum(map(bool, view.hand_sizes)) - 1
    risks: dict[SeatMove, float] = {}
    for bid in _raises(view):
        doubt = _doubt(view, bid)
        # A timid bid goes round the table and comes back as a harder choice.
        comes_back = (1 - doubt) ** rivals * 0.7 / (rivals + 1)
        risks[bid] = doubt * (1 - truth(bid)) + comes_back
    if view.bids:
        standing = view.bids[-1]
        risks[best_challenge(view, seat, standing.seat, 1 - truth(standing))] = truth(standing)
    return mix(risks)


def _raises(view: View) -> list[Bid]:
    """The lowest raises that are not far under what the table is likely to hold."""
    floor = sum(view.hand_sizes) // (3 if view.wild else 6) - 2
    bids = [move for move in view.legal if type(move) is Bid and move.count >= floor]
    return bids[:_RAISES_WEIGHED]


def _sides(view: View, face: int) -> int:
    return 2 if view.wild and face != 1 else 1


def _doubt(view: View, bid: Bid) -> float:
    """The chance that the next player challenges this bid."""
    plausible = at_least(bid.count, sum(view.hand_sizes), _sides(view, bid.face))
    return min(1.0, max(0.02, 1.15 - 1.5 * plausible))


def _read_hands(view: View, face: int) -> tuple[float, ...]:
    """For each rival, the chance that one of their dice counts toward `face`."""
    sides = _sides(view, face)
    leans = {seat: 1.0 for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat}
    standing_face = None
    for bid in view.bids:
        if bid.seat in leans:
            named = _FOLLOWED if face == standing_face else _NAMED
            lean = leans[bid.seat] * (named if bid.face == face else _PASSED_OVER)
            leans[bid.seat] = min(3.0, max(0.6, lean))
        standing_face = bid.face
    return tuple(sorted(sides * lean / (sides * lean + 6 - sides) for lean in leans.values()))


@lru_cache(maxsize=4096)
def _tail(chances: tuple[float, ...], dice: int) -> tuple[float, ...]:
    """By n, the chance that the rivals hold at least n dice that count."""
    total = [1.0]
    for chance in chances:
        grown = [0.0] * (len(total) + dice)
        for hits in range(dice + 1):
            odds = comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits)
            for before, so_far in enumerate(total):
                grown[before + hits] += so_far * odds
        total = grown
    return tuple(accumulate(reversed(total)))[::-1]
