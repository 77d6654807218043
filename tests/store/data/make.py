"""Leaves a store of today's schema here, for later versions to open.

python -m tests.store.data.make. Once a version is released, its two files must never change.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from bluffhouse.store.sqlite_file import SCHEMA_VERSION, back_up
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

    yield "held", *held_challenge(server)


def main():
    name, tables = Path(__file__).with_name(f"schema-{SCHEMA_VERSION}"), {}
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder) / "data")) as server:
        for label, code, sockets in live_tables(server):
            views = {each.token: {key: each.sync()[key] for key in FIELDS} for each in sockets}
            tables[label] = {"code": code, "views": views}
        back_up(server.data, name.with_suffix(".sqlite3"))
    name.with_suffix(".json").write_text(json.dumps(tables, indent=1) + "\n")


if __name__ == "__main__":
    main()
