"""The simulated tables, played beside the real rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from bluffhouse import Deal, Play, Spin, Vote, load_bot, new_game
from bluffhouse.bots.shark import SENSES, habits
from bluffhouse.bots.shark.stakes import OUTLOOK_FEATURES, sense_outlook
from bluffhouse.bots.shark.table import NO_MOVE
from bluffhouse.rules.moves import Sip
from bluffhouse.rules.rounds.cards import count_true
from training.dice import HANDS
from training.game import DOUBTS_UNDER, NOBODY, REGULAR, settle
from training.setups import random_setup
from training.tables import Setup, Tables

ONLY = np.arange(1)


def deal_of(tables):
    [t] = tables.games
    if tables.name == "dice":
        return Deal(tuple(HANDS[hand] for hand in t.hands[: t.seats]))
    true = iter(["big_joker", "small_joker"] * (t.deck // 20) + ["hearts"] * t.deck)
    false = iter(["spades", "royal"] * t.deck)
    hands = [
        ("devil",) * t.loners[seat]
        + tuple(next(true) for _ in range(t.true[seat] - t.loners[seat]))
        + tuple(next(false) for _ in range(t.left[seat] - t.true[seat]))
        for seat in range(t.seats)
    ]
    return Deal(tuple(hands), "hearts")


def begin_round(tables, game):
    tables.games.bombs[0] = [seat % 2 for seat in range(8)]
    for seat in game.to_move:
        expected = np.zeros(OUTLOOK_FEATURES)
        sense_outlook(tables.senses.read(game.view(seat)), seat, expected)
        assert tables.outlook(ONLY, ONLY + seat)[0][0] == pytest.approx(expected, abs=1e-4)
        game = game.apply(Vote(seat, "bomb" if seat % 2 else "balloon"))
    tables.loops.deal(tables.games)
    return game.apply(deal_of(tables))


def play_turns(tables, game, rng):
    [t], senses = tables.games, SENSES[tables.name]
    while t.waiting != NOBODY:
        assert game.to_move == (t.mover,)
        [features], [moves] = tables.sense(ONLY)
        expected, options = senses.of(view := game.view(int(t.mover)))
        assert moves.tolist() == options.tolist()
        np.testing.assert_allclose(features, expected, atol=1e-4)
        assert {senses.move_of(view, it) for it in moves.tolist() if it != NO_MOVE} <= {*view.legal}
        move = rng.choice([it for it in moves.tolist() if it != NO_MOVE][: rng.choice([5, 40])])
        game = game.apply(senses.move_of(view, move))
        tables.apply(ONLY, np.array([move]))
    return game.apply(game.forced_move()) if game.forced_move() else game


def pay(tables, game, rng):
    unlucky = np.zeros(8, bool)
    while game.phase in ("spin", "sip"):
        payer, luck = game.verdict.payer, game.draw(rng.randrange)
        unlucky[payer], game = luck in (Spin("bomb"), Sip(out=True)), game.apply(luck)
    settle(tables.games[0], unlucky)
    return game


SETUPS = [
    Setup("dudo", 4, {"dice": 2, "calza": True}),
    Setup("cards", 5, {"devil": True, "health": 1}),
    *(random_setup(kind, Random(seed)) for kind in ("cards", "dice") for seed in range(8)),
]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_shark_sees_and_suffers_there_what_it_does_by_the_real_rules(setup):
    tables, game, rng = Tables([setup], 1, 0, compiled=False), new_game(*setup), Random(0)
    while not game.over and game.rounds < habits.MOST_ROUNDS:
        assert tables.games.winner[0] == -1
        game = pay(tables, play_turns(tables, begin_round(tables, game), rng), rng)
    assert tables.games.winner[0] == (game.winner if game.over else -1)


@pytest.mark.parametrize("game_name", ["cards", "sifter", "dudo"])
@pytest.mark.parametrize(("bot", "draws", "most_apart"), [("novice", 1, 0), ("regular", 100, 0.15)])
def test_the_simple_styles_play_as_the_real_bots_do(game_name, bot, draws, most_apart):
    tables = Tables([Setup(game_name, 4)], 1, 0, compiled=False)
    tables.games.quirks[..., [REGULAR, DOUBTS_UNDER]] = bot == "regular", 0.5
    [t], game, apart = tables.games, begin_round(tables, new_game(game_name)), []
    while t.waiting != NOBODY:
        view = game.view(int(t.mover))
        moves = [int(tables.kind.styles.simple_move(t)) for _ in range(draws)]
        made = Counter(kind_of(tables.senses.move_of(view, move)) for move in moves)
        for move, chance in load_bot(bot).weigh(view).items():
            made[kind_of(move)] -= chance * draws
        apart.append(sum(map(abs, made.values())) / draws / 2)
        game = game.apply(tables.senses.move_of(view, max(moves[:5])))
        tables.apply(ONLY, np.array([max(moves[:5])]))
    assert len(apart) > 1
    assert np.mean(apart) <= most_apart


def kind_of(move):
    if type(move) is Play:
        return len(move.cards), count_true(move.cards, "hearts")
    return move
