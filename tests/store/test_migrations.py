"""A store is upgraded whole or not at all, and never from under an older server."""

import asyncio
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import asyncpg
import pytest

from bluffhouse.store import Contact, StoreFailed, StoreUnusable
from bluffhouse.store.migrations import MIGRATIONS, SCHEMA_VERSION, Migration
from bluffhouse.store.postgres import PostgresStore
from bluffhouse.store.postgres_database import prepared
from bluffhouse.store.sqlite_file import FILE_NAME, connect
from tests.postgres import dump, sql, wait_for
from tests.samples import bluffhouse
from tests.serving import PATIENCE
from tests.store.earlier import FIRST_POSTGRES, contents, put_in_database, put_in_folder, tables_in
from tests.store.writes import open_postgres

pytest_plugins = ["tests.postgres_fixtures"]

# What a failure has to undo.
CHANGES = "CREATE TABLE notes (note text); DELETE FROM entries; ALTER TABLE games ADD note text;"
# More than SQLite holds in memory, so that it is on the disk before the commit.
BULK = "INSERT INTO notes VALUES (zeroblob(8000000));"
FOR_EVER = "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n;"
# As a server of schema 1 takes its lease.
FIRST_LEASE = """
INSERT INTO servers (lease_ends, url, secret, fingerprint)
VALUES (clock_timestamp() + interval '1 second', 'http://older', '', NULL)
"""


def next_version(migration, *arguments):
    """A command that runs Bluffhouse with one more migration."""
    script = f"""
from bluffhouse.cli import main
from bluffhouse.store import migrations

migrations.SCHEMA_VERSION += 1
migrations.MIGRATIONS[migrations.SCHEMA_VERSION] = migrations.{migration!r}
main()
"""
    return [sys.executable, "-c", script, *map(str, arguments)]


def serving(data, *flags):
    return "serve", "--host", "127.0.0.1", "--port", 0, "--data", data, *flags


def complaint(command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def kill_when(command, is_midway):
    with subprocess.Popen(command) as process:
        try:
            wait_for(is_midway)
        finally:
            process.kill()
    assert process.returncode == -signal.SIGKILL


async def upgrade(url):
    async with prepared(url) as db:
        return await db.fetchval("SELECT version FROM version")


def test_the_numbers_count_from_one():
    assert list(MIGRATIONS) == list(range(1, SCHEMA_VERSION + 1))


def test_an_upgraded_file_is_like_a_new_one_and_too_new_for_the_first_release(tmp_path):
    def schema(path):
        with closing(connect(path)) as db:
            made = db.execute("SELECT sql FROM sqlite_master ORDER BY name").fetchall()
        return contents(path)[0], [text and text.split() for (text,) in made]

    version, _ = upgraded = schema(put_in_folder(tmp_path))
    assert upgraded == schema(tmp_path / "new")
    assert version == SCHEMA_VERSION > 1


async def test_an_upgraded_database_is_like_a_new_one_and_too_new_for_the_first_release(postgres):
    old, new = postgres.new_database(), postgres.new_database()
    put_in_database(old)
    assert await upgrade(old) == await upgrade(new) == SCHEMA_VERSION > 1
    assert dump(old, "--schema-only") == dump(new, "--schema-only")


def test_a_failing_statement_leaves_the_file_whole(tmp_path):
    before = contents(path := put_in_folder(tmp_path))
    failing = Migration(sqlite=f"{CHANGES} {BULK} DROP TABLE missing;")
    said = complaint(next_version(failing, *serving(tmp_path)))
    assert f"to schema {SCHEMA_VERSION + 1}: no such table: missing" in said
    assert contents(path) == before


@pytest.mark.parametrize("room", ["256k", "none"])
def test_a_full_disk_leaves_the_file_whole(tmp_path, room):
    before = contents(put_in_folder(tmp_path / "before"))
    (tmp_path / "small").mkdir()
    on_a_small_disk = f"""
    cd "$0" && mount -t tmpfs -o size=512k x small && cp before/* small || exit 1
    head -c {"1M" if room == "none" else room} /dev/zero >small/ballast 2>/dev/null
    "$@"; status=$?; cp -r small after; exit $status
    """
    mount = ["unshare", "-rm", "sh", "-c", on_a_small_disk, tmp_path]
    if subprocess.run(["env", *mount[:2], "mount", "-t", "tmpfs", "x", tmp_path]).returncode:
        pytest.skip("this machine does not let a process mount a tmpfs of its own")
    said = complaint(mount + next_version(Migration(sqlite=CHANGES + BULK), *serving("small")))
    assert "disk is full" in said
    assert contents(tmp_path / "after" / FILE_NAME) == before


def test_a_kill_midway_leaves_the_file_whole(tmp_path):
    before = contents(path := put_in_folder(tmp_path))
    log = tmp_path / f"{FILE_NAME}-wal"
    command = next_version(Migration(sqlite=CHANGES + BULK + FOR_EVER), *serving(tmp_path))
    kill_when(command, lambda: log.exists() and log.stat().st_size > 4_000_000)
    assert contents(path) == before


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("DROP TABLE missing;", "UndefinedTableError"),
        ("DO $$ BEGIN RAISE disk_full; END $$;", "its disk is full"),
    ],
)
def test_a_failing_statement_leaves_the_database_whole(database, tmp_path, failure, cause):
    put_in_database(database)
    before = contents(database)
    failing = Migration(postgres=CHANGES + failure)
    said = complaint(next_version(failing, *serving(tmp_path, "--store", database)))
    assert f"to schema {SCHEMA_VERSION + 1}: {cause}" in said
    assert contents(database) == before


