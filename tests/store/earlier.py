"""The stores that earlier versions left in `data`, and ways to see all that a store holds."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bluffhouse.store.sqlite_file import FILE_NAME
from tests.postgres import dump, sql

DATA = Path(__file__).parent / "data"
FIRST_SQLITE, FIRST_POSTGRES = DATA / "schema-1-sqlite.sqlite3", DATA / "schema-1-postgres.sql"


def tables_in(store):
    """By label: a table's code, and what each token was last shown."""
    return json.loads(store.with_suffix(".json").read_text())


def put_in_folder(folder, store=FIRST_SQLITE):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(store, folder / FILE_NAME))


def put_in_database(url, store=FIRST_POSTGRES):
    sql(url, store.read_text())
    # Whatever this machine takes the date to be.
    sql(url, "UPDATE servers SET lease_ends = now()")


def contents(store):
    """The schema, its number and every row, of a SQLite file or of the database at a URL."""
    if isinstance(store, str):
        return dump(store)
    with closing(sqlite3.connect(store)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())
