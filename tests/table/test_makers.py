"""The views, the record, the story and the coach all tell who really moved."""

import json
from datetime import UTC, datetime

from bluffhouse import Record
from bluffhouse.bots import RIVALS
from bluffhouse.bots.coach import review
from bluffhouse.records.telling import tell
from bluffhouse.story import story
from tests.table.evening import Evening


def record_of(evening):
    if evening.view()["game_id"]:
        evening.ask("creator", "abandon")
    return Record.from_json(list(evening.records.values())[-1])


def test_a_vote_and_a_turn_that_run_out_are_told_marked_and_not_graded():
    evening = Evening().start()
    evening.move("Bo", "vote", **{"for": "bomb"})
    vote = {"do": "vote", "seat": 0, "for": "balloon"}
    assert evening.wait(8000).view("Ann")["made_for_you"] == {
        "index": 1,
        "by": "clock",
        "move": vote,
    }
    assert evening.view("Bo")["made_for_you"] is evening.view()["made_for_you"] is None
    bid = {"do": "bid", "seat": 0, "count": 1, "face": 1}
    assert evening.wait(10_000).view("Ann")["made_for_you"]["move"] == bid
    assert evening.view()["claim_by"] == "clock"
    evening.move("Bo", "challenge")
    evening.restart()
    last = evening.view()["last_round"]
    assert (last["claim_by"], last["challenge_by"]) == ("clock", None)

    record = record_of(evening)
    assert evening.view()["last_round"] == last
    assert json.loads(record.to_json())["made_by"] == {"clock": [1, 3], "rules": [], "bot": []}
    assert [decision.move for decision in review(record).decisions] == [0, 4]
    told = story(record)
    assert [step.made_by for step in told.steps] == [None, "clock", None]
    assert told.rounds[0].votes_by == ("clock", None)
    assert "  Ann bids 1 one (time ran out)." in tell(record)


def test_a_play_after_the_window_ran_out_is_judged_among_plays_alone():
    evening = Evening("cards").claim().wait(13_000)
    evening.move("Bo", "play", cards=evening.view("Bo")["hand"][:1])
    decision = review(record_of(evening)).decisions[-1]
    assert {advice.choice.do for advice in decision.judgement.advice} == {"play"}


def test_a_forced_challenge_is_the_rules():
    evening = Evening().start().vote()
    evening.move("Ann", "bid", count=10, face=6)
    assert evening.wait(1500).view("Bo")["made_for_you"]["by"] == "rules"
    assert evening.view()["last_round"]["challenge_by"] == "rules"
    assert record_of(evening).made_by.rules == (4,)


def test_a_removed_guest_keeps_her_name_and_her_bluff_in_the_record():
    evening = Evening(pace="untimed", health=1).start().vote()
    evening.move("Ann", "bid", count=10, face=5)
    evening.ask("creator", "remove", person=evening.person("Ann")["id"])
    assert [sitter["name"] for sitter in evening.view()["line_up"]] == ["Ann", "Bo"]
    evening.move("Bo", "challenge")
    evening.play_until(lambda view: view["phase"] == "over" or view["round"] == 3)
    record = record_of(evening)
    assert (record.names, record.bots) == (("Ann", "Bo"), (None, None))
    hers = [i for i, move in enumerate(record.moves) if getattr(move, "seat", None) == 0]
    assert list(record.made_by.bot) == hers[2:]
    bluff = story(record).honours[0]
    assert (bluff.kind, bluff.seat, bluff.move) == ("boldest_bluff", 0, 3)


def test_a_stand_in_earns_its_person_no_win_and_no_honour():
    evening = Evening(pace="instant", health=2)
    for name in ("Ann", "Bo"):
        evening.ask("creator", "stand_in", person=evening.person(name)["id"])
    view = evening.start().wait(1000).view()
    assert (view["phase"], view["won_by_bot"], view["scores"]) == ("over", True, [])
    record = record_of(evening)
    assert (story(record).honours, story(record).won_by_bot) == ((), True)
    assert review(record).decisions == ()
    assert list(tell(record))[-1].startswith("A bot in the seat of ")


def test_a_stand_ins_held_challenge_is_still_the_bots_after_a_restart():
    evening = Evening("cards").claim()
    evening.ask("creator", "stand_in", person=evening.person("Bo")["id"])
    with evening.bots_choosing({"do": "challenge", "seat": 1}):
        assert evening.wait(2700).view("Bo")["held"]
    evening.restart()
    assert evening.wait(3000).view()["last_round"]["challenge_by"] == "bot"


def test_a_bots_own_moves_are_its_own_and_the_record_says_when_it_ended():
    began = datetime.now(UTC).replace(microsecond=0)
    record = record_of(Evening(pace="instant", people=1, players=2, health=1).start().finish())
    assert (record.bots, record.made_by.bot) == ((None, RIVALS[0]), ())
    assert began <= datetime.fromisoformat(record.ended) <= datetime.now(UTC)


def test_a_winner_who_leaves_keeps_the_crown_and_finds_the_win_again():
    evening = Evening(pace="instant", health=1).start().finish()
    before = evening.view()
    winner = before["names"][before["winner"]]
    evening.ask(winner, "leave")
    evening.restart()
    assert [evening.view()[it] for it in ("line_up", "scores")] == [
        before["line_up"],
        before["scores"],
    ]
    evening.join(winner)
    assert (evening.person(winner)["wins"], len(evening.view()["scores"])) == (1, 1)
