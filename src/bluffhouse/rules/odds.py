"""The plain odds of a claim, judged from one's own hand and nothing else."""

from functools import cache
from math import comb

from bluffhouse.rules.cards import DECK, TRUE_CARDS, count_true
from bluffhouse.rules.dice import count_dice
from bluffhouse.rules.view import View


@cache
def at_least(needed: int, dice: int, faces: int) -> float:
    """The chance that `needed` or more of `dice` dice show one of `faces` chosen faces."""
    # Whole numbers until the last step, so that equal odds compare as equal.
    ways: int = sum(
        comb(dice, hits) * faces**hits * (6 - faces) ** (dice - hits)
        for hits in range(max(needed, 0), dice + 1)
    )
    rolls: int = 6**dice
    return ways / rolls


def bid_odds(view: View, count: int, face: int) -> float:
    needed = count - count_dice(view.hand, face, view.wild)
    unseen = sum(view.hand_sizes) - len(view.hand)
    return at_least(needed, unseen, 2 if view.wild and face != 1 else 1)


def play_odds(view: View, count: int) -> float:
    """The chance that `count` cards, drawn from those not in this hand now, are all true."""
    true_elsewhere = TRUE_CARDS - count_true(view.hand, view.suit)
    return comb(true_elsewhere, count) / comb(len(DECK) - len(view.hand), count)


def claim_odds(view: View) -> float | None:
    """The chance that the standing bid or play is true, or None when there is none."""
    if view.bids:
        return bid_odds(view, view.bids[-1].count, view.bids[-1].face)
    return play_odds(view, view.plays[-1].count) if view.plays else None
