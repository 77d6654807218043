"""A move late in a long game asks no more of the encoder than an early one."""

import msgspec

from bluffhouse import View
from bluffhouse.table import frames
from tests.table.evening import Evening


def full_frame(evening, who):
    return msgspec.json.decode(evening.frames.of(evening.table)(who, True))


def test_a_seat_view_keeps_every_reveal_but_only_so_many_bids():
    evening = Evening("liars-dice", "instant", rounds=20).start()
    while evening.view()["round"] < 20:
        who = ("Ann", "Bo")[evening.view()["to_move"][0]]
        bid = evening.view(who)["offers"][0]["lowest"][0]
        evening.move(who, "bid", count=bid["count"], face=bid["face"])
    told = msgspec.convert(full_frame(evening, "Ann")["seat_view"], View).reveals
    assert [len(reveal.bids) for reveal in told] == [1] * 3 + [60] * 16
    assert [it.bluff for it in told] == [it.bluff for it in evening.table.stage.game.reveals]


def test_earlier_rounds_are_encoded_once_a_round_and_not_once_a_move(monkeypatch):
    evening, calls = Evening("liars-dice", "instant", rounds=20).claim(), []
    recalled = frames._recalled
    monkeypatch.setattr(frames, "_recalled", lambda it: calls.append(len(it)) or recalled(it))
    for who, do, fields in [("Bo", "bid", {"count": 10, "face": 5}), ("Ann", "challenge", {})]:
        evening.move(who, do, **fields)
        assert all(full_frame(evening, name)["seat_view"] for name in ("Ann", "Bo"))
    evening.move("Bo", "bid", count=1, face=2)
    assert len(full_frame(evening, "Ann")["seat_view"]["reveals"]) == 1
    assert calls == [0, 1]
