"""Whole evenings over real sockets."""

import pytest

from bluffhouse import Record
from bluffhouse.bots import RIVALS
from bluffhouse.records import find_unfairness
from tests.serving import play_out


def record_at(server, path):
    status, fields = server.call(path)
    assert status == 200
    return Record.from_dict(fields)


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_four_people_play_to_a_winner_and_a_rematch(server, game):
    code, sockets = server.start_game(game, people=4, options={"health": 2})
    watcher, first = server.connect(code), sockets[0].view
    assert server.call(f"/api/games/{first['game_id']}")[0] == 404

    end = play_out(sockets)
    record = record_at(server, end["record"])
    assert find_unfairness(record) is None
    assert (record.fair.commitment, list(record.fair.salts)) == (
        first["commitment"],
        first["salts"],
    )
    assert first["salts"] == [f"{seat:032x}" for seat in range(4)]
    assert (record.replay().winner, record.names) == (end["winner"], ("Ann", "Bo", "Cy", "Di"))
    assert end["commitment"] != first["commitment"]
    watcher.sync()
    assert {tuple(frame["hand"]) for frame in watcher.frames if "hand" in frame} == {()}

    assert sockets[0].ask("start") == "ack"
    again = sockets[0].until_view(phase="vote")
    assert (again["names"], again["you"], again["salts"]) == (["Bo", "Cy", "Di", "Ann"], 3, [])
    assert [p["name"] for p in again["people"] if p["wins"]] == [end["names"][end["winner"]]]
    versions = [frame["version"] for frame in sockets[0].frames if "version" in frame]
    assert versions == sorted(set(versions))


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_one_person_plays_three_bots(server, game):
    _, sockets = server.start_game(game, people=1, players=4)
    end = play_out(sockets)
    assert [person["bot"] for person in end["people"]] == [None, *RIVALS[:3]]
    assert record_at(server, end["record"]).replay().over


def test_a_table_of_bots_finishes_at_once_even_at_the_slowest_pace(server):
    code, token = server.create("cards", pace="relaxed")
    host = server.connect(code, token)
    host.ask("start")
    assert record_at(server, host.until_view(phase="over")["record"]).replay().over
    assert [frame["phase"] for frame in host.frames if "phase" in frame] == [
        "lobby",
        "vote",
        "over",
    ]


def test_a_finished_game_has_a_story_and_a_review(server):
    _, sockets = server.start_game(options={"health": 1})
    path = play_out(sockets)["record"]
    for part in ("story", "review"):
        status, body = server.call(f"{path}/{part}")
        assert status == 200
        assert body
        assert server.call(f"/api/games/unknown/{part}")[1]["code"] == "no_such_game"


def test_a_restart_keeps_seats_hands_and_receipts(serve):
    server = serve()
    code, (ann, bo) = server.start_game(pace="untimed")
    for socket in (ann, bo):
        socket.move("vote", **{"for": "bomb"})
    turn = ann.sync()["turn"]
    assert ann.move("bid", count=2, face=3, id="first") == "ack"
    before = ann.sync()

    server.kill()
    server.start()
    ann = server.connect(code.lower(), ann.token)
    assert ann.view == before
    assert ann.move("bid", count=2, face=3, id="first", turn=turn) == "ack"
    assert ann.move("bid", count=2, face=3, id="second", turn=turn) == "turn_closed"
    assert ann.sync() == before
