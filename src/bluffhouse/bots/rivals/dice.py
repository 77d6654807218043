"""A rival's bids: the few lowest on each face that are worth making, and what each risks."""

from collections.abc import Iterator

from msgspec.structs import replace

from bluffhouse.bots.hint import backing, log_odds, logistic
from bluffhouse.bots.rivals.options import Kind, Option
from bluffhouse.rules import Bid, Challenge, ClaimMove, View
from bluffhouse.rules.odds import dice_terms
from bluffhouse.rules.offers import BidOffer, offers
from bluffhouse.rules.rounds.bidding import FACES
from bluffhouse.rules.rounds.dice import DiceTerms

_SIZES = 3
# What the dice of a face's backers add to its log-odds, and those of the others take away.
_BACKED, _PASSED_OVER = 0.7, 0.2


def kind_of(view: View, move: ClaimMove) -> Kind:
    assert isinstance(move, Bid)
    terms = dice_terms(view)
    lowest = next(low for low in _lowest(view) if (low.face, low.zhai) == (move.face, move.zhai))
    jump = move.count - _least_worth_bidding(view, terms, lowest)
    return Kind(1 + min(_SIZES - 1, max(0, jump)), _is_short(view, terms, move))


def options(view: View, judge: int, meekness: float, insight: float) -> Iterator[Option]:
    terms, dice = dice_terms(view), sum(view.hand_sizes)
    unseen = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    for lowest in _lowest(view):
        held, is_short = terms.worth(view.hand, lowest), _is_short(view, terms, lowest)
        backed, passed_over = backing(view, lowest.face)
        read = insight * (_BACKED * backed - _PASSED_OVER * passed_over)
        least = _least_worth_bidding(view, terms, lowest)
        for count in range(least, min(least + _SIZES, dice + 1)):
            bid = replace(lowest, count=count)
            truth = logistic(log_odds(terms.odds(bid, held, unseen)) + read)
            doubt = min(1.0, max(0.03, 1.15 - 1.4 * terms.odds(bid, 0, view.hand_sizes)))
            # A timid bid goes round the table and comes back as a harder choice.
            comes_back = (1 - doubt) ** len(unseen) * 0.8 / (len(unseen) + 1)
            risk = (1 - 0.8 * meekness) * doubt * (1 - truth) + comes_back
            yield Option(bid, Kind(1 + count - least, is_short), risk)


def risk_of_challenge(view: View, challenge: Challenge, truth: float) -> float:
    return truth


def _lowest(view: View) -> tuple[Bid, ...]:
    offer = offers(view.legal)[0]
    assert isinstance(offer, BidOffer)
    return offer.lowest


def _share(terms: DiceTerms, bid: Bid) -> float:
    """The chance that a die counts toward this bid."""
    return sum(terms.counted(tuple(FACES), bid)) / len(FACES)


def _least_worth_bidding(view: View, terms: DiceTerms, lowest: Bid) -> int:
    """A bid far under what the table is likely to hold only wastes everybody's time."""
    return max(lowest.count, int(sum(view.hand_sizes) * _share(terms, lowest) * 0.7))


def _is_short(view: View, terms: DiceTerms, bid: Bid) -> bool:
    return terms.worth(view.hand, bid) < len(view.hand) * _share(terms, bid)
