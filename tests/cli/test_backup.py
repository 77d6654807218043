import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from bluffhouse.store.sqlite_file import FILE_NAME, connect
from tests.samples import bluffhouse
from tests.server.probes import first_turn, limits


def test_a_backup_taken_during_writes_restores_live_games(serve, tmp_path):
    server, restored = serve(*limits(frames_per_second=100_000)), tmp_path / "restored"
    code, (ann, _) = first_turn(server)
    assert ann.move("bid", count=2, face=5) == "ack"
    first = ann.sync()
    restored.mkdir()
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(bluffhouse, "backup", restored / FILE_NAME, "--data", server.data)
        while not backup.done():
            assert ann.ask("hide_code", hidden=not ann.sync()["code_hidden"]) == "ack"
    assert backup.result().returncode == 0
    with closing(sqlite3.connect(restored / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert [(file.name, file.stat().st_mode & 0o777) for file in restored.iterdir()] == [
            (FILE_NAME, 0o600)
        ]

    view = serve(data=restored).connect(code, ann.token).view
    assert first["version"] <= view["version"] <= ann.sync()["version"]
    assert (view["hand"], view["bids"]) == (first["hand"], first["bids"])


def test_a_backup_that_cannot_be_made_says_why_and_overwrites_nothing(tmp_path, monkeypatch):
    def complaint(file):
        done = bluffhouse("backup", tmp_path / file, "--data", tmp_path)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        return done.stderr

    assert "there is no store" in complaint("copy")
    connect(tmp_path / FILE_NAME).close()
    (tmp_path / "older").write_text("keep me")
    assert "File exists" in complaint("older")
    assert "No such file" in complaint("nowhere/copy")
    monkeypatch.setenv("BLUFFHOUSE_STORE", "postgresql:///bluffhouse")
    assert "pg_dump" in complaint("copy")
    assert (tmp_path / "older").read_text() == "keep me"
    assert not (tmp_path / "copy").exists()
