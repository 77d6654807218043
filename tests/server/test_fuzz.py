"""Whatever the readers are given, they accept it or refuse it. FUZZ_EXAMPLES=N runs longer."""

import asyncio
import json
import os
from contextlib import suppress
from random import Random
from unittest.mock import Mock

from hypothesis import given, settings
from hypothesis import strategies as st

from bluffhouse.records import Record, find_unfairness
from bluffhouse.records.reading import Unreadable, read_objects
from bluffhouse.refusal import Refused
from bluffhouse.server.config import Limits
from bluffhouse.server.rooms.audience import encode
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.server.rooms.session import Session
from bluffhouse.story import story
from bluffhouse.table.codes import token_hash
from bluffhouse.table.restoring import restore
from bluffhouse.table.settings import Settings
from tests.samples import cases
from tests.simulation.disk import Disk, DiskStore
from tests.simulation.evening import Evening
from tests.simulation.loop import VirtualLoop
from tests.simulation.run import run_evening
from tests.simulation.secrecy import NoSecret

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 120)))

AWKWARD = [-1, 0, 1, 2, 7, 2**31, 2**63, 10**40, 1.0, 1e308, True, None, "", "\ud800", "\0", [], {}]
WORDS = ["cards", "sifter", "liars-dice", "bomb", "hearts", "do", "seat", "health", "os:system"]
VALUES = st.recursive(
    st.sampled_from(AWKWARD + WORDS) | st.integers(-2, 25) | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=4,
)


def _changed(draw, value):
    """The same JSON, with one part somewhere in it replaced, dropped or added."""
    if not (value and isinstance(value, dict | list)) or draw(st.integers(0, 11)) == 11:
        return draw(VALUES)
    value = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    match draw(st.integers(0, 7)):
        case 7:
            del value[key]
        case 6 if isinstance(value, dict):
            value[draw(st.sampled_from(WORDS))] = draw(VALUES)
        case 6:
            value.insert(key, draw(st.sampled_from(value)))
        case _:
            value[key] = _changed(draw, value[key])
    return value


@st.composite
def like(draw, samples):
    """Bytes that are one of the samples, or were before their values or bytes were spoiled."""
    value = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 2))):
        value = _changed(draw, value)
    data = json.dumps(value).encode()
    if draw(st.integers(0, 4)) == 4:
        cut = draw(st.integers(0, len(data)))
        data = data[:cut] + draw(st.binary(max_size=8)) + data[cut + draw(st.integers(0, 8)) :]
    return data


MOVES = [
    {"do": "vote", "for": "bomb"},
    {"do": "bid", "count": 2, "face": 3},
    {"do": "play", "cards": ["hearts"]},
    {"do": "challenge", "strong": True},
    {"do": "pass"},
]
FRAMES = [
    *({"type": "move", "id": move["do"], "turn": 3, "move": move} for move in MOVES),
    *({"type": kind, "id": "1"} for kind in ("ping", "start", "lobby", "abandon", "back", "leave")),
    *({"type": kind, "id": "1", "person": 2} for kind in ("remove", "stand_in")),
    {"type": "hello", "token": "Bo", "full": True},
    {"type": "salt", "commitment": "00" * 32, "salt": "00" * 16},
    {"type": "emote", "emote": "hmm"},
    {"type": "character", "character": "owl"},
    {
        "type": "configure",
        "game": "cards",
        "pace": "instant",
        "players": 3,
        "options": {"health": 1},
    },
    {"type": "add_bot", "bot": "novice"},
    {"type": "choose_bot", "person": 3, "bot": "random"},
    {"type": "hand_over", "person": 1, "to": 2},
    {"type": "pause", "paused": True},
    {"type": "lock", "locked": True},
]
_VOTE = json.dumps(FRAMES[0] | {"turn": 2}).encode()


async def _host_sends(game, stage, frames):
    disk, replies = Disk(Random(0), 0, Mock()), []
    hall = Hall(DiskStore(disk), Limits(), Random(0))
    code, _ = await hall.create(Settings(game, "untimed", players=3))
    room = await hall.room(code)
    wire = Mock(send=lambda *sent: replies.extend(map(json.loads, sent)))
    ann, bo = Session(room, wire, Limits()), Session(room, Mock(), Limits())
    for session, name in [(ann, "Ann"), (bo, "Bo")]:
        await room.join(token_hash(name), name, None)
        await session.receive(encode({"type": "hello", "token": name}))
    for session, data in [(ann, b'{"type": "start"}'), (ann, _VOTE), (bo, _VOTE)][:stage]:
        await session.receive(data)
        await asyncio.sleep(2)
    for data in frames:
        before, replies[:] = disk.log, []
        await ann.receive(data)
        if any(reply["type"] == "refused" for reply in replies):
            assert (len(replies), disk.log) == (1, before)
        await asyncio.sleep(2)
    assert not room.closed
    assert restore(code, disk.log, Random(0), 0).version == room.table.version


@fuzz
@given(
    st.sampled_from(["cards", "sifter"]),
    st.sampled_from([0, 1, 3]),
    st.lists(like(FRAMES), min_size=1, max_size=5),
)
def test_a_frame_is_obeyed_or_changes_nothing(game, stage, frames):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        runner.run(_host_sends(game, stage, frames))


TABLE = {"game": "cards", "pace": "relaxed", "players": 3, "options": {"health": 2}}
SEAT = {"name": "Ann", "character": "owl", "token": "t" * 22}


@fuzz
@given(table=like([TABLE]), seat=like([SEAT]))
def test_a_body_is_accepted_or_refused(server, table, seat):
    status, reply = server.call("/api/tables", table)
    assert status == 201 or (status in {400, 413} and reply["message"])
    code = reply["code"] if status == 201 else server.create()[0]
    status, reply = server.call(f"/api/tables/{code}/seats", seat)
    assert status == 201 or (status in {400, 413} and reply["message"])
    assert server.call(f"/api/tables/{code}")[0] == 200


def _sample_records():
    evenings = [run_evening(Evening(seed, NoSecret())) for seed in range(3)]
    played = [json.loads(record) for each in evenings for record in each.disk.records.values()]
    return played + cases("rules")[:: len(cases("rules")) // 10]


@fuzz
@given(st.deferred(lambda: like(_sample_records())))
def test_a_record_is_read_and_told_or_refused(data):
    readers = [
        lambda: [Record.from_json(data)],
        lambda: [Record.from_dict(fields) for _, fields in read_objects([data[:9], data[9:]])],
    ]
    for read in readers:
        with suppress(Refused, Unreadable):
            for record in read():
                record.replay()
                find_unfairness(record)
                story(record)
