from collections import Counter
from itertools import pairwise, permutations

import numpy as np
import pytest

from bluffhouse.bots.arena import Match
from bluffhouse.bots.league import rate


def league(bots, seats, seed=0):
    return Match("sifter", tuple(map(str, range(bots))), 0, seed, seats=seats)


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (4, 4), (7, 4), (13, 8)])
def test_each_lap_gives_each_bot_each_seat_once(bots, seats):
    for lap in range(3):
        tables = [league(bots, seats).sitting(lap * bots + game) for game in range(bots)]
        assert all(len(set(table)) == seats for table in tables)
        assert all(sorted(seat) == list(range(bots)) for seat in zip(*tables, strict=True))


def test_everybody_follows_everybody_about_equally_often():
    follows = Counter(pair for game in range(3000) for pair in pairwise(league(6, 3).sitting(game)))
    assert set(follows) == set(permutations(range(6), 2))
    assert max(follows.values()) < 1.6 * min(follows.values())


def test_two_bots_are_as_far_apart_as_in_chess():
    better, worse = rate([(0, 1)] * 1000 + [(1, 0)] * 100, 2)
    assert (better.rating, worse.rating) == pytest.approx((1700, 1300), abs=0.5)


def test_an_unbeaten_bot_has_a_finite_rating_and_a_wide_interval():
    best, *_, worst = rate([(0, 1, 2, 3)] * 200, 4)
    assert 1500 < best.low < best.high - 500 < 10_000
    assert best.rating > worst.high


def test_known_ratings_are_recovered_and_the_intervals_hold_them():
    truth, rng = np.array([1750, 1650, 1550, 1450, 1350, 1250]), np.random.default_rng(0)
    tables = np.array([league(6, 4).sitting(game) for game in range(600)])
    held, ordered = [], []
    for _ in range(100):
        # Sorting by strength plus Gumbel noise draws from Plackett and Luce's model.
        form = truth[tables] * np.log(10) / 400 + rng.gumbel(size=tables.shape)
        ratings = rate(np.take_along_axis(tables, np.argsort(-form), 1), 6)
        held += [it.low < true < it.high for it, true in zip(ratings, truth, strict=True)]
        ordered.append(all(one.rating > next_.rating for one, next_ in pairwise(ratings)))
    assert all(ordered)
    assert 0.92 < np.mean(held) < 0.98
