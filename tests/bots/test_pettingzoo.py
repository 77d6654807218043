from functools import partial

import pytest
from pettingzoo.test import api_test, render_test, seed_test

from bluffhouse import Bid, Call, Deal, Play, Refused, new_game
from bluffhouse.bots.pettingzoo import action_of, env, move_of, observe
from tests.bots.positions import after, dealt, episode

SETUPS = [
    ("cards", 4, None),
    ("cards", 2, {"health": 1}),
    ("sifter", 4, None),
    ("sifter", 3, {"health": 5}),
    ("liars-dice", 8, None),
    ("liars-dice", 2, {"dice": 1, "wild": False}),
]


# PettingZoo remarks on any dict of observation and mask but its own games', and on the empty mask
# of a player who is out.
@pytest.mark.filterwarnings("ignore:Observation (is not a|space for each)", "ignore:Action mask n")
@pytest.mark.parametrize("setup", SETUPS)
def test_passes_pettingzoos_own_tests(setup):
    api_test(env(*setup), num_cycles=200)
    seed_test(partial(env, *setup), num_cycles=100)
    render_test(partial(env, *setup))


@pytest.mark.parametrize("setup", SETUPS)
def test_rewards_follow_the_rules_and_sum_to_zero(setup):
    for seed in range(3):
        record, rewards = episode(env(*setup), seed)
        game = record.replay()
        assert sum(rewards) == pytest.approx(0)
        if game.health:
            assert rewards[game.winner] == 1
        else:
            assert (game.rounds, rewards[game.losses.index(1)]) == (1, -1)


@pytest.mark.filterwarnings("ignore:Observation (is not a|space for each)", "ignore:Action mask n")
def test_all_agents_can_end_together_with_the_same_rewards():
    setup = "sifter", 4, {"health": 1}
    api_test(env(*setup, end_together=True), num_cycles=200)
    assert episode(env(*setup, end_together=True), 0) == episode(env(*setup), 0)
    table = env(*setup, end_together=True)
    table.reset(seed=0)
    while not any(table.terminations.values()):
        view = table.view(table.agent_selection)
        table.step(action_of(view.legal[-1], view))
    assert table.record().replay().over
    assert all(table.terminations.values())


def test_agents_that_a_wrapper_truncates_are_stepped_out():
    table = env("sifter")
    table.reset(seed=0)
    table.unwrapped.truncations = dict.fromkeys(table.agents, True)
    for _ in table.agent_iter(4):
        table.step(None)
    assert (table.agents, table.record().moves) == ([], ())


def test_the_seed_decides_the_deal():
    table = env("liars-dice")
    deals = [episode(table, seed)[0].moves[0] for seed in (1, 2, 1)]
    assert deals[0] == deals[2] != deals[1]


def test_an_observation_shows_ones_own_dice_and_the_bids_but_no_other_dice():
    def seen(*hands, face=2):
        game = new_game("liars-dice", 2, {"dice": 1}).apply(Deal(hands)).apply(Bid(0, 1, face))
        return observe(game.view(1))["observation"].tolist()

    assert seen((1,), (2,)) == seen((6,), (2,))
    assert seen((1,), (2,)) != seen((1,), (3,))
    assert seen((1,), (2,)) != seen((1,), (2,), face=3)


@pytest.mark.parametrize("action", [2, 999, -1, None])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("sifter")
    table.reset(seed=0)
    with pytest.raises(Refused, match="action"):
        table.step(action)
    assert (table.record().moves, table.agent_selection) == ((), "player_0")


@pytest.mark.parametrize(
    ("setup", "actions", "numbers"),
    [
        (("cards", 4), 14, 159),
        (("sifter", 4), 125, 507),
        (("liars-dice", 2, {"dice": 1}), 17, 45),
        (("cards", 4, {"devil": True}), 14 + 1, 159 + 2),
        (("cards", 4, {"roulette": True}), 14, 159 + 4),
        (("cards", 4, {"rounds": 9}), 14, 159 + 9),
        (("sifter", 4, {"zhai": True, "spot_on": True}), 125 + 120 + 1, 507 + 4 * 120 + 1),
        (("dudo", 4, {"calza": True}), 125 + 1, 507 + 1),
    ],
)
def test_a_house_rule_adds_to_the_shapes_only_where_it_is_on(setup, actions, numbers):
    seen = observe(new_game(*setup).view(0))
    assert (len(seen["action_mask"]), len(seen["observation"])) == (actions, numbers)


def test_the_moves_of_house_rules_are_numbered_after_the_others():
    game = dealt(new_game("sifter", 2, {"zhai": True, "spot_on": True}), ((1,) * 5,) * 2)
    moves = Bid(0, 4, 2), Bid(0, 4, 2, zhai=True), Call(0, "spot_on")
    assert [action_of(move, game.view(0)) for move in moves] == [24, 84, 125]
    wild, zhai = (observe(game.apply(bid).view(1))["observation"] for bid in moves[:2])
    assert (wild[-1], zhai[-1]) == (0, 1)

    hands = ("devil", *["hearts"] * 4), ("royal",) * 5, ("spades",) * 5
    game = dealt(new_game("cards", 3, {"devil": True}), hands, "hearts")
    plays = [Play(0, ("hearts",)), Play(0, ("devil",))]
    assert [move_of(action, game.view(0)) for action in (5, 14)] == plays
    assert [
        observe(it.view(0))["observation"][-2:].tolist() for it in (game, game.apply(plays[1]))
    ] == [[1, 0], [0, 1]]


def test_calza_is_for_the_agent_whose_turn_it_is():
    game = after(new_game("dudo", 3, {"calza": True, "dice": 1}), Deal(((2,),) * 3), Bid(0, 1, 2))
    assert game.view(2).legal == (Call(2, "calza"),)
    assert [observe(game.view(seat))["action_mask"][-1] for seat in range(3)] == [0, 1, 0]


def test_a_round_that_all_but_one_lose_pays_that_one():
    table = env("liars-dice", 3, {"spot_on": True, "dice": 1, "wild": False})
    table.reset(seed=0)
    dice = sum(table.record().moves[0].hands, ())
    for move in Bid(0, dice.count(dice[0]), dice[0]), Call(1, "spot_on"):
        table.step(action_of(move, table.view(table.agent_selection)))
    assert list(table.rewards.values()) == [-0.5, 1, -0.5]
