"""Positions to try bots on, and ways to try them."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from bluffhouse import Challenge, Deal, Spin, Vote, choose, load_bot, new_game
from bluffhouse.bots.pettingzoo import action_of, move_of


def views(name, players, options=None, games=1):
    """Every decision of some seeded games, in which silly moves mix with sensible ones."""
    rng, seen = Random(f"{name}{players}{options}"), []
    for _ in range(games):
        game = new_game(name, players, options)
        while not game.over and (game.health or game.rounds < 6):
            if not game.to_move:
                game = game.apply(game.draw(rng.randrange))
                continue
            view = game.view(game.to_move[0])
            seen.append(view)
            claims = [move for move in view.legal if type(move) is not Challenge]
            if claims and rng.random() < 0.35:
                game = game.apply(rng.choice(claims))
            else:
                game = game.apply(choose(load_bot("regular"), view, rng))
    return seen


def after(game, *moves):
    for move in moves:
        game = game.apply(move)
    return game


def dealt(game, hands, suit=None):
    votes = [Vote(seat, "balloon") for seat in game.to_move]
    return after(game, *votes, Deal(hands, suit))


def settled(game, *moves):
    """Ends a round with these moves and a balloon."""
    return after(game, *moves, Spin("balloon"))


def odds_of(bot, game, kind):
    weighed = load_bot(bot).weigh(game.view(game.to_move[0]))
    return sum(p for move, p in weighed.items() if move == kind or type(move) is kind)


def with_health(game, health):
    return replace(game, penalty=replace(game.penalty, lives=health))


def assert_legal(name, view):
    odds = load_bot(name).weigh(view)
    assert set(odds) <= set(view.legal)
    assert all(type(p) is float and p >= 0 for p in odds.values())
    assert sum(odds.values()) == pytest.approx(1)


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
