"""A real server in a process of its own, and a real client for it."""

import itertools
import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import suppress

from websockets.sync.client import connect

PATIENCE = 60


class Server:
    """`bluffhouse serve` on loopback. `prefix` is a command to run it under, such as strace."""

    def __init__(self, data, *flags, env=None, prefix=(), port=0):
        self.data, self.flags, self.env, self.prefix, self.port = data, flags, env, prefix, port
        self.log_path = data.with_name(f"{data.name}-{id(self)}.log")
        self.sockets = []
        self.start()

    def start(self):
        """Again on the same port and data, after `kill` or `stop`."""
        command = [*self.prefix, sys.executable, "-m", "bluffhouse", "serve", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data", str(self.data), *map(str, self.flags)]
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env=os.environ | (self.env or {}),
            )
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl+C" in line:
                break
        else:
            raise RuntimeError(f"The server did not start: {self.log()}")
        *_, found = re.finditer(r"https?://127\.0\.0\.1:(\d+)", self.banner)
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        return self._wait()

    def stop(self):
        self.process.terminate()
        return self._wait()

    def _wait(self):
        self.process.stdout.close()
        return self.process.wait(PATIENCE)

    def close(self):
        self.kill()
        for socket in self.sockets:
            socket.close()

    def log(self):
        return self.log_path.read_text()

    def fetch(self, path, body=None, headers=None):
        """The reply, whatever its status. With a body, it is a POST."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers or {})
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request, timeout=PATIENCE
            )
        except urllib.error.HTTPError as error:
            return error

    def call(self, path, body=None, headers=None):
        """The status and the JSON."""
        with self.fetch(path, body, headers) as reply:
            return reply.status, json.load(reply)

    def create(self, game="sifter", **settings):
        """A new table's code and its creator's token."""
        status, made = self.call("/api/tables", {"game": game, **settings})
        assert status == 201, made
        return made["code"], made["token"]

    def join(self, code, name, **extras):
        status, joined = self.call(f"/api/tables/{code}/seats", {"name": name, **extras})
        assert status == 201, joined
        return joined["token"]

    def open(self, code, **options):
        """A socket that has not said hello."""
        url = f"ws{self.url.removeprefix('http')}/api/tables/{code}/socket"
        defaults = {"legacy": True, "proxy": None, "max_queue": None, "close_timeout": 0.1}
        self.sockets.append(Socket(connect(url, **defaults | options)))
        return self.sockets[-1]

    def connect(self, code, token=None, **hello):
        """A socket that has its first view."""
        socket = self.open(code)
        socket.send("hello", token=token, **hello)
        socket.until_view()
        return socket

    def start_game(self, game="sifter", people=2, **settings):
        """The code, and each person's socket by seat, at the first vote."""
        code, _ = self.create(game, **{"pace": "instant", "players": people} | settings)
        tokens = [self.join(code, name) for name in ("Ann", "Bo", "Cy", "Di")[:people]]
        sockets = [self.connect(code, token) for token in tokens]
        for seat, (socket, token) in enumerate(zip(sockets, tokens, strict=True)):
            socket.token = token
            socket.ask("salt", commitment=socket.view["commitment"], salt=f"{seat:032x}")
        sockets[0].ask("start")
        for socket in sockets:
            socket.until_view(phase="vote")
        return code, sockets


def timed(**milliseconds):
    """A prefix that runs the server with these waits at every pace."""
    script = f"""
import sys
from msgspec.structs import replace
from bluffhouse.cli import main
from bluffhouse.table.settings import TIMINGS

TIMINGS.update({{pace: replace(it, **{milliseconds}) for pace, it in TIMINGS.items()}})
del sys.argv[1:4]
main()
"""
    return sys.executable, "-c", script


class Socket:
    """`view` is the latest view that has been read, and `frames` is all that has."""

    ids = itertools.count()

    def __init__(self, connection):
        self.connection, self.view, self.frames = connection, None, []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, timeout=PATIENCE):
        frame = json.loads(self.connection.recv(timeout))
        self.frames.append(frame)
        if frame["type"] == "view":
            self.view = frame
        return frame

    def until(self, wanted):
        while not wanted(frame := self.receive()):
            pass
        return frame

    def until_view(self, wanted=lambda view: True, **fields):
        """The latest view, or else the next, that passes and has these fields."""
        while not (self.view and fields.items() <= self.view.items() and wanted(self.view)):
            self.receive()
        return self.view

    def sync(self):
        """Reads all that the server has sent so far."""
        self.send("ping")
        self.until(lambda frame: frame["type"] == "pong")
        return self.view

    def ask(self, kind, **fields):
        """Sends a frame with an id, and returns "ack" or the refusal's code."""
        fields.setdefault("id", f"id{next(self.ids)}")
        self.send(kind, **fields)
        answer = self.until(lambda frame: frame.get("id") == fields["id"])
        return answer.get("code", answer["type"])

    def move(self, do, *, id=None, turn=None, **fields):
        turn = self.sync()["turn"] if turn is None else turn
        named = {} if id is None else {"id": id}
        return self.ask("move", turn=turn, move={"do": do, **fields}, **named)

    def close(self):
        with suppress(Exception):
            self.connection.close()


def quickest_move(view):
    """A legal move that brings the game's end nearer."""
    if "vote" in view["can"]:
        return {"do": "vote", "for": "bomb"}
    if "challenge" in view["can"]:
        return {"do": "challenge", "strong": "strong" in view["can"]}
    if "play" in view["can"]:
        return {"do": "play", "cards": view["hand"][:1]}
    face, count = next(iter(view["legal"].items()))
    return {"do": "bid", "count": count, "face": int(face)}


def play_out(sockets):
    """Plays the people's seats until the game is over, and returns the last view."""
    while sockets[0].sync()["phase"] != "over":
        for socket in sockets:
            if (view := socket.sync())["can"]:
                socket.move(**quickest_move(view), turn=view["turn"])
        with suppress(TimeoutError):
            sockets[0].receive(0.005)
    return sockets[0].view
