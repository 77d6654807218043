"""The PostgreSQL database: its schema, and reaching it without ever quoting its URL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

from bluffhouse.store.base import StoreFailed, StoreUnusable

try:
    import asyncpg
except ImportError:
    raise StoreUnusable(
        "PostgreSQL needs the postgres extra: install 'bluffhouse[postgres]'."
    ) from None

Connection: TypeAlias = "asyncpg.Connection[Any]"

SCHEMA_VERSION = 1
PATIENCE_SECONDS = 5
_SCHEMA = f"""
CREATE TABLE version AS SELECT {SCHEMA_VERSION} AS version;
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
"""
_SETTINGS = {
    "application_name": "bluffhouse",
    "search_path": "bluffhouse",
    "default_transaction_isolation": "read committed",
}
# An acknowledged move must be on disk, whatever the database's default.
_INSIST_ON_SYNC = """
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'
"""
_TROUBLES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# The library's own messages may quote part of a password that was taken for a host or a name.
_CAUSES: dict[type[Exception], str] = {
    ValueError: (
        "its URL cannot be read. It should be like postgresql://user:password@host:5432/name, "
        "with any punctuation in the password percent-encoded"
    ),
    asyncpg.InvalidAuthorizationSpecificationError: "it refused that user or password",
    asyncpg.InvalidCatalogNameError: "it has no database of that name. Make one with createdb",
    asyncpg.InsufficientPrivilegeError: "that user needs the CREATE right on the database",
    asyncpg.CannotConnectNowError: "it is starting or stopping",
    OSError: "it cannot be reached. Check the host and the port, and that it is running",
}


class Unanswered(StoreFailed):
    """The statement was sent, so it may have been committed."""


class Conflict(StoreFailed):
    """The statement would have broken a constraint."""


class Connections:
    """Runs single statements, each committed by itself, so a frozen server never holds a lock.

    asyncpg's pool would add a task and a round trip to every one.
    """

    def __init__(self, url: str, count: int) -> None:
        self._url = url
        self._turns = asyncio.Semaphore(count)
        self._idle: list[Connection] = []

    async def run(self, sql: str, *parameters: object) -> list[Any]:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            raise StoreFailed("TimeoutError") from None
        try:
            return await self._run_on(await self._connection(), sql, parameters)
        finally:
            self._turns.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    async def _connection(self) -> Connection:
        while self._idle:
            if not (connection := self._idle.pop()).is_closed():
                return connection
        try:
            return await _connect(self._url)
        except _TROUBLES as error:
            raise StoreFailed(type(error).__name__) from None

    async def _run_on(self, db: Connection, sql: str, parameters: tuple[object, ...]) -> list[Any]:
        try:
            rows = await db.fetch(sql, *parameters, timeout=PATIENCE_SECONDS)
        except BaseException as error:
            db.terminate()
            if not isinstance(error, _TROUBLES):
                raise
            raise _failure(error)(type(error).__name__) from None
        self._idle.append(db)
        return rows


def _failure(error: Exception) -> type[StoreFailed]:
    if isinstance(error, asyncpg.IntegrityConstraintViolationError):
        return Conflict
    # Only an ERROR means a rollback. A FATAL one can come after the commit.
    return StoreFailed if getattr(error, "severity_en", None) == "ERROR" else Unanswered


@asynccontextmanager
async def prepared(url: str) -> AsyncIterator[Connection]:
    """A connection to a database that has the schema. Any trouble is a StoreUnusable."""
    try:
        db = await _connect(url)
        try:
            await _prepare(db)
            yield db
        finally:
            db.terminate()
    except (ValueError, LookupError, OverflowError, *_TROUBLES) as error:
        kind = type(error) if isinstance(error, (ValueError, *_TROUBLES)) else ValueError
        known = (cause for trouble, cause in _CAUSES.items() if issubclass(kind, trouble))
        raise StoreUnusable(f"cannot use PostgreSQL: {next(known, kind.__name__)}.") from None


async def _connect(url: str) -> Connection:
    db = await asyncpg.connect(url, timeout=PATIENCE_SECONDS, server_settings=_SETTINGS)
    try:
        await db.execute(_INSIST_ON_SYNC, timeout=PATIENCE_SECONDS)
    except BaseException:
        db.terminate()
        raise
    return db


async def _prepare(db: Connection) -> None:
    has_schema = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'bluffhouse')"
    if not await db.fetchval(has_schema):
        async with db.transaction():
            # Servers may start together.
            await db.execute("SELECT pg_advisory_xact_lock(hashtext('bluffhouse'))")
            if not await db.fetchval(has_schema):
                await db.execute(f"CREATE SCHEMA IF NOT EXISTS bluffhouse; {_SCHEMA}")
    if (version := await db.fetchval("SELECT version FROM version")) > SCHEMA_VERSION:
        raise StoreUnusable(
            f"that database is from a newer Bluffhouse (schema {version}; this one knows up to "
            f"{SCHEMA_VERSION}). Upgrade, or choose another database."
        )
