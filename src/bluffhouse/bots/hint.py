"""How often a claim like the standing one turns out true, when the rivals make it.

`claim_odds` treats a claim as if it had been picked blind. Players pick claims that suit their
hands, so the hint weighs a few clues as well. `python -m benchmarks.hint --fit` fits their weights.
"""

from functools import lru_cache
from math import comb, exp, log, sqrt
from operator import mul

from bluffhouse.bots.facts import card_terms
from bluffhouse.rules import Claim, View
from bluffhouse.rules.odds import bid_odds
from bluffhouse.rules.rounds.cards import count_true

Clues = tuple[float, ...]

WEIGHTS: dict[str, Clues] = {
    "cards": (-0.84, 0.31, 0.04, 0.7, 0.19, 0.44, 0.32, 0.58),
    "dice": (0.72, 0.66, 0.06, -0.26),
}
_ROUNDS_RECALLED = 20


def hint(view: View) -> float | None:
    """The chance that the standing bid or play is true, or None when there is none."""
    if not (view.bids or view.plays):
        return None
    found = clues(view)
    if isinstance(found, float):
        return found
    return logistic(sum(map(mul, found, WEIGHTS["dice" if view.bids else "cards"])))


def clues(view: View) -> Clues | float:
    """What `WEIGHTS` weighs. Where the seat's own hand settles the claim, 0.0 or 1.0 instead."""
    return _clues_of_bid(view) if view.bids else _clues_of_play(view)


def logistic(score: float) -> float:
    return 1 / (1 + exp(-score))


def log_odds(chance: float) -> float:
    """Kept finite, so that no one clue drowns the others."""
    return log((chance + 0.002) / (1.002 - chance))


def _clues_of_bid(view: View) -> Clues | float:
    plain = bid_odds(view, view.bids[-1])
    if plain in (0, 1):
        return plain
    return 1, log_odds(plain), *backing(view, view.bids[-1].face)


def backing(view: View, face: int) -> tuple[float, float]:
    """The dice of others who have bid this face, and of those who have bid only other faces.

    The more dice are unseen, the less one hand matters, and both are scaled to match.
    """
    bidders = {bid.seat for bid in view.bids} - {view.seat}
    backers = {bid.seat for bid in view.bids if bid.face == face} & bidders
    scale = 1 / sqrt(sum(view.hand_sizes) - len(view.hand))
    backed = sum([view.hand_sizes[seat] for seat in backers])
    return scale * backed, scale * (sum([view.hand_sizes[seat] for seat in bidders]) - backed)


def _clues_of_play(view: View) -> Clues | float:
    play, deck = view.plays[-1], card_terms(view).deck
    seen = sum(view.played, view.hand)
    unseen, true = len(deck) - len(seen), _true_in(deck) - count_true(seen, view.suit)
    claimed = sum([each.count for each in view.plays if each.seat == play.seat])
    left = view.hand_sizes[play.seat]
    return (
        1,
        _dealt_at_least(play.count, claimed + left, true, unseen),
        _dealt_at_least(claimed, claimed + left, true, unseen),
        play.count == 2,
        play.count == 3,
        _is_first(view.plays),
        not left,
        honesty(view),
    )


@lru_cache(maxsize=16)
def _true_in(deck: tuple[str, ...]) -> int:
    return count_true(deck, "hearts")


@lru_cache(maxsize=1024)
def _dealt_at_least(needed: int, dealt: int, true: int, unseen: int) -> float:
    """The log-odds that a hand dealt from the unseen cards has this many true ones."""
    ways = sum(comb(true, n) * comb(unseen - true, dealt - n) for n in range(needed, dealt + 1))
    return log_odds(ways / comb(unseen, dealt))


def honesty(view: View) -> float:
    """From -1 to 1, how true the plays were that the standing play's maker has had turned over.

    One counts for as much as it was like this one: in its size, and in being their first or not.
    """
    play, is_first = view.plays[-1], _is_first(view.plays)
    likes, balance = 0.0, 0.0
    for reveal in view.reveals[-_ROUNDS_RECALLED:]:
        if reveal.accused == play.seat:
            like = (_is_first(reveal.plays) == is_first) + (len(reveal.cards) == play.count) / 2
            likes, balance = likes + like, balance + (-like if reveal.bluff else like)
    return balance / (likes + 2)


def _is_first(plays: tuple[Claim, ...]) -> bool:
    """Whether the last of a round's plays is its maker's first."""
    return [each.seat for each in plays].count(plays[-1].seat) == 1
