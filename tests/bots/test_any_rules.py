"""Every bot, the coach, the honours and the environment, under rules and seats drawn at random."""

from contextlib import nullcontext
from functools import cache
from itertools import count, cycle
from random import Random

import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test

from bluffhouse import Call, Pass, SeatMove
from bluffhouse.bots import RIVALS
from bluffhouse.bots.coach import review
from bluffhouse.bots.coach.words import tell_review
from bluffhouse.bots.pettingzoo import action_of, env, move_of, observe
from bluffhouse.bots.roster import YARDSTICKS
from bluffhouse.records import MadeBy
from bluffhouse.rules.games import GAMES, PLAYERS, house_rules_of
from bluffhouse.story.honours import honours
from tests.bots.positions import assert_legal, episode
from tests.rules.made_up import made_up_rules
from tests.rules.playouts import draw_setup, play

MOST_MOVES = 70


def features(name, players, options):
    changed = [key for key, it in options.items() if it != house_rules_of(name)[key].default]
    return {(name, each) for each in ("", *changed)} | {players}


def drawn():
    """As many draws as it takes to have every option of every game, and every number of seats."""
    wanted = {(name, rule) for name in GAMES for rule in ("", *house_rules_of(name))} | {*PLAYERS}
    for seed in count():
        setup = draw_setup(Random(seed))
        if wanted & features(*setup):
            wanted -= features(*setup)
            yield setup
        if not wanted:
            return


MADE_UP = [
    ("liars-dice", 3, {"heckle": True}),
    ("sifter", 5, {"heckle": True, "shrinking": True}),
    ("cards", 4, {"shrinking": True}),
]


@pytest.fixture(params=[*drawn(), *MADE_UP], ids=str)
def setup(request):
    with made_up_rules() if request.param in MADE_UP else nullcontext():
        yield request.param


@cache
def _played(name, players, *options):
    return play(Random(0), name, players, dict(options))


@pytest.fixture
def record(setup):
    name, players, options = setup
    return _played(name, players, *options.items())


def test_every_bot_weighs_only_legal_moves(record):
    # The rivals share one engine, so they take turns.
    for (game, _, _), rival in zip(record.steps(), cycle(RIVALS)):
        for seat in game.to_move[:1]:
            for name in (*YARDSTICKS, rival):
                assert_legal(name, game.view(seat))


def test_the_coach_judges_every_decision_and_its_best_call_is_sound(record):
    record = replace(record, moves=record.moves[:MOST_MOVES])
    reviewed = review(record)
    decided = [
        index
        for index, (game, move, _) in enumerate(record.steps())
        if isinstance(move, SeatMove) and not isinstance(move, Pass) and not game.forced_move()
    ]
    judged = {each.move: each.judgement for each in reviewed.decisions}
    assert list(judged) == decided
    for index, each in judged.items():
        assert each.choice.zhai == getattr(record.moves[index], "zhai", False)
        assert (each.choice.do == "call") == isinstance(record.moves[index], Call)
        assert all(0 <= p <= 1 for p in (each.read, each.risk, each.better_risk) if p)
    assert "{" not in "".join(tell_review(record, reviewed, every_decision=True))
    for honour in honours(record):
        assert honour.kind != "best_call" or judged[honour.move].grade in ("best", "good")


def test_the_chart_goes_from_even_chances_to_the_winner(record):
    # With every move made for somebody, there is nothing to judge.
    made_by = MadeBy(clock=tuple(range(len(record.moves))))
    chances, end = review(replace(record, made_by=made_by)).chances, record.replay()
    assert len(chances) == (end.rounds + 1 if end.has_an_end else 0)
    assert all(sum(each) == pytest.approx(1, abs=1e-3) for each in chances)
    if chances:
        assert chances[0] == pytest.approx((1 / end.players,) * end.players, abs=1e-4)
    if end.over:
        assert chances[-1][end.winner] == 1


def test_each_action_is_one_kind_of_move_and_only_the_mover_has_any(record):
    for game, move, _ in replace(record, moves=record.moves[:MOST_MOVES]).steps():
        if isinstance(move, SeatMove):
            view = game.view(move.seat)
            mask = observe(view)["action_mask"]
            if move.seat not in game.to_move:
                assert not mask.any()
            elif view.suit is None:
                assert mask.sum() == len(view.legal)
                assert move_of(action_of(move, view), view) == move


# PettingZoo remarks on any dict of observation and mask but its own games', and on the empty mask
# of a player who is out.
@pytest.mark.filterwarnings("ignore:Observation (is not a|space for each)", "ignore:Action mask n")
def test_the_environment_passes_pettingzoos_test_and_its_rewards_sum_to_zero(setup):
    api_test(env(*setup), num_cycles=20)
    record, rewards = episode(env(*setup), 0)
    end = record.replay()
    assert sum(rewards) == pytest.approx(0)
    assert rewards[end.winner] == 1 if end.has_an_end else end.rounds == 1
