"""Leaves stores of today's schema here, one for each database, for later versions to open.

python -m tests.store.data.make. Once its files are checked in, they must never change.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from bluffhouse.store.sqlite_file import SCHEMA_VERSION, back_up
from tests.postgres import Postgres, dump
from tests.server.probes import first_turn, held_challenge
from tests.serving import Server, play_out

# What a seat must be shown again. Timers start afresh, so they are left out.
FIELDS = (
    *("version", "turn", "game", "pace", "options", "phase", "round", "locked", "paused"),
    *("you", "host", "names", "seats", "queue", "hand", "vote", "held", "can", "health"),
    *("bids", "plays", "wheel", "commitment", "salts", "winner", "record"),
)


def live_tables(server):
    code, token = server.create("cards", pace="relaxed", players=3)
    server.join(code, "王芳 🦊", token=token)
    host = server.connect(code, token)
    host.token = token
    host.ask("add_bot", bot="novice")
    host.ask("salt", commitment=host.view["commitment"], salt="ab" * 16)
    host.ask("lock", locked=True)
    yield "lobby", code, [host]

    code, sockets = server.start_game("cards", players=3, options={"health": 1})
    play_out(sockets)
    yield "over", code, sockets

    code, sockets = server.start_game(pace="untimed")
    sockets[1].move("vote", **{"for": "bomb"})
    yield "vote", code, sockets

    code, sockets = first_turn(server)
    sockets[0].move("bid", count=1, face=4)
    server.join(code, "Cy")
    sockets[1].move("bid", count=2, face=4, id="latest")
    yield "turn", code, sockets

    code, sockets = first_turn(server, "cards")
    sockets[0].move("play", cards=sockets[0].view["hand"][:2])
    sockets[1].move("challenge", strong=True)
    sockets[0].until_view(phase="vote")
    for socket in sockets:
        socket.move("vote", **{"for": "balloon"})
    sockets[0].ask("pause", paused=True)
    yield "paused in round 2", code, sockets

    # Last of all, since these move on by themselves.
    yield from showdowns(server)
    yield "held", *held_challenge(server)


def showdowns(server):
    def called(game, **options):
        code, (ann, bo) = first_turn(server, game, options=options)
        if game == "cards":
            ann.move("play", cards=ann.view["hand"][:1])
        else:
            ann.move("bid", count=3, face=4)
        assert bo.move("challenge", strong=True) == "ack"
        return code, (ann, bo)

    def spin(table):
        return table[1][0].until_view(lambda view: shown(view)["stage"] == "spin")

    while True:
        spinning = called("sifter"), called("cards", health=1)
        *_, last = map(spin, spinning)
        if 0 in last["health"]:
            break
        for _, (host, _) in spinning:
            host.ask("abandon")
    yield "spin", *spinning[0]
    yield "last spin", *spinning[1]
    yield "reveal of dice", *called("sifter")
    yield "reveal of cards", *called("cards")


def play_and_kill(server, views_file):
    with closing(server):
        tables = {label: (code, sockets) for label, code, sockets in live_tables(server)}
        lines = []
        for label, (code, sockets) in tables.items():
            views = {each.token: shown(each.sync()) for each in sockets}
            lines.append(f"{json.dumps(label)}: {json.dumps({'code': code, 'views': views})}")
    with views_file.open("x") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


def shown(view):
    stage = view["showdown"] and view["showdown"]["stage"]
    return {key: view[key] for key in FIELDS} | {"stage": stage}


def main():
    sqlite, postgres = (
        Path(__file__).with_name(f"schema-{SCHEMA_VERSION}-{name}")
        for name in ("sqlite.sqlite3", "postgres.sql")
    )
    with tempfile.TemporaryDirectory() as folder, closing(Postgres()) as running:
        data, url = Path(folder) / "data", running.new_database()
        play_and_kill(Server(data), sqlite.with_suffix(".json"))
        back_up(data, sqlite)
        play_and_kill(Server(data, "--store", url), postgres.with_suffix(".json"))
        postgres.write_text(dump(url))


if __name__ == "__main__":
    main()
