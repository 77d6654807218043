from collections import defaultdict
from itertools import product

import numpy as np
import pytest

from bluffhouse.bots.shark import Shark
from bluffhouse.bots.shark.duel import solved_moves
from bluffhouse.bots.solver import Duel, TooBig, judge, solve
from bluffhouse.bots.solver.tree import strategy_from
from bluffhouse.rules import Bid, Challenge, Deal, new_game


@pytest.mark.parametrize(("wild_face", "value"), [(1, -7 / 327), (None, -1 / 9)])
def test_reaches_the_known_value(wild_face, value):
    solution = solve(Duel(1, wild_face))
    assert solution.value == pytest.approx(value, abs=2e-5)
    assert 0 <= solution.exploitability <= 1e-5


@pytest.mark.parametrize("dice", [2, 5])
def test_refuses_a_game_that_is_too_big(dice):
    with pytest.raises(TooBig, match=f"{dice} dice each .* GB"):
        Duel(dice)


def best_response(seat, games, weigh):
    """What `seat` can win against `weigh`, by the real rules: `games` are those it may be in."""
    some_game = games[0][0]
    if some_game.reveals:
        return sum(p * (-1 if seat in game.reveals[0].losers else 1) for game, p in games)
    if some_game.to_move == (seat,):
        return max(
            best_response(seat, [(game.apply(move), p) for game, p in games], weigh)
            for move in some_game.legal_moves()
        )
    after = defaultdict(list)
    for game, p in games:
        for move, chance in weigh(game.view(1 - seat)).items():
            after[move].append((game.apply(move), p * chance))
    return sum(best_response(seat, each, weigh) for each in after.values())


def test_exploitability_agrees_with_a_plain_search_of_the_real_rules():
    duel = Duel()
    weights = np.random.default_rng(1).random((2, 2, *duel.shape)) ** 4
    solution = judge(duel, [strategy_from(duel, player, weights[player]) for player in (0, 1)])

    def weigh(view):
        odds = solution.moves(view.hand, [(bid.count, bid.face) for bid in view.bids])
        return {Bid(view.seat, *bid) if bid else Challenge(view.seat): p for bid, p in odds.items()}

    start, gains = new_game("liars-dice", 2, {"dice": 1}), 0
    for seat, mine in product((0, 1), range(1, 7)):
        deals = [((mine,), (other,))[:: -1 if seat else 1] for other in range(1, 7)]
        gains += best_response(seat, [(start.apply(Deal(each)), 1 / 36) for each in deals], weigh)
    assert solution.exploitability == pytest.approx(gains / 2)


@pytest.mark.parametrize("wild", [True, False])
def test_plays_from_either_seat_whoever_opens(wild):
    game = new_game("liars-dice", 2, {"dice": 1, "wild": wild}).apply(Deal(((3,), (5,))))
    opening = solved_moves(game.view(0))
    for move in (Bid(0, 1, 3), Challenge(1), Deal(((5,), (3,)))):
        game = game.apply(move)
    assert Shark().weigh(game.view(1)) == solved_moves(game.view(1))
    assert list(solved_moves(game.view(1)).values()) == list(opening.values())
    view = game.apply(Bid(1, 2, 3)).view(0)
    odds = solved_moves(view)
    assert tuple(odds) == view.legal
    assert sum(odds.values()) == pytest.approx(1)
    assert odds[Challenge(0)] > 0.99


@pytest.mark.parametrize("hands", [((1,),) * 3, ((1, 2),) * 2])
def test_bigger_games_are_not_played_as_the_duel(hands):
    game = new_game("liars-dice", len(hands), {"dice": len(hands[0])}).apply(Deal(hands))
    # The duel has two dice in all, so its strategy knows no answer to this bid.
    view = game.apply(Bid(0, 3, 2)).view(1)
    odds = Shark().weigh(view)
    assert set(odds) <= set(view.legal)
    assert sum(odds.values()) == pytest.approx(1)
