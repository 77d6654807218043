"""Stores that earlier versions left, and files that this one must refuse."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bluffhouse.records import Record, find_unfairness
from bluffhouse.store import StoreFailed, StoreUnusable
from bluffhouse.store.sqlite import SqliteStore
from bluffhouse.store.sqlite_file import FILE_NAME, SCHEMA_VERSION, connect, connect_to_read

DATA = Path(__file__).parent / "data"
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
SERVICE = 61234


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


@pytest.mark.parametrize("lose", [shutil.rmtree, lambda data: (data / f"{FILE_NAME}-wal").unlink()])
def test_nothing_is_acknowledged_into_a_file_that_has_been_deleted(serve, lose):
    server = serve()
    host = server.connect(*server.create())
    assert server.call("/api/health")[0] == 200
    lose(server.data)
    assert host.ask("lock", locked=True) == "store_failed"
    assert server.call("/api/health")[0] == 503
    assert "FileDeleted" in server.log()


async def test_a_store_that_takes_no_writes_fails_its_check(tmp_path):
    store = SqliteStore(tmp_path)
    store._db.execute("PRAGMA query_only = ON")
    for _ in range(2):
        with pytest.raises(StoreFailed, match="READONLY"):
            await store.check()
    store._db.execute("PRAGMA query_only = OFF")
    await store.check()
    await store.close()


@pytest.fixture
def services_folder():
    """As systemd leaves it: a link to a folder that belongs to a user of the service's own."""
    if os.geteuid():
        pytest.skip("Only root can be another user.")
    with tempfile.TemporaryDirectory() as root:
        Path(root).chmod(0o755)
        (private := Path(root, "private")).mkdir(mode=0o700)
        os.chown(private, SERVICE, SERVICE)
        (link := Path(root, "bluffhouse")).symlink_to(private)
        yield link


def open_as_the_service(folder):
    os.seteuid(SERVICE)
    try:
        with closing(connect(folder / FILE_NAME)) as db:
            return db.execute("DELETE FROM tables").rowcount
    finally:
        os.seteuid(0)


def test_a_backup_restored_as_the_hosting_page_says_is_the_services_own(services_folder, tmp_path):
    shutil.copy(DATA / "schema-1.sqlite3", tmp_path / "tonight.sqlite3")
    (tmp_path / "tonight.sqlite3").chmod(0o600)
    open_as_the_service(services_folder)
    steps = re.search(r"systemctl stop bluffhouse\n([^`]*)systemctl start", HOSTING.read_text())[1]
    steps = steps.replace("/var/lib/bluffhouse", str(services_folder))
    subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)
    assert open_as_the_service(services_folder) > 0


@pytest.mark.parametrize(("owner", "mode"), [(0, 0o600), (SERVICE, 0o400)])
def test_a_store_that_it_may_not_write_is_refused_with_advice(services_folder, owner, mode):
    path = Path(shutil.copy(DATA / "schema-1.sqlite3", services_folder / FILE_NAME))
    os.chown(path, owner, owner)
    path.chmod(mode)
    with pytest.raises(StoreUnusable, match="writable by the user that runs the server"):
        open_as_the_service(services_folder)
