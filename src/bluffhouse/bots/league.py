"""Ratings for many bots, from their places in games of a few.

The model is Plackett and Luce's: first place goes to each player in proportion to their strength,
second place likewise among the rest, and so on. All games are fitted at once, so their order does
not matter.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from bluffhouse.bots.arena import Z95, Match, Outcome, Share, share_of

Floats = NDArray[np.float64]

AVERAGE = 1500
# As in chess, 400 points are odds of ten to one of finishing ahead.
_POINTS = 400 / np.log(10)
# A wide normal prior keeps the rating of an unbeaten bot finite.
_PRIOR = (_POINTS / 1000) ** 2


class Rating(Struct, frozen=True):
    rating: float
    # The 95% interval.
    low: float
    high: float


class Row(Rating, frozen=True):
    bot: str
    games_won: Share
    mean_place: float


def league_table(match: Match, outcomes: Sequence[Outcome]) -> list[Row]:
    """Best first, without any bot that has not played yet."""
    rankings = [each.ranking for each in outcomes]
    places: list[Counter[int]] = [Counter() for _ in match.bots]
    for ranking in rankings:
        for place, bot in enumerate(ranking, 1):
            places[bot][place] += 1
    rows = [
        Row(
            rating=round(it.rating, 1),
            low=round(it.low, 1),
            high=round(it.high, 1),
            bot=name,
            games_won=share_of([place == 1 for place in taken.elements()], [1] * taken.total()),
            mean_place=sum(taken.elements()) / taken.total(),
        )
        for name, it, taken in zip(match.bots, rate(rankings, len(places)), places, strict=True)
        if taken
    ]
    return sorted(rows, key=lambda row: -row.rating)


def rate(rankings: Sequence[Sequence[int]], bots: int) -> list[Rating]:
    """Each ranking lists one game's bots, by number, from first place to last."""
    games, skills = np.array(rankings), np.zeros(bots)
    while True:
        scores, information = _slopes(games, skills)
        covariance = np.linalg.inv(information + _PRIOR * np.eye(bots))
        step = covariance @ (scores.sum(axis=0) - _PRIOR * skills)
        if (size := np.abs(step).max()) < 1e-6:
            break
        # Newton's method, held to short steps lest it overshoot.
        skills += step / max(1, 2 * size)
    # Only differences are known, so each interval is of the distance from the average.
    centre = np.eye(bots) - 1 / bots
    # No game follows the model exactly. Where results vary more than it expects, they decide.
    observed = covariance @ scores.T @ scores @ covariance
    variances = np.maximum(*(np.diag(centre @ it @ centre) for it in (covariance, observed)))
    ratings, margins = AVERAGE + _POINTS * skills, Z95 * _POINTS * np.sqrt(variances)
    return [
        Rating(rating, rating - margin, rating + margin)
        for rating, margin in zip(ratings.tolist(), margins.tolist(), strict=True)
    ]


def _slopes(games: NDArray[np.int64], skills: Floats) -> tuple[Floats, Floats]:
    """The gradient of each game's log likelihood, and Fisher's information from all of them."""
    rows = np.arange(len(games))[:, None]
    scores, information = np.zeros((len(games), len(skills))), np.zeros((len(skills),) * 2)
    for place in range(games.shape[1] - 1):
        left, chances = games[:, place:], np.zeros_like(scores)
        chances[rows, left] = np.exp(skills[left])
        chances /= chances.sum(axis=1, keepdims=True)
        scores -= chances
        scores[rows, left[:, :1]] += 1
        information += np.diag(chances.sum(axis=0)) - chances.T @ chances
    return scores, information
