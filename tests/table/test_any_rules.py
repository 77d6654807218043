"""The table follows what a game awaits, so it plays rules that it has never heard of."""

import pytest

from bluffhouse import Record
from bluffhouse.records import find_unfairness
from bluffhouse.story import story
from tests.rules.made_up import made_up_rules
from tests.table.evening import Evening


@pytest.fixture(autouse=True)
def _made_up_rules():
    with made_up_rules():
        yield


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_a_game_with_no_vote_and_no_wheel_is_dealt_shown_and_verified(game):
    evening = Evening(game, people=3, health=2, shrinking=True).start()
    assert (evening.view()["phase"], evening.view()["endings"]) == ("turn", ["challenge"])
    evening.play_until(lambda view: view["showdown"]).restart()
    assert evening.view()["showdown"]["stage"] == "reveal"
    assert sorted(evening.wait(4500).view()["hand_sizes"]) == [1, 2, 2]
    record = Record.from_json(*evening.finish().records.values())
    assert find_unfairness(record) is None
    assert story(record).winner == evening.view()["winner"] is not None


def test_a_call_out_of_turn_is_offered_and_its_losers_spin_one_after_another():
    evening = Evening(people=3, heckle=True).start().vote()
    evening.move("Ann", "bid", count=1, face=2)
    view, call = evening.view("Cy"), {"do": "call", "seat": 2, "kind": "heckle"}
    assert (view["can"], view["to_move"]) == ([], [1])
    assert view["offers"] == [{"action": "button", "name": "heckle", "move": call}]
    assert evening.move("Cy", "call", kind="heckle") is None
    assert evening.move("Bo", "challenge", turn=view["turn"]) == "turn_closed"
    for ms, paid in ((3200, [0]), (1400, [0, 1])):
        evening.wait(ms).restart()
        assert [each["seat"] for each in evening.view()["last_round"]["paid"]] == paid
        assert evening.view()["showdown"]["stage"] == "spin"
    assert evening.wait(1400).vote().view()["to_move"] == [2]


def test_a_round_that_nobody_loses_is_shown_and_then_play_goes_on():
    evening = Evening(people=3, heckle=True).start().vote()
    evening.move("Ann", "bid", count=15, face=2)
    evening.move("Bo", "call", kind="heckle")
    view = evening.view()
    assert (view["last_round"]["losers"], view["showdown"]["stage"]) == ([], "reveal")
    assert evening.wait(4500).view()["phase"] == "vote"
