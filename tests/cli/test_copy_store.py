"""Moving to PostgreSQL, and what whoever runs a server is told when that cannot work."""

import subprocess
import sys

import pytest

from bluffhouse.store import StoreUnusable
from bluffhouse.store.postgres_database import prepared
from tests.postgres import PASSWORD, free_port, sql
from tests.serving import PATIENCE, play_out

pytest_plugins = ["tests.postgres_fixtures"]


def bluffhouse(*arguments, python=("-m", "bluffhouse")):
    command = [sys.executable, *python, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def complaint(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_a_game_goes_on_in_postgres_where_it_stood_in_sqlite(serve, database):
    alone = serve()
    record = play_out(alone.start_game(options={"health": 1})[1])["record"]
    finished = alone.call(record)
    code, sockets = alone.start_game(pace="untimed")
    for socket in sockets:
        assert socket.move("vote", **{"for": "bomb"}) == "ack"
    before = sockets[0].until_view(phase="turn")
    copy = ("copy-store", database, "--data", alone.data)
    assert "Stop it first" in complaint(bluffhouse(*copy))
    alone.stop()

    assert "Tables: 2. Records: 1." in bluffhouse(*copy).stdout
    assert "nothing was copied" in complaint(bluffhouse(*copy))
    assert sql(database, "SELECT count(*) FROM tables") == "2"

    shared = serve("--store", database)
    assert shared.call(record) == finished
    opener = shared.connect(code, sockets[0].token)
    assert (opener.view["hand"], opener.view["turn"]) == (before["hand"], before["turn"])
    assert opener.move("bid", count=3, face=4) == "ack"
    assert PASSWORD not in shared.banner + shared.log()


def test_there_must_be_a_store_to_copy(tmp_path):
    assert "no store in" in complaint(bluffhouse("copy-store", "postgresql://", "--data", tmp_path))


def test_serve_says_in_one_line_that_the_database_is_unreachable(tmp_path):
    url = f"postgresql://bluff:{PASSWORD}@127.0.0.1:{free_port()}/bluff"
    flags = ("--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--store", url)
    said = complaint(bluffhouse("serve", *flags))
    assert "cannot be reached" in said
    assert PASSWORD not in said


@pytest.mark.parametrize(
    "command", [("copy-store",), ("serve", "--host", "127.0.0.1", "--port", 0, "--store")]
)
def test_a_missing_extra_is_named(tmp_path, command):
    without = "import sys; sys.modules['asyncpg'] = None; from bluffhouse.cli import main; main()"
    done = bluffhouse(*command, "postgresql://", "--data", tmp_path, python=("-c", without))
    assert "bluffhouse[postgres]" in complaint(done)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("postgresql://", "mysql://", "URL cannot be read"),
        ("postgresql://", "", "URL cannot be read"),
        ("@", "/oops@", "URL cannot be read"),
        ("@", "#oops@", "URL cannot be read"),
        ("/postgres", "/postgres?sslmode=perhaps", "URL cannot be read"),
        ("@", "oops@", "refused that user or password"),
        ("/postgres", f"/{PASSWORD}", "no database of that name"),
    ],
)
async def test_a_wrong_url_is_explained_and_never_quoted(postgres, right, wrong, cause):
    with pytest.raises(StoreUnusable, match=cause) as refused:
        async with prepared(postgres.url("postgres").replace(right, wrong)):
            pass
    assert "hunter2" not in str(refused.value)
