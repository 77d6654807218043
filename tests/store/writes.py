"""Entries for the stores' tests. A store never reads a body, so any will do."""

from bluffhouse.store import Contact
from bluffhouse.store.postgres import PostgresStore
from bluffhouse.store.postgres_database import prepared
from bluffhouse.table.log import Write


def snapshot(code, sequence, *records):
    return Write(code, sequence, b"snapshot %d" % sequence, True, records)


def event(code, sequence, body=b"[]"):
    return Write(code, sequence, body, False)


async def started(store, *codes):
    for code in codes:
        assert await store.create(snapshot(code, 1))
        await store.load(code)


async def open_postgres(url, name="server"):
    async with prepared(url):
        return PostgresStore(url, Contact(name, f"secret of {name}", None))
