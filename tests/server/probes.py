"""Ways to look at a running server, and to trouble it."""

import io
import json
import os
import re
import shutil
import socket
import time

import pytest
import segno
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.serving import PATIENCE


def program(name):
    """Its path. Without it the test is skipped, except in CI."""
    if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)
    return result


def limits(**numbers):
    return [flag for name, number in numbers.items() for flag in ("--limit", f"{name}={number}")]


def via_proxy(address):
    return {"X-Forwarded-For": address}


def metrics(server):
    with server.fetch("/metrics") as reply:
        lines = reply.read().decode().splitlines()
    samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
    return {name: float(value) for name, _, value in samples}


def log_lines(server):
    return [json.loads(line) for line in server.log().splitlines()]


def drawn(svg):
    """The dark modules of a QR code."""
    return re.findall(r' d="([^"]*)"', svg)[-1]


def drawing_of(link):
    segno.make_qr(link).save(svg := io.BytesIO(), kind="svg")
    return drawn(svg.getvalue().decode())


def restart(server, *flags):
    server.kill()
    server.flags = flags
    server.start()


def close_code(client):
    """Reads until the server closes the socket."""
    with pytest.raises(ConnectionClosed) as closed:
        client.until(lambda frame: False)
    return closed.value.rcvd and closed.value.rcvd.code


def deaf_client(server, code, token=None):
    """A socket that says hello and never reads: a frozen phone, or one that has gone for good."""
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.settimeout(PATIENCE)
    deaf.connect(("127.0.0.1", server.port))
    deaf.sendall(
        f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert deaf.recv(12) == b"HTTP/1.1 101"
    hello = json.dumps({"type": "hello", "token": token}).encode()
    deaf.sendall(Frame(Opcode.TEXT, hello).serialize(mask=True))
    server.sockets.append(deaf)
    return deaf


def first_turn(server, game="sifter", pace="untimed", **settings):
    """The code and two people's sockets, just after the first deal."""
    code, sockets = server.start_game(game, pace=pace, **settings)
    for each in sockets:
        each.move("vote", **{"for": "bomb"})
    for each in sockets:
        each.until_view(phase="turn")
    return code, sockets


def held_challenge(server, before=lambda: None):
    """The same, once Ann has played a card and Bo's challenge of it is held."""
    code, (ann, bo) = first_turn(server, "cards", "relaxed")
    assert ann.move("play", cards=ann.view["hand"][:1]) == "ack"
    before()
    assert bo.move("challenge", id="held") == "ack"
    assert bo.sync()["held"]
    return code, (ann, bo)
