"""Big audiences and endless games: bounded for a pest, and never felt by a party."""

import asyncio
import json
from random import Random
from unittest.mock import Mock

import pytest

from bluffhouse.refusal import Refused
from bluffhouse.server.config import Limits
from bluffhouse.server.limits.account import GAME_BYTES, Account
from bluffhouse.server.rooms.audience import Client
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.server.rooms.session import Session
from bluffhouse.table.codes import token_hash
from bluffhouse.table.messages import Start
from bluffhouse.table.settings import Settings
from tests.server.probes import close_code, limits, metrics, via_proxy
from tests.server.test_busy_bots import Memory
from tests.serving import play_out
from tests.simulation.loop import VirtualLoop, now

TRUSTING = ("--trusted-proxy", "127.0.0.1")


def virtually(test):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.get_loop().run_until_complete(test)


class Phone:
    def __init__(self, room):
        self.frames, self.session = [], Session(room, self, Limits())

    def send(self, *frames):
        self.frames += frames

    async def say(self, kind, **fields):
        await self.session.receive(json.dumps({"type": kind, **fields}).encode())
        return self

    def latest(self, kind):
        return next(it for it in map(json.loads, reversed(self.frames)) if it["type"] == kind)


async def crowd(watchers):
    """A room, its creator's token, a player's phone, and the watchers'."""
    hall = Hall(Memory(), Limits(), Random(0))
    code, token = await hall.create(Settings("sifter"))
    room = await hall.room(code)
    await room.join(token_hash("Ann's"), "Ann", None)
    phones = [await Phone(room).say("hello", token=it) for it in ["Ann's"] + [None] * watchers]
    return room, token, *phones


def test_a_host_who_shakes_a_crowd_is_refused_on_every_socket_and_nobody_else_is():
    async def test():
        room, token, ann, *_ = await crowd(200)
        hosts = [await Phone(room).say("hello", token=token) for _ in range(8)]
        for number in range(5):
            for host in hosts:
                await host.say("lock", locked=number % 2 == 0)
        assert [host.latest("refused")["code"] for host in hosts] == ["too_fast"] * 8
        assert (await ann.say("character", character="owl", id="x")).latest("ack")["id"] == "x"

    virtually(test())


def test_onlookers_skip_to_the_latest_view_while_players_see_every_one():
    async def test():
        room, _, ann, watcher, *_ = await crowd(200)
        for number in range(90):
            await room.join(f"token {number}", f"Guest {number}", None)
        assert len(ann.frames) == 91
        assert len(watcher.frames) < 60
        await asyncio.sleep(1)
        assert watcher.latest("view")["people"] == ann.latest("view")["people"]

    virtually(test())


def test_people_who_have_left_count_as_watchers(serve):
    server = serve(*limits(watchers=2))
    code, _ = server.create()
    watcher = server.connect(code)
    ann, bo = (server.connect(code, server.join(code, name)) for name in ("Ann", "Bo"))
    assert ann.ask("leave") == "ack"
    late = server.open(code)
    late.send("hello")
    assert late.receive().get("code") == "too_many_sockets"
    assert bo.ask("leave") == "ack"
    assert close_code(bo) == 1008
    assert watcher.sync()["people"] == []


def test_games_from_one_address_but_not_from_this_machine(serve):
    server = serve(*TRUSTING, *limits(game_burst=2, games_per_hour=0))

    def starts(headers):
        code, token = server.create()
        host = server.open(code, additional_headers=headers)
        host.send("hello", token=token)
        answer = host.ask("start")
        if answer == "ack":
            assert (host.ask("start"), host.ask("abandon")) == ("game_running", "ack")
            listed = server.call(f"/api/tables/{code}")[1]["games"]
            assert host.sync()["record"].rpartition("/")[2] in listed[0].values()
        return answer

    assert [starts(via_proxy("192.0.2.1")) for _ in range(3)] == ["ack", "ack", "too_many_games"]
    assert [starts(via_proxy("192.0.2.2")), starts({}), starts({}), starts({})] == ["ack"] * 4


def test_a_long_game_counts_as_several():
    async def test():
        account = Account(Limits(game_burst=5))
        account.count_record(4 * GAME_BYTES)
        account.count_game()
        with pytest.raises(Refused, match="Too many games"):
            account.count_game()

    virtually(test())


def test_past_its_frames_an_address_is_slowed_and_its_sockets_take_turns():
    async def test():
        account = Account(Limits(address_frame_burst=10, address_frames_per_second=100))

        async def frames(count):
            start = now()
            for _ in range(count):
                await account.pace_frame()
            return now() - start

        flood, neighbour = await asyncio.gather(frames(1010), frames(1))
        assert (round(flood), neighbour < 0.05) == (10, True)

    virtually(test())


@pytest.mark.parametrize("pests_address", [None, "another"])
def test_tables_of_bots_alone_do_not_keep_a_person_waiting(pests_address):
    async def wait_for_a_bot(pests):
        hall, account = Hall(Memory(), Limits(), Random(0)), pests_address and Mock()
        for _ in range(pests):
            code, token = await hall.create(Settings("sifter", "instant"))
            room, host = await hall.room(code), Client(Mock(), token_hash(token), False, account)
            await room.enter(host)
            await room.ask(host, Start())
        await asyncio.sleep(0.01)
        code, token = await hall.create(Settings("sifter", "instant"))
        room = await hall.room(code)
        await room.join(token_hash(token), "Ann", None)
        ann = await Phone(room).say("hello", token=token)
        await ann.say("salt", commitment=ann.latest("view")["commitment"], salt="00" * 16)
        start = now()
        await ann.say("start")
        while ann.latest("view")["to_move"] != [0]:
            await asyncio.sleep(0.001)
        return now() - start

    assert virtually(wait_for_a_bot(40)) < 3 * virtually(wait_for_a_bot(0))


def test_fifty_at_one_table_behind_one_router_meet_no_limit(serve):
    server, router = serve(*TRUSTING), via_proxy("192.0.2.6")
    table = {"game": "sifter", "pace": "instant", "players": 2, "options": {"health": 1}}
    code, phones = server.call("/api/tables", table, router)[1]["code"], []
    for guest in range(50):
        _, joined = server.call(f"/api/tables/{code}/seats", {"name": f"Guest {guest}"}, router)
        phones.append(phone := server.open(code, additional_headers=router))
        phone.send("hello", **joined)
        assert phone.ask("character", character="owl") == phone.ask("emote", emote="clap") == "ack"
    for _ in range(10):
        assert phones[0].ask("lock", locked=False) == "ack"
    assert phones[0].ask("start") == "ack"
    phones[0].until_view(phase="vote")
    record = play_out(phones[:2])["record"]
    for phone in phones:
        assert phone.sync()["record"] == record
        for part in ("", "/story", "/review"):
            assert server.call(record + part, headers=router)[0] == 200
    assert [name for name in metrics(server) if "refusals_total" in name] == []
