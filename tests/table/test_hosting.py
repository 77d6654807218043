"""Who may host, and that each of the host's controls does what it says."""

import pytest

from bluffhouse.table.step import Woke
from tests.table.evening import Evening


def asleep(evening, *names, ms=31_000):
    for name in names:
        evening.disconnect(name)
    return evening.wait(ms)


def test_a_stranger_in_the_queue_cannot_host_a_game_whose_players_are_asleep():
    evening = asleep(Evening(pace="relaxed").claim(), "Ann", "Bo", ms=61_000)
    evening.join("Eve")
    evening.join("Puppet")
    ann, puppet = evening.person("Ann")["id"], evening.person("Puppet")["id"]
    assert not evening.view("Eve")["host"]
    assert evening.ask("Eve", "hand_over", person=ann, to=puppet) == "not_host"
    assert evening.view("Puppet")["hand"] == []
    evening.connect("Bo")
    assert evening.view("Bo")["host"]


def test_a_host_who_gives_way_to_the_queue_stops_hosting_for_that_game():
    evening = Evening(pace="instant", people=3, players=2, health=1)
    evening.start()
    while "Ann" not in evening.queue():
        evening.finish().start()
    hosts = [person["name"] for person in evening.view()["people"] if person["host"]]
    assert hosts == evening.view()["names"][:1]


def test_a_seat_whose_phone_is_connected_cannot_be_handed_over():
    evening = Evening().claim()
    evening.join("Puppet")
    bo, puppet = evening.person("Bo")["id"], evening.person("Puppet")["id"]
    evening.ask("Ann", "stand_in", person=bo)
    assert evening.ask("Ann", "hand_over", person=bo, to=puppet) == "seat_in_use"
    evening.disconnect("Bo")
    assert evening.ask("Ann", "hand_over", person=bo, to=puppet) is None
    assert (evening.person("Ann")["hand_overs"], evening.person("Bo")["hand_overs"]) == (0, 1)


def test_whoever_is_handed_the_creators_seat_does_not_become_the_creator():
    evening = Evening(people=1, players=2)
    evening.join("Zed", token="creator")
    evening.start().vote().move("creator", "vote", **{"for": "bomb"})
    hand = evening.view("creator")["hand"]
    evening.disconnect("creator")
    evening.join("Spare")
    evening.ask("Ann", "hand_over", person=0, to=evening.person("Spare")["id"])
    spare = evening.view("Spare")
    assert (spare["hand"], spare["host"], spare["names"]) == (hand, False, ["Ann", "Zed"])
    assert spare["line_up"][1]["person"] == spare["me"]
    assert (evening.view("creator")["host"], evening.view("creator")["hand"]) == (True, [])


def test_a_new_phone_that_sat_down_in_the_lobby_can_take_the_old_seat():
    evening = Evening(people=2, players=4)
    evening.disconnect("Bo")
    evening.join("Bo", token="new phone")
    old, new = evening.person("Bo")["id"], evening.person("Bo 2")["id"]
    assert evening.ask("Ann", "hand_over", person=old, to=old) == "bad_handover"
    assert evening.ask("Ann", "hand_over", person=old, to=new) is None
    assert evening.view()["names"] == ["Ann", "Bo", None, None]
    assert evening.view("new phone")["you"] == 1


def test_the_creator_is_shown_and_cannot_be_removed():
    evening = Evening(people=1, players=4)
    assert not evening.view()["creator_here"]
    evening.connect("creator")
    assert evening.view()["creator_here"]
    assert evening.ask("Ann", "remove", person=0) == "creator_stays"
    evening.join("Zed", token="creator")
    assert evening.ask("Ann", "remove", person=0) == "creator_stays"
    assert evening.person("Zed")["creator"]
    assert not asleep(evening, "creator").view()["creator_here"]


@pytest.mark.parametrize("act", ["back", "start"])
def test_a_stand_in_lasts_until_the_person_acts(act):
    evening = Evening(pace="untimed", health=1).claim()
    evening.ask("creator", "stand_in", person=evening.person("Ann")["id"])
    asleep(evening, "Ann", ms=7000).connect("Ann")
    assert evening.person("Ann")["stand_in"]
    evening.ask("creator", "abandon")
    evening.start().move("Bo", "vote", **{"for": "bomb"})
    assert evening.wait(3000).view()["phase"] == "turn"
    evening.ask("creator", "abandon")
    assert evening.ask("Ann", act) is None
    assert not evening.person("Ann")["stand_in"]


def test_a_sleeping_phone_in_the_queue_gets_its_seat_but_not_for_ever():
    evening = Evening(pace="instant", people=3, players=2, health=1).start().finish()
    view, cy = asleep(evening, "Cy").view(), evening.person("Cy")
    assert (cy["away"], cy["keeps_place"], view["next_up"]) == (True, True, [cy["id"]])
    assert view["sitting_out"] == [view["seats"][1 - view["winner"]]]
    assert "Cy" in evening.start().view()["names"]
    for _ in range(2):
        assert "Cy" not in evening.finish().start().view()["names"]
    assert not evening.person("Cy")["keeps_place"]
    evening.connect("Cy")
    assert "Cy" in evening.finish().start().view()["names"]


@pytest.mark.parametrize(("gone", "resumer"), [(["Ann"], "Bo"), (["Ann", "Bo"], "Cy")])
def test_somebody_present_can_resume_soon_after_the_host_has_gone(gone, resumer):
    evening = Evening(pace="untimed", people=3, players=2).claim()
    evening.ask("Ann", "pause", paused=True)
    assert evening.ask(resumer, "pause", paused=False) == "not_host"
    assert asleep(evening, *gone, ms=30_000).view(resumer)["may_resume"]
    assert evening.ask(None, "pause", paused=False) == "not_host"
    assert evening.ask(resumer, "pause", paused=False) is None


def test_whoever_leaves_in_mid_game_is_not_dealt_into_the_rematch():
    evening = Evening(pace="instant", people=3, health=1).start()
    evening.ask("Bo", "leave")
    evening.disconnect("Bo")
    evening.ask("Cy", "leave")
    evening.connect("Cy")
    assert evening.finish().view()["names"] == ["Ann", "Bo", "Cy"]
    assert [bool(person["bot"]) for person in evening.start().view()["people"]] == [0, 0, 1]
    assert "Bo" not in evening.view()["names"]


def test_tonights_games_are_listed():
    evening = Evening(pace="instant", health=1)
    won = evening.start().finish().view()
    evening.start().ask("Ann", "abandon")
    evening.restart()
    listed = [(each.id, each.winner) for each in evening.table.earlier_games]
    assert listed == list(zip(evening.records, [won["names"][won["winner"]], None], strict=True))


def test_a_table_that_wakes_gives_a_whole_turn_and_holds_no_absence_against_anybody():
    evening = Evening().claim()
    evening.disconnect("Ann")
    evening.now += 40_000
    evening.step(Woke())
    view = evening.wait(0).view()
    assert (len(view["bids"]), view["ms_left"]) == (1, 10_000)
    assert not evening.person("Ann")["away"]
