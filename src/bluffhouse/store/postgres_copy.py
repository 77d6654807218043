"""Copies a SQLite store into PostgreSQL, whole or not at all."""

import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import filelock

from bluffhouse.store.base import StoreUnusable
from bluffhouse.store.postgres_database import prepared
from bluffhouse.store.postgres_url import Connection
from bluffhouse.store.sqlite_file import existing_file, upgraded_copy

_TABLES = """
SELECT code, touched, (SELECT coalesce(max(sequence), 0) FROM entries WHERE code = tables.code)
FROM tables
"""
_ENTRIES = "SELECT code, sequence, CAST(body AS BLOB) FROM entries JOIN tables USING (code)"
_GAMES = "SELECT id, ended, CAST(record AS BLOB) FROM games"


async def copy_store(folder: Path, url: str) -> tuple[int, int]:
    """How many tables and records were copied."""
    try:
        path = existing_file(folder)
        with (
            # Moves made after the copy would be lost, and their deals played twice.
            filelock.FileLock(folder / "server.lock", timeout=0),
            upgraded_copy(path) as source,
        ):
            async with prepared(url) as target, target.transaction():
                return await _copy(source, target)
    except filelock.Timeout:
        raise StoreUnusable(f"a Bluffhouse is using {folder}. Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise StoreUnusable(f"cannot read the store in {folder}: {error}") from None


async def _copy(source: sqlite3.Connection, target: Connection) -> tuple[int, int]:
    codes = [code for (code,) in source.execute("SELECT code FROM tables")]
    ids = [game_id for (game_id,) in source.execute("SELECT id FROM games")]
    if taken := await target.fetchval(
        "SELECT (SELECT count(*) FROM tables WHERE code = ANY($1))"
        " + (SELECT count(*) FROM games WHERE id = ANY($2))",
        codes,
        ids,
    ):
        raise StoreUnusable(
            f"that database already has {taken} of these tables and records, so nothing was copied."
        )
    tables, columns = _dated(source.execute(_TABLES)), ["code", "touched", "sequence"]
    await target.copy_records_to_table("tables", records=tables, columns=columns)
    await target.copy_records_to_table("entries", records=source.execute(_ENTRIES))
    await target.copy_records_to_table("games", records=_dated(source.execute(_GAMES)))
    return len(codes), len(ids)


def _dated(rows: sqlite3.Cursor) -> Iterator[tuple[str, datetime, object]]:
    return ((key, datetime.fromtimestamp(seconds, UTC), rest) for key, seconds, rest in rows)
