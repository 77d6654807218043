"""The simulated tables are only worth training on if they are the real game."""

from random import Random

import numpy as np
import pytest

from bluffhouse import Bid, Challenge, Deal, Pass, Play, Spin, Vote, choose, load_bot, new_game
from bluffhouse.bots.shark import cards, dice
from bluffhouse.bots.simple import Novice
from bluffhouse.rules.rounds.bidding import rank
from bluffhouse.rules.rounds.cards import count_true
from training.cards import CardTables
from training.dice import DiceTables

ONLY = np.array([0])
SETUPS = [
    *((game, players, {"health": 5}) for game in ("cards", "sifter") for players in (2, 3, 4)),
    ("liars-dice", 8, {"dice": 3, "wild": False}),
    ("liars-dice", 5, {"dice": 1}),
]


def number_of(move, suit):
    if type(move) is Play:
        kinds = list(zip(cards.SIZES, cards.TRUES, strict=True))
        return kinds.index((len(move.cards), count_true(move.cards, suit)))
    return rank(move) if type(move) is Bid else 0


def lay(tables, deal):
    tables.start_round()
    if deal.suit:
        true = [count_true(hand, deal.suit) for hand in deal.hands]
        tables.lay(np.array([true + [0] * (tables.seats - len(true))]))
    else:
        faces = np.zeros((5, 1, tables.seats), int)
        faces[: len(deal.hands[0]), 0, : len(deal.hands)] = np.array(deal.hands).T - 1
        tables.lay(faces)


def mirrored_turns(name, players, options, seed):
    """Plays by the real rules, with a simulated table beside them. Yields both at each turn."""
    rng, game = Random(seed), new_game(name, players, options)
    kind, seats = (CardTables, 4) if name == "cards" else (DiceTables, 8)
    tables = kind(1, seats, np.random.default_rng(seed))
    tables.players[:] = players
    if name == "liars-dice":
        tables.dice[:], tables.wild[:] = options["dice"], options.get("wild", True)
    while game.rounds < 12 and all(game.playing):
        if not game.to_move:
            move = game.draw(rng.randrange)
            if type(move) is Deal:
                lay(tables, move)
            game = game.apply(Spin("balloon") if type(move) is Spin else move)
            continue
        view = game.view(game.to_move[0])
        move = choose(load_bot(rng.choice(["random", "novice", "regular", "regular"])), view, rng)
        game = game.apply(move)
        if type(move) in (Vote, Pass) or (view.suit and view.legal == (move,) == (strong(view),)):
            continue
        assert tables.turn[0] == view.seat
        if not view.passed:
            yield view, tables
        going_on = tables.apply(ONLY, np.array([number_of(move, view.suit)]))
        after = game.apply(game.forced_move()) if view.suit and game.forced_move() else game
        assert len(going_on) == (after.phase == "turn")
        if not len(going_on):
            assert (tables.turn[0],) == after.reveals[-1].losers


def strong(view):
    return Challenge(view.seat, strong=True)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
@pytest.mark.parametrize("seed", range(2))
def test_the_network_sees_the_same_in_training_as_in_a_real_game(setup, seed):
    rounds_remembered = 0
    for view, tables in mirrored_turns(*setup, seed):
        real, simulated = (cards if view.suit else dice).read(view), tables.situation(ONLY)
        np.testing.assert_allclose(real.features, simulated.features, atol=1e-5)
        np.testing.assert_array_equal(real.moves, simulated.moves)
        np.testing.assert_array_equal(real.allowed, simulated.allowed)
        rounds_remembered = len(view.reveals)
    assert rounds_remembered >= 4


@pytest.mark.parametrize("game", ["cards", "sifter"])
@pytest.mark.parametrize("challenges_under", [0.3, 0.5])
def test_a_style_without_quirks_is_a_novice(game, challenges_under):
    for view, tables in mirrored_turns(game, 4, {"health": 5}, seed=3):
        tables.quirks[0] = challenges_under
        (move,) = Novice(challenges_under).weigh(view)
        assert tables.simple_moves(ONLY)[0] == number_of(move, view.suit)


def test_simulated_deals_are_fair():
    rng = np.random.default_rng(0)
    card_tables, dice_tables = CardTables(4000, 4, rng), DiceTables(4000, 4, rng)
    card_tables.start_round()
    dice_tables.start_round()
    true = card_tables.true.reshape(-1, 4)
    assert set(true.sum(axis=1)) == {8}
    assert true.mean(axis=0) == pytest.approx([2] * 4, abs=0.06)
    assert dice_tables.found.mean(axis=1) == pytest.approx([20 / 6] + [20 / 3] * 5, abs=0.12)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_regular_at_card_tables_is_the_real_one(players):
    for view, tables in mirrored_turns("cards", players, {"health": 5}, seed=4):
        real = np.zeros(len(cards.SIZES))
        for move, p in load_bot("regular").weigh(view).items():
            real[number_of(move, view.suit)] = p
        np.testing.assert_allclose(tables.regulars_policy(ONLY)[:, 0], real)
