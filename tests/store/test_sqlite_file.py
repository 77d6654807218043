"""Stores that earlier versions left, and files that this one must refuse."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bluffhouse.records import Record, find_unfairness
from bluffhouse.store import StoreUnusable
from bluffhouse.store.sqlite import SqliteStore
from bluffhouse.store.sqlite_file import FILE_NAME, SCHEMA_VERSION, connect, connect_to_read

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_a_store_of_each_schema_opens_whole_and_plays_on(serve, tmp_path, version):
    shutil.copy(DATA / f"schema-{version}.sqlite3", tmp_path / FILE_NAME)
    tables = json.loads((DATA / f"schema-{version}.json").read_text())
    server, seats = serve(data=tmp_path), {}
    for label, table in tables.items():
        seats[label] = [server.connect(table["code"], token) for token in table["views"]]
        for socket, view in zip(seats[label], table["views"].values(), strict=True):
            assert {key: socket.view[key] for key in view} == view, label

    def verified(path):
        record = Record.from_dict(server.call(path)[1])
        assert find_unfairness(record) is None
        return record

    over = seats.pop("over")[0].view
    assert verified(over["record"]).replay().winner == over["winner"]
    assert seats["held"][1].view["held"]
    ann, bo = seats["turn"]
    assert bo.move("bid", count=2, face=4, id="latest", turn=bo.view["turn"] - 1) == "ack"
    assert ann.move("bid", count=3, face=4) == "ack"
    assert seats["lobby"][0].ask("start") == "ack"
    assert seats["lobby"][0].until_view(phase="vote")["salts"] == ["ab" * 16]
    for host, *_ in seats.values():
        assert host.ask("abandon") == "ack"
        assert verified(host.sync()["record"]).abandoned


@pytest.mark.parametrize("open_in", [lambda folder: connect(folder / FILE_NAME), connect_to_read])
def test_a_newer_schema_is_refused_and_left_as_it_is(tmp_path, open_in):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(StoreUnusable, match="newer Bluffhouse"):
        open_in(tmp_path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_and_left_as_it_is(tmp_path):
    (tmp_path / FILE_NAME).write_text("notes " * 100)
    for _ in range(2):
        with pytest.raises(StoreUnusable, match="not a database"):
            SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "notes " * 100


async def test_only_the_owner_can_read_the_live_seeds(tmp_path):
    store = SqliteStore(tmp_path / "data")
    files = [tmp_path / "data", *(tmp_path / "data").glob(f"{FILE_NAME}*")]
    assert [file.stat().st_mode & 0o077 for file in files] == [0, 0, 0, 0]
    await store.close()
