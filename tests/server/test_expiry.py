"""Tables that are left behind, and records that grow old."""

import sqlite3
import time
from contextlib import closing
from random import Random
from unittest.mock import Mock

from bluffhouse.records import Record, find_unfairness
from bluffhouse.server.config import Limits
from bluffhouse.server.rooms.audience import Client
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.store.sqlite import SqliteStore
from bluffhouse.store.sqlite_file import FILE_NAME
from bluffhouse.table.settings import Settings
from tests.server.churn import come_and_go
from tests.server.probes import eventually, first_turn, metrics, restart

MOMENT = 0.000_002


def test_an_abandoned_game_expires_with_its_seed_opened_and_later_its_record_does(serve):
    server = serve()
    code, (ann, _) = first_turn(server)
    come_and_go(server, range(6))
    eventually(lambda: metrics(server)["bluffhouse_sockets"] == 0)
    path = f"/api/games/{ann.view['game_id']}"
    assert server.call(path)[0] == 404

    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        restart(server, "--table-hours", 24 * MOMENT)
        eventually(lambda: not db.execute("SELECT 1 FROM tables, entries").fetchall())
        assert server.call(f"/api/tables/{code}")[0] == 404
        eventually(lambda: metrics(server)["bluffhouse_tables"] == 0)
        record = Record.from_dict(server.call(path)[1])
        assert (record.abandoned, find_unfairness(record)) == (True, None)
        assert record.fair.commitment == ann.view["commitment"]
        assert list(record.moves[-1].hands[0]) == ann.view["hand"]

        restart(server, "--record-days", MOMENT)
        eventually(lambda: server.call(path)[0] == 404)
        rows = "SELECT 1 FROM tables UNION SELECT 1 FROM entries UNION SELECT 1 FROM games"
        assert not db.execute(rows).fetchall()


async def test_a_person_keeps_a_table_from_expiring_and_a_watcher_does_not(tmp_path):
    store = SqliteStore(tmp_path)
    hall, codes = Hall(store, Limits(), Random(0)), []
    for token_hash in ("Ann's", None):
        code, _ = await hall.create(Settings("cards"))
        room = await hall.room(code)
        await room.join("Ann's", "Ann", None)
        await room.enter(Client(Mock(), token_hash, full=False))
        codes.append(code)

    await hall.expire_tables(idle_before=time.time() - 3600)
    assert list(hall.rooms) == codes
    await hall.expire_tables(idle_before=time.time() + 1)
    assert (list(hall.rooms), await store.count_tables()) == (codes[:1], 1)
    await hall.stop()
    await store.close()