async def test_a_kill_midway_leaves_the_database_whole(database, tmp_path):
    put_in_database(database)
    before = contents(database)
    gate = await asyncpg.connect(database)
    await gate.execute("SELECT pg_advisory_lock(7)")
    held_up = Migration(postgres=f"{CHANGES} SELECT pg_advisory_xact_lock(7);")
    command = next_version(held_up, *serving(tmp_path, "--store", database))
    kill_when(command, lambda: sql(database, "SELECT 1 FROM pg_locks WHERE NOT granted"))
    await gate.close()
    assert contents(database) == before
    assert await upgrade(database) == SCHEMA_VERSION


async def test_servers_that_start_together_upgrade_once(database):
    put_in_database(database)
    # A killed server's, which keeps the first of them in the upgrade while the others arrive.
    sql(database, FIRST_LEASE)
    stores = await asyncio.gather(*(open_postgres(database, f"server{n}") for n in range(4)))
    for store, table in zip(stores, tables_in(FIRST_POSTGRES).values(), strict=False):
        assert await store.load(table["code"])
    assert sql(database, "SELECT version FROM version") == str(SCHEMA_VERSION)
    for store in stores:
        await store.close()


def test_nothing_is_upgraded_while_an_older_server_runs(serve, database, tmp_path):
    older = serve("--store", database)
    host = older.connect(*older.create())
    said = complaint(next_version(Migration(), *serving(tmp_path, "--store", database)))
    assert f"still using it, at {older.url}. Stop every older server first." in said
    assert sql(database, "SELECT version FROM version") == str(SCHEMA_VERSION)
    assert host.ask("lock", locked=True) == "ack"


async def test_a_server_of_schema_1_that_slept_through_the_upgrade_gets_no_lease(database):
    put_in_database(database)
    sql(database, FIRST_LEASE)
    async with prepared(database) as db:
        assert not await db.fetch("SELECT FROM servers")
        with pytest.raises(asyncpg.NotNullViolationError):
            await db.execute(FIRST_LEASE)


async def test_nor_does_this_version_after_the_next_upgrade(database):
    await upgrade(database)
    sql(database, "UPDATE version SET version = version + 1")
    store = PostgresStore(database, Contact("sleeper", "", None))
    with pytest.raises(StoreFailed, match="ForeignKeyViolationError"):
        await store.idle_tables(0)
    await store.close()


@pytest.mark.parametrize("command", ["serve", "backup", "copy-store"])
def test_a_newer_file_is_refused_and_left_as_it_is(database, tmp_path, command):
    path = put_in_folder(tmp_path)
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    arguments = {
        "serve": serving(tmp_path),
        "backup": ("backup", tmp_path / "copy", "--data", tmp_path),
        "copy-store": ("copy-store", database, "--data", tmp_path),
    }
    assert "from a newer Bluffhouse" in bluffhouse(*arguments[command]).stderr
    assert path.read_bytes() == before


async def test_a_newer_database_is_refused_and_left_as_it_is(database):
    put_in_database(database)
    sql(database, f"UPDATE version SET version = {SCHEMA_VERSION + 1}")
    before = contents(database)
    with pytest.raises(StoreUnusable, match="from a newer Bluffhouse"):
        await upgrade(database)
    assert contents(database) == before


def test_a_backup_keeps_an_older_schema_for_the_way_back(tmp_path):
    before = contents(path := put_in_folder(tmp_path))
    assert bluffhouse("backup", tmp_path / "copy", "--data", tmp_path).returncode == 0
    assert contents(path) == contents(tmp_path / "copy") == before


def test_copy_store_upgrades_every_row_that_it_copies_and_not_the_file(database, tmp_path):
    before = contents(path := put_in_folder(tmp_path))
    marking = Migration(sqlite="UPDATE games SET id = 'upgraded ' || id;")
    subprocess.run(next_version(marking, "copy-store", database, "--data", tmp_path), check=True)
    assert sql(database, "SELECT id FROM games WHERE id LIKE 'upgraded %'")
    assert contents(path) == before
    with closing(connect(path)) as db:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            count = f"SELECT count(*) FROM {name}"
            assert int(sql(database, count)) == db.execute(count).fetchone()[0], name
