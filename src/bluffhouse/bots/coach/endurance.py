"""How many lost rounds a seat can stand, worked out from the penalty itself."""

from collections import Counter
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bluffhouse.rules.penalties.penalty import Penalty

Floats = NDArray[np.float64]

# What is assumed of rounds to come: this share of challenges strong, where any can be.
STRONG_SHARE = 0.25
# More than any closing time allows, or than any seat is likely to survive.
LOSSES_AHEAD = 128


def strong_share(penalty: Penalty) -> float:
    return STRONG_SHARE * penalty.has_strong


def after_paying(penalty: Penalty, loser: int, strong: bool) -> dict[Penalty, float]:
    """How things may stand for the next round, and the chance of each."""
    outcomes = Counter(penalty.outcomes(loser) or (None,))
    odds: Counter[Penalty] = Counter()
    for outcome, often in outcomes.items():
        odds[penalty.paid(loser, outcome, strong).for_round()] += often
    return {after: often / outcomes.total() for after, often in odds.items()}


@lru_cache(maxsize=1024)
def lives_ahead(penalty: Penalty, seat: int) -> Floats:
    """By `[more rounds lost, lives]`, the chance that the seat has that many lives left."""
    states = [penalty]
    for state in states:
        states.extend([each for each in _after_a_loss(state, seat) if each not in states])
    step = np.array([[_after_a_loss(old, seat).get(new, 0) for new in states] for old in states])
    ahead = np.eye(1, len(states))
    while len(ahead) < LOSSES_AHEAD:
        ahead, step = np.vstack([ahead, ahead @ step]), step @ step
    lives: Floats = ahead @ np.eye(penalty.lives[seat] + 1)[[each.lives[seat] for each in states]]
    return lives


@lru_cache(maxsize=1024)
def _after_a_loss(penalty: Penalty, seat: int) -> dict[Penalty, float]:
    if not penalty.lives[seat]:
        return {penalty: 1.0}
    odds: dict[Penalty, float] = {}
    share = strong_share(penalty)
    # Votes are as likely to go all one way as all the other, which makes an even wheel.
    for ready in _after_votes(penalty, 0), _after_votes(penalty, -1):
        for strong, often in (False, 1 - share), (True, share):
            for after, p in after_paying(ready, seat, strong).items() if often else ():
                odds[after] = odds.get(after, 0) + often * p / 2
    return odds


def _after_votes(penalty: Penalty, which: int) -> Penalty:
    while awaits := penalty.awaits():
        penalty = penalty.apply(penalty.legal_moves(awaits.must[0])[which])
    return penalty
