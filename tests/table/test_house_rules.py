"""House rules at a table: setting them, their timers, their pauses and their ends."""

import json
from statistics import median

import pytest

from bluffhouse.table.named_games import NAMED_GAMES
from tests.table.evening import Evening
from tests.table.party import play_party


def showdown_ms(evening):
    began = evening.now
    while pause := evening.view()["showdown"]:
        evening.wait(pause["ms_left"])
    return evening.now - began


def test_options_that_do_not_exist_or_combine_are_refused_and_change_nothing():
    evening = Evening()
    before = evening.view()
    for wrong in ({"calza": True}, {"roulette": True, "health": 3}, {"zhai": True, "wild": False}):
        assert evening.ask("Ann", "configure", options=wrong) == "bad_setup"
    assert evening.ask("Ann", "configure", game="liars-dice") == "bad_setup"
    assert evening.view() == before


def test_another_game_keeps_the_options_that_it_has_too():
    evening = Evening(health=2, rounds=9, spot_on=True)
    evening.ask("Ann", "configure", game="dudo", players=8)
    assert (evening.view()["options"], evening.view()["health"]) == ({"rounds": 9}, [5] * 8)


def test_a_game_without_house_rules_shows_none_of_their_fields():
    evening = Evening().claim()
    evening.move("Bo", "challenge")
    frame = evening.frames.of(evening.table)("Ann", True)
    assert json.loads(frame)["seat_view"]["reveals"]
    for field in ("zhai", "twist", "strict", "cups", "losses", "worths", "rewarded", "call"):
        assert f'"{field}":'.encode() not in frame


def test_without_the_wheel_a_play_has_one_window_of_10_s():
    evening = Evening("cards", roulette=True).claim()
    view = evening.view("Bo")
    assert (view["can"], view["ms_left"]) == (["play", "pass", "challenge"], 10_000)
    assert evening.move("Bo", "challenge") is None
    assert (evening.view()["phase"], evening.view()["cups"]) == ("showdown", [6, 6])
    assert sorted(evening.wait(4500).view()["cups"]) == [5, 6]


@pytest.mark.parametrize("first", ["calza", "bid"])
def test_of_a_calza_and_a_bid_that_race_the_first_stands(first):
    evening = Evening("dudo", people=3, calza=True).claim()
    moves = {
        "calza": ("Cy", "call", {"kind": "calza"}),
        "bid": ("Bo", "bid", {"count": 3, "face": 3}),
    }
    turn, order = evening.view()["turn"], sorted(moves, key=lambda name: name != first)
    answers = [evening.move(who, do, turn=turn, **it) for who, do, it in map(moves.get, order)]
    assert answers == [None, "turn_closed"]
    assert (evening.view()["phase"] == "showdown") == (first == "calza")


def test_in_liars_dice_nobody_is_out_and_the_last_placed_give_way():
    evening = Evening("liars-dice", "instant", people=4, players=3, rounds=4).start().finish()
    evening.restart()
    view = evening.view()
    assert (view["health"], sum(view["losses"]), view["round"]) == (None, 4, 4)
    assert view["sitting_out"] == [view["seats"][view["places"].index(3)]]


@pytest.mark.parametrize("count", [1, 10])
@pytest.mark.parametrize(("health", "strong", "ms"), [(2, False, 6000), (2, True, 10_000)])
def test_a_showdown_is_long_only_when_somebody_could_be_knocked_out(count, health, strong, ms):
    evening = Evening(health=health).start().vote()
    evening.move("Ann", "bid", count=count, face=2)
    evening.move("Bo", "challenge", strong=strong)
    assert evening.view()["showdown"]["dread"] == (ms > 6000)
    assert showdown_ms(evening) == ms


def test_seven_losers_who_are_in_no_danger_still_take_6_s():
    evening = Evening(people=8, players=8, spot_on=True).start().vote()
    game = evening.table.stage.game
    found = sum(game.hand(seat).count(1) for seat in range(8))
    evening.move("Ann", "bid", count=found, face=1)
    evening.move("Bo", "call", kind="spot_on")
    assert len(evening.view()["last_round"]["losers"]) == 7
    assert showdown_ms(evening) <= 6000


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_a_named_game_for_eight_takes_about_as_long_as_it_says(name):
    named = NAMED_GAMES[name]
    minutes = median(play_party(named.settings(8), seed)[0] / 60 for seed in range(3))
    assert minutes == pytest.approx(named.minutes[-1], abs=2)
    assert max(named.minutes[3:]) <= 12
