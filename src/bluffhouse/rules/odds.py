"""The plain odds of a claim, judged from one's own hand and nothing else."""

from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.moves import Bid
from bluffhouse.rules.rounds.dice import DiceTerms
from bluffhouse.rules.rounds.round import Terms
from bluffhouse.rules.view import View


def terms_of(view: View) -> Terms:
    """Those of the round that the view shows."""
    return rulebook_of(view).terms.for_round(view.hand_sizes, view.reveals)


def dice_terms(view: View) -> DiceTerms:
    terms = terms_of(view)
    assert isinstance(terms, DiceTerms)
    return terms


def bid_odds(view: View, bid: Bid) -> float:
    return dice_terms(view).bid_odds(view, bid)


def claim_odds(view: View) -> float | None:
    """The chance that the standing bid or play is true, or None when there is none."""
    return terms_of(view).claim_odds(view)
