"""The ways that a database is reached: URLs as providers give them, TLS, many hosts, a pooler."""

import asyncio
import shutil
import socket
from contextlib import ExitStack

import asyncpg
import pytest

from bluffhouse.server.machine.tls import tls_context
from bluffhouse.store import StoreUnusable
from bluffhouse.store.postgres_database import prepared
from tests.installed import require
from tests.postgres import PASSWORD, PgBouncer, Postgres, pgbouncer, sql
from tests.store.writes import event, open_postgres, started

pytest_plugins = ["tests.postgres_fixtures"]


async def ask(url, question="SELECT count(*) FROM tables"):
    async with prepared(url) as db:
        return await db.fetchval(question)


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=10",
        "connect_timeout=0",
        "keepalives=1&keepalives_idle=30&keepalives_interval=5&tcp_user_timeout=9000",
        "channel_binding=prefer&gssencmode=disable&sslmode=prefer",
    ],
)
async def test_libpqs_parameters_are_taken(postgres, query):
    url = f"{postgres.url('postgres')}?{query}&options=-c%20work_mem%3D5MB"
    assert await ask(url, "SHOW work_mem") == "5MB"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("gssencmode=require", "gssencmode=require in its URL is not supported"),
        ("require_auth=scram-sha-256", "require_auth in its URL is not supported"),
        ("channel_binding=require", "offers TLS"),
        ("connect_timeout=soon", "URL cannot be read"),
        ("colour=red", "a parameter that it does not know"),
        ("target_session_attrs=standby", "no host is what"),
        ("sslmode=verify-full", "needs sslrootcert"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "file is missing"),
    ],
)
async def test_what_cannot_be_honoured_is_explained(postgres, query, cause):
    with pytest.raises(StoreUnusable, match=cause):
        await ask(f"{postgres.url('postgres')}?{query}")


@pytest.fixture(scope="module")
def secured(postgres, tmp_path_factory):
    """The URL of a database with TLS, and its certificate."""
    folder, running = tmp_path_factory.mktemp("tls"), Postgres("-c", "fsync=off")
    tls_context(folder, ["127.0.0.1"], None, None)
    for name in ("server.crt", "server.key"):
        copy = shutil.copy(folder / "https.pem", running.folder / "data" / name)
        shutil.chown(copy, running.folder.owner())
    sql(running.url("postgres"), "ALTER SYSTEM SET ssl = on")
    running.stop()
    running.start()
    yield running.url("postgres"), folder / "https.pem"
    running.close()


async def test_a_certificate_that_nobody_vouches_for_is_named_as_the_cause(secured, tmp_path):
    url, _ = secured
    tls_context(tmp_path, ["127.0.0.1"], None, None)
    for query in (
        f"sslmode=verify-full&sslrootcert={tmp_path / 'https.pem'}",
        "sslrootcert=system",
        "sslmode=require&channel_binding=require",
    ):
        with pytest.raises(StoreUnusable, match="certificate is not trusted"):
            await ask(f"{url}?{query}")


async def test_channel_binding_is_met_by_a_trusted_certificate(secured, monkeypatch):
    url, certificate = secured
    assert await ask(f"{url}?channel_binding=require&sslrootcert={certificate}") == 0
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert await ask(f"{url}?channel_binding=require&sslmode=require") == 0


@pytest.mark.parametrize(
    "form",
    [
        "127.0.0.1:{silent},127.0.0.1:{port}/postgres?",
        "/postgres?host=127.0.0.1,127.0.0.1&port={silent},{port}&",
    ],
)
async def test_a_silent_first_host_is_waited_for_only_once(postgres, form):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hosts = form.format(silent=silent.getsockname()[1], port=postgres.port)
        store = await open_postgres(f"postgresql://bluff:{PASSWORD}@{hosts}connect_timeout=2")
        assert await store.lease.hold()
        await store.close()
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


@pytest.fixture
def pooled(postgres, database):
    """Gives the database's URL through a PgBouncer with these settings."""
    require(pgbouncer(), "PgBouncer", "on Debian: apt-get install pgbouncer")
    with ExitStack() as cleanup:

        def start(*settings):
            pooler = PgBouncer(postgres, *settings)
            cleanup.callback(pooler.close)
            return pooler.url(database)

        yield start


@pytest.mark.parametrize(
    "setting", ["", "ignore_startup_parameters = search_path, default_transaction_isolation"]
)
async def test_a_table_outlives_a_restart_behind_pgbouncer(pooled, database, setting):
    url = pooled(setting)
    first = await open_postgres(url)
    await started(first, "BCDF")
    await first.append(event("BCDF", 2, b"a move"))
    await first.close()
    second = await open_postgres(url)
    assert (await second.load("BCDF"))[-1] == (2, b"a move")
    await second.close()
    assert (
        sql(database, "SELECT schemaname FROM pg_tables WHERE tablename = 'games'") == "bluffhouse"
    )


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_refused_before_anything_is_made(
    pooled, database, mode, round_robin
):
    url = pooled(f"pool_mode = {mode}", f"server_round_robin = {round_robin}")
    # Other clients have left the pool several sessions to choose from.
    others = [await asyncpg.connect(url) for _ in range(3)]
    await asyncio.gather(*(other.execute("SELECT pg_sleep(0.1)") for other in others))
    await asyncio.gather(*(other.close() for other in others))
    with pytest.raises(StoreUnusable, match="pool_mode = session"):
        await ask(url)
    assert sql(database, "SELECT count(*) FROM pg_tables WHERE tablename = 'games'") == "0"
