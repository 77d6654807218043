"""The schema, as the numbered steps that build it. A new store is made by running them all.

To change it, run `python -m tests.store.data.make`, which keeps stores of the schema as it stands
for the tests, and then add an entry. An entry only adds, ends each statement with a semicolon, and
never changes once it is released. All that a store lacks are run in one transaction.
"""

from typing import NamedTuple

from bluffhouse.store.base import StoreUnusable


class Migration(NamedTuple):
    sqlite: str = ""
    postgres: str = ""


MIGRATIONS = {
    1: Migration(
        sqlite="""
        CREATE TABLE tables (code TEXT PRIMARY KEY, touched REAL NOT NULL) WITHOUT ROWID;
        CREATE TABLE entries (
            code TEXT NOT NULL,
            sequence INTEGER NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (code, sequence)
        ) WITHOUT ROWID;
        CREATE TABLE games (id TEXT PRIMARY KEY, ended REAL NOT NULL, record BLOB NOT NULL);
        CREATE INDEX games_by_end ON games (ended);
        """,
        postgres="""
        CREATE SCHEMA IF NOT EXISTS bluffhouse;
        CREATE TABLE version AS SELECT 1 AS version;
        CREATE TABLE servers (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            lease_ends timestamptz NOT NULL,
            url text NOT NULL,
            secret text NOT NULL,
            fingerprint bytea
        );
        -- One for all tables, so that an epoch stays stale even when its code is used again.
        CREATE SEQUENCE epochs;
        CREATE TABLE tables (
            code text PRIMARY KEY,
            touched timestamptz NOT NULL,
            sequence bigint NOT NULL,
            -- Nobody owns a table whose owner is not in servers.
            owner bigint,
            epoch bigint NOT NULL DEFAULT nextval('epochs')
        ) WITH (fillfactor = 50);
        CREATE TABLE entries (
            code text NOT NULL REFERENCES tables ON DELETE CASCADE,
            sequence bigint NOT NULL,
            body bytea NOT NULL,
            PRIMARY KEY (code, sequence)
        );
        CREATE TABLE games (id text PRIMARY KEY, ended timestamptz NOT NULL, record bytea NOT NULL);
        CREATE INDEX games_by_end ON games (ended);
        """,
    ),
    # Tables may hold house rules, which a server of schema 1 would take for damage and sweep away.
    # The number alone stops it from starting. One that was frozen or cut off during the upgrade
    # never reads the number again, so only a server of the database's schema may have a lease.
    2: Migration(
        postgres="""
        ALTER TABLE version ADD PRIMARY KEY (version);
        ALTER TABLE servers ADD version integer NOT NULL REFERENCES version;
        """,
    ),
}
SCHEMA_VERSION = max(MIGRATIONS)


def migrations_after(version: int) -> list[Migration]:
    return [migration for number, migration in MIGRATIONS.items() if number > version]


def refuse_if_newer(version: int, store: str, other_choice: str) -> None:
    if version > SCHEMA_VERSION:
        raise StoreUnusable(
            f"{store} is from a newer Bluffhouse (schema {version}; this one knows up to "
            f"{SCHEMA_VERSION}). Upgrade, or choose {other_choice}."
        )
