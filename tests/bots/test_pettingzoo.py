from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from bluffhouse import Bid, Deal, Refused, choose, load_bot, new_game
from bluffhouse.bots.pettingzoo import action_of, env, move_of, observe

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


def episode(table, seed):
    table.reset(seed=seed)
    rng, rewards = Random(seed), Counter()
    for agent in table.agent_iter():
        observation, reward, terminated, _, _ = table.last()
        rewards[agent] += reward
        if terminated:
            table.step(None)
            continue
        view = table.view(agent)
        allowed = np.flatnonzero(observation["action_mask"])
        assert {action_of(move, view) for move in view.legal} == set(allowed)
        assert all(action_of(move_of(action, view), view) == action for action in allowed[:8])
        table.step(action_of(choose(load_bot("random"), view, rng), view))
    return table.record(), [rewards[agent] for agent in table.possible_agents]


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
