"""What a newer version wrote into a store of the same schema is refused as too new, and kept."""

import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from bluffhouse.records import record
from bluffhouse.store.sqlite_file import FILE_NAME
from bluffhouse.table import log
from tests.postgres import sql
from tests.server.probes import eventually, first_turn, log_lines
from tests.serving import play_out

pytest_plugins = ["tests.postgres_fixtures"]

# A piece of a stored table, and what a newer version might write in its place.
NEWER_TABLES = [
    (f'"format":{log.FORMAT}', f'"format":{log.FORMAT + 1}'),
    ('"options":{', '"options":{"not_yet_invented":true,'),
    ('"game":"sifter"', '"game":"not-yet-invented"'),
    ('"do":"bid"', '"do":"not_yet_invented"'),
    ('"type":"moved"', '"type":"not_yet_invented"'),
]
NEWER_RECORDS = [
    (f'"format":{record.FORMAT}', f'"format":{record.FORMAT + 1}'),
    ('"options":{', '"options":{"not_yet_invented":true,'),
    ('"game":"sifter"', '"game":"not-yet-invented"'),
    ('"do":"bid"', '"do":"not_yet_invented"'),
]


class Rows:
    """A store's rows, behind the server's back."""

    def __init__(self, data, url):
        self.data, self.url = data, url
        self.flags = ("--store", url) if url else ()

    def run(self, statement):
        if self.url:
            return sql(self.url, statement).splitlines()
        with closing(sqlite3.connect(self.data / FILE_NAME)) as db, db:
            return [value for (value,) in db.execute(statement)]

    def rewrite(self, table, column, where, old, new):
        text = f"convert_from({column}, 'UTF8')" if self.url else f"CAST({column} AS TEXT)"
        changed = f"replace({text}, '{old}', '{new}')"
        body = f"convert_to({changed}, 'UTF8')" if self.url else f"CAST({changed} AS BLOB)"
        update = f"UPDATE {table} SET {column} = {body} WHERE {where} AND {text} <> {changed}"
        assert self.run(f"{update} RETURNING 1"), old


@pytest.fixture(params=["sqlite", "postgres"])
def rows(request, tmp_path):
    url = request.getfixturevalue("database") if request.param == "postgres" else None
    return Rows(tmp_path / "data", url)


def test_a_newer_table_is_refused_outlives_the_sweep_and_stops_no_other(serve, rows):
    server = serve(*rows.flags, data=rows.data)
    tables = [first_turn(server) for _ in range(len(NEWER_TABLES) + 1)]
    for _, (ann, _) in tables:
        assert ann.move("bid", count=1, face=4) == "ack"
    *newer, plain = (code for code, _ in tables)
    server.stop()
    for code, change in zip(newer, NEWER_TABLES, strict=True):
        rows.rewrite("entries", "body", f"code = '{code}'", *change)
    theirs = f"SELECT body FROM entries WHERE code <> '{plain}' ORDER BY code, sequence"
    before = rows.run(theirs)

    server.start()
    for code in newer:
        for path, body in [("", None), ("/seats", {"name": "Cy"})]:
            status, problem = server.call(f"/api/tables/{code}{path}", body)
            assert (status, problem["code"]) == (409, "newer_format")
        with pytest.raises(InvalidStatus) as refused:
            server.open(code)
        assert json.loads(refused.value.response.body)["code"] == "newer_format"
    bo = server.connect(plain, tables[-1][1][1].token)
    assert bo.move("bid", count=2, face=4) == "ack"
    server.stop()

    sweeper = serve(*rows.flags, "--table-hours", 0.0001, data=rows.data)
    eventually(lambda: plain not in rows.run("SELECT code FROM tables"))
    # One sweep is over once the next has come to the same table.
    eventually(lambda: [it.get("table") for it in log_lines(sweeper)].count(newer[0]) > 1)
    assert (sorted(rows.run("SELECT code FROM tables")), rows.run(theirs)) == (
        sorted(newer),
        before,
    )


def test_a_record_that_cannot_be_read_is_handed_over_but_not_told(serve, rows):
    server = serve(*rows.flags, data=rows.data)
    path = play_out(server.start_game(options={"health": 1})[1])["record"]
    cases = [(change, (409, "newer_format")) for change in NEWER_RECORDS]
    for (old, new), refusal in [*cases, (('"moves":', "<moves>"), (400, "bad_record"))]:
        rows.rewrite("games", "record", "true", old, new)
        for part in ("story", "review"):
            status, problem = server.call(f"{path}/{part}")
            assert (status, problem["code"]) == refusal, new
        with server.fetch(path) as reply:
            assert new in reply.read().decode()
        rows.rewrite("games", "record", "true", new, old)
    assert [server.call(f"{path}/{part}")[0] for part in ("story", "review")] == [200, 200]
