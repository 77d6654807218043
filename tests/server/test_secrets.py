"""No route, log line, metric or error shows a live hand, vote, seed or token."""

import json
import logging
import re
from base64 import b64encode

from bluffhouse.server.telemetry import JsonLines
from bluffhouse.table.codes import token_hash
from tests.server.probes import held_challenge, log_lines, metrics


def own_metrics(server):
    return {name: value for name, value in metrics(server).items() if name.startswith("bluff")}


def test_an_outsider_finds_no_secret_anywhere(serve):
    server = serve("--log-level", "info")
    code, (ann, bo) = held_challenge(server)
    game_id, watcher = ann.view["game_id"], server.open(code)
    watcher.send("hello", full=True)
    for frame in [
        {"type": "hello", "token": [ann.token]},
        {"type": "move", "id": "1", "turn": 3, "move": {"do": "challenge"}},
        {"type": "abandon", "id": "2"},
    ]:
        watcher.connection.send(json.dumps(frame))
    watcher.sync()
    outside = [json.dumps(watcher.frames), server.banner]
    table, game = f"/api/tables/{code}", f"/api/games/{game_id}"
    for path in [
        *(table + part for part in ("", "/qr.svg", "/seats", f"/socket?token={ann.token}")),
        *(game + part for part in ("", "/story", "/review")),
        *("/api/health", "/metrics", f"/api/games/{ann.token}"),
    ]:
        with server.fetch(path) as reply:
            outside.append(f"{reply.headers}{reply.read().decode()}")
    outside.append(str(server.call(f"{table}/seats", {"name": "", "token": f"{ann.token}!"})))
    outside = "\n".join([*outside, server.log()])

    # The True Suit and the wheel's totals are public. No other card or side has cause to appear.
    words = re.sub(r'"suit": "\w+"|"(balloons|bombs)"', "", outside)
    assert not re.findall("hearts|spades|royal|joker|bomb|balloon", words)
    ann.ask("abandon")
    seed = server.call(game)[1]["fair"]["seed"]
    tokens = [ann.token, bo.token]
    for secret in [
        seed,
        b64encode(bytes.fromhex(seed)).decode(),
        *tokens,
        *map(token_hash, tokens),
    ]:
        assert secret not in outside
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert token_hash(ann.token).encode() in stored
    assert not any(token.encode() in stored for token in tokens)


def test_metrics_and_logs_do_not_tell_of_a_held_challenge(serve):
    server, before = serve("--log-level", "info"), []
    _, (_, bo) = held_challenge(server, lambda: before.extend([own_metrics(server), server.log()]))
    assert bo.move("pass") == "challenge_held"
    assert [own_metrics(server), server.log()] == before
    assert (before[0]["bluffhouse_tables"], before[0]["bluffhouse_sockets"]) == (1, 2)
    assert [line["event"] for line in log_lines(server)] == ["serving", "table_created"]


def test_a_token_in_the_url_is_not_accepted(server):
    code, token = server.create()
    client = server.open(f"{code}/socket?token={token}&rest=")
    client.send("hello")
    assert (client.receive()["me"], client.view["host"]) == (None, False)


def test_a_fault_is_logged_by_its_place_and_never_its_words():
    for message, arguments in [
        ("Failed on %s", ("SECRET",)),
        ("Exception in callback send(b'SECRET')\nhandle: SECRET", ()),
        ("Task exception was never retrieved\nfuture: <Task SECRET>", ()),
    ]:
        try:
            raise ValueError("SECRET")
        except ValueError as error:
            record = logging.LogRecord(
                "x", 40, "", 0, message, arguments, (ValueError, error, None)
            )
        line = JsonLines().format(record)
        assert "SECRET" not in line
        assert (json.loads(line)["error"], __file__ in line) == ("ValueError", True)
