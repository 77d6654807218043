"""Kills, syncs, and disks that are full, failing or damaged."""

import re
import resource
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from bluffhouse.store.sqlite_file import FILE_NAME
from tests.server.kills import kill_under_play
from tests.server.probes import (
    eventually,
    first_turn,
    held_challenge,
    log_lines,
    metrics,
    program,
    restart,
)
from tests.serving import play_out


def under_strace(trace, *options):
    # With -D the server is still our child, and strace ends with it.
    return [program("strace"), "-D", "-f", "-qq", "--seccomp-bpf", "-o", trace, *options]


def raise_bid(sockets, **named):
    """The player to move makes the lowest bid. Returns the answer."""
    mover = sockets[sockets[0].sync()["to_move"][0]]
    face, count = min(mover.sync()["legal"].items(), key=lambda bid: bid[::-1])
    return mover.move("bid", count=count, face=int(face), **named)


def rejoin_after_kill(server, code, sockets):
    restart(server)
    return [server.connect(code, socket.token) for socket in sockets]


def test_kills_under_play_lose_nothing(serve):
    assert kill_under_play(serve(), kills=3)["acknowledged moves"]


def test_a_restart_gives_a_whole_turn_and_keeps_a_held_challenge_secret(serve):
    server = serve()
    code, sockets = held_challenge(server)
    before = [socket.sync() for socket in sockets]
    ann, bo = rejoin_after_kill(server, code, sockets)
    assert ann.view["ms_left"] > ann.view["ms_total"] - 3000 == 36_000
    for socket, view in zip((ann, bo), before, strict=True):
        timeless = {"ms_left": None, "strong_ms_left": None}
        assert socket.view | timeless == view | timeless
    assert bo.move("challenge", id="held") == "ack"
    assert bo.move("pass") == "challenge_held"


def test_a_sync_comes_before_each_ack(serve, tmp_path):
    trace, calls = tmp_path / "trace", "trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg"
    server = serve(prefix=under_strace(trace, "-z", "-y", "-s", "64", "-e", calls))
    code, sockets = server.start_game(people=4)
    for socket in sockets:
        socket.ids = (f"move{number}" for number in range(10_000))
    play_out(sockets)
    acks = sum("move" in frame.get("id", "") for each in sockets for frame in each.frames)

    def letters():
        """W: a write to the log. S: its sync has returned. A: a move's ack leaves."""
        kinds = {"W": r"pwrite64\(\d+<[^>]*-wal>", "S": r"sync\(\d+<[^>]*-wal>", "A": "ack.*idmove"}
        lines = trace.read_text().splitlines()
        return "".join(kind for line in lines for kind in kinds if re.search(kinds[kind], line))

    eventually(lambda: letters().count("A") == acks)
    assert acks > 20
    assert len(re.findall("WS+A", letters())) == acks
    print(f"{acks} moves, each written and synced before its ack")

    # What a killed server wrote last may not have been synced, so the next syncs before it serves.
    rejoin_after_kill(server, code, sockets)
    eventually(lambda: letters().startswith("S"))


@pytest.fixture(params=["file-size limit", "full tmpfs"])
def cramped(request, serve, tmp_path):
    """A server, and a function that takes all its room away or gives it back."""
    if request.param == "file-size limit":
        server = serve()

        def limit(is_full):
            most = (server.data / f"{FILE_NAME}-wal").stat().st_size if is_full else -1
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, -1))

        return server, limit
    data = tmp_path / "small"
    data.mkdir()
    mount = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=1m x "$0" && exec "$@"', data]
    if subprocess.run(["env", *mount, "true"], capture_output=True).returncode:
        pytest.skip("this machine does not let a process mount a tmpfs of its own")
    server = serve(data=data, prefix=mount)
    ballast = Path(f"/proc/{server.process.pid}/root{data}/ballast")

    def fill(is_full):
        with ballast.open("wb", buffering=0) as file:
            file.write(bytes(2**20 * is_full))

    return server, fill


def test_a_full_disk_refuses_moves_and_recovers(cramped):
    server, set_full = cramped
    code, sockets = first_turn(server)
    ann, bo = sockets
    turn = ann.view["turn"]
    assert raise_bid(sockets, id="early") == "ack"
    before = bo.sync()

    set_full(True)
    assert raise_bid(sockets, id="unlucky") == "store_failed"
    assert "cannot save" in bo.frames[-1]["message"]
    assert bo.sync() == before == server.connect(code, bo.token).view
    assert ann.move("bid", count=1, face=1, id="early", turn=turn) == "ack"
    for path, body in [("", {"game": "cards"}), (f"/{code}/seats", {"name": "Cy"})]:
        status, problem = server.call(f"/api/tables{path}", body)
        assert (status, problem["code"]) == (503, "store_failed")
    assert metrics(server)["bluffhouse_store_failures_total"] == 3
    assert [line["event"] for line in log_lines(server)].count("store_failed") == 3

    set_full(False)
    assert raise_bid(sockets, id="unlucky") == "ack"
    assert [bid["face"] for bid in ann.sync()["bids"]] == [1, 2]


def test_a_move_whose_sync_fails_is_not_acknowledged(serve, tmp_path):
    failing = ["-e", "trace=fsync,fdatasync", "-e", "inject=fsync,fdatasync:error=EIO:when=16..17"]
    server = serve(prefix=under_strace(tmp_path / "trace", *failing))
    code, sockets = first_turn(server)
    answers = [raise_bid(sockets) for _ in range(16)]
    assert (answers.count("store_failed"), answers.count("ack"), answers[-1]) == (2, 14, "ack")
    assert len(rejoin_after_kill(server, code, sockets)[0].view["bids"]) == 14


DAMAGE = [
    "UPDATE entries SET body = 'not JSON' WHERE code = ?",
    "UPDATE entries SET body = substr(body, 1, 40) WHERE code = ?",
    "UPDATE entries SET body = replace(body, '\"seat\":1', '\"seat\":7') WHERE code = ?",
    "UPDATE entries SET body = replace(body, '\"seats\":[1,2]', '\"seats\":[1]') WHERE code = ?",
    "DELETE FROM entries WHERE code = ? AND CAST(body AS TEXT) LIKE '[%vote%\"seat\":0%'",
]


def test_damaged_tables_stop_no_other_and_are_cleared_away(serve):
    server = serve()
    damaged = [first_turn(server)[0] for _ in DAMAGE]
    code, sockets = first_turn(server)
    server.kill()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        for statement, victim in zip(DAMAGE, damaged, strict=True):
            assert db.execute(statement, [victim]).rowcount
    sockets = rejoin_after_kill(server, code, sockets)
    for victim in damaged:
        status, problem = server.call(f"/api/tables/{victim}")
        assert (status, problem["code"]) == (410, "damaged_table")
    assert raise_bid(sockets) == "ack"

    restart(server, "--table-hours", 0.0001)
    for victim in [*damaged, code]:
        eventually(lambda victim=victim: server.call(f"/api/tables/{victim}")[0] == 404)
