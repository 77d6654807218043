"""Many tables of bots alone, on a virtual clock."""

import asyncio
import json
from random import Random
from unittest.mock import Mock

from bluffhouse.server.config import Limits
from bluffhouse.server.rooms import room
from bluffhouse.server.rooms.audience import Client
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.table import play
from bluffhouse.table.codes import token_hash
from bluffhouse.table.messages import Start
from bluffhouse.table.settings import Settings
from tests.simulation.loop import VirtualLoop

TABLES = 10


class Memory:
    def __init__(self):
        self.first_entries, self.records = {}, {}

    async def count_tables(self):
        return 0

    async def create(self, write):
        self.first_entries[write.code] = write.sequence, write.body
        return True

    async def load(self, code):
        return [self.first_entries[code]]

    async def append(self, write):
        self.records.update(write.records)


async def records_of_bots_games():
    hall = Hall(Memory(), Limits(), Random(0))
    for _ in range(TABLES):
        code, token = await hall.create(Settings(game="sifter"))
        table, host = await hall.room(code), Client(Mock(), token_hash(token), full=False)
        await table.enter(host)
        await table.ask(host, Start())
    while len(hall.store.records) < TABLES:
        await asyncio.sleep(1)
    return map(json.loads, hall.store.records.values())


def test_bots_that_must_queue_to_think_are_not_overtaken_by_their_timers(monkeypatch):
    monkeypatch.setattr(room, "BOTS_REST_SECONDS", 0.02)
    monkeypatch.setattr(play, "bot_moves", thoughts := Mock(wraps=play.bot_moves))
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        records = runner.get_loop().run_until_complete(records_of_bots_games())
    assert thoughts.call_count == sum("seat" in move for it in records for move in it["moves"])
