"""Games that an earlier version left in its store go on at this one."""

import pytest

from bluffhouse.records import Record, find_unfairness
from bluffhouse.store.migrations import SCHEMA_VERSION
from tests.samples import bluffhouse
from tests.server.probes import limits
from tests.serving import play_out, timed
from tests.store.earlier import DATA, put_in_database, put_in_folder, tables_in

pytest_plugins = ["tests.postgres_fixtures"]

FILES, DUMPS = sorted(DATA.glob("*.sqlite3")), sorted(DATA.glob("*.sql"))
FLAGS = ("--table-hours", 10**6, "--record-days", 10**5, *limits(frames_per_second=10**5))

SHOWS = ("reveal", "penalty", "brief_reveal", "brief_penalty")
STANDING_STILL = timed(**dict.fromkeys(("vote", "turn", "strong", *SHOWS), 10**6))
HURRIED = timed(vote=None, turn=10**6, strong=1, forced=0, bot=0, **dict.fromkeys(SHOWS, 0))


def test_every_earlier_schema_has_a_store_in_each_database():
    for stores in (FILES, DUMPS):
        assert {int(store.stem.split("-")[1]) for store in stores} >= set(range(1, SCHEMA_VERSION))


@pytest.mark.parametrize(
    ("store", "is_copied"),
    [*((store, False) for store in FILES + DUMPS), (FILES[0], True)],
    ids=lambda it: getattr(it, "name", "copied" if it else "in place"),
)
def test_every_table_opens_whole_and_plays_to_a_fair_end(
    serve, request, tmp_path, store, is_copied
):
    flags, data, tables = FLAGS, tmp_path / "data", tables_in(store)
    if store in DUMPS or is_copied:
        url = request.getfixturevalue("database")
        flags += ("--store", url)
    if store in DUMPS:
        put_in_database(url, store)
    else:
        put_in_folder(data, store)
    if is_copied:
        assert bluffhouse("copy-store", url, "--data", data).returncode == 0

    server = serve(*flags, data=data, prefix=STANDING_STILL)
    seats = sit_down(server, tables)
    for label, table in tables.items():
        for socket, before in zip(seats[label], table["views"].values(), strict=True):
            view = socket.view | {"stage": (socket.view["showdown"] or {}).get("stage")}
            assert {key: view[key] for key in before} == before, label
    ann, bo = seats["turn"]
    assert bo.move("bid", count=2, face=4, id="latest", turn=bo.view["turn"] - 1) == "ack"
    assert ann.move("bid", count=3, face=4) == "ack"
    assert seats["paused in round 2"][0].ask("pause", paused=False) == "ack"
    assert seats["lobby"][0].ask("start") == "ack"
    assert seats["lobby"][0].until_view(phase="vote")["salts"] == ["ab" * 16]
    server.stop()

    server = serve(*flags, data=data, prefix=HURRIED)
    for label, sockets in sit_down(server, tables).items():
        last = play_out(sockets)
        record = Record.from_dict(server.call(last["record"])[1])
        game = record.replay()
        assert (find_unfairness(record), game.over, game.winner) == (None, True, last["winner"])
        first, *_ = tables[label]["views"].values()
        assert first["phase"] == "over" or record.fair.commitment == first["commitment"], label


def sit_down(server, tables):
    return {
        label: [server.connect(table["code"], token) for token in table["views"]]
        for label, table in tables.items()
    }
