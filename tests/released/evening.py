"""One evening of two games, played through the real hall and sessions on a virtual clock.

No bot moves in it and no step counts on the length of a pause, so those are free to change.
"""

import asyncio
import json
from hashlib import sha256
from itertools import count
from random import Random

from bluffhouse.server.config import Limits
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.server.rooms.session import Session
from bluffhouse.table.codes import token_hash
from bluffhouse.table.settings import Settings
from tests.simulation.loop import VirtualLoop

PLAYERS = ("Ann", "Bo", "Cy")
# A release promises that it rises, not by how much.
UNPINNED = ("version",)


class FixedChance(Random):
    """The same seeds, ids and codes, however many other numbers are drawn in between."""

    def __init__(self):
        super().__init__(0)
        self._drawn = {}

    def randbytes(self, size):
        return sha256(b"%d" % next(self._drawn.setdefault(size, count()))).digest()[:size]

    def choices(self, options, *_, k=1):
        return options[:k]

    def choice(self, options):
        return options[0]


class Memory:
    def __init__(self):
        self.log, self.records = [], {}

    async def count_tables(self):
        return 0

    async def create(self, write):
        await self.append(write)
        return True

    async def append(self, write):
        self.log = [*([] if write.is_snapshot else self.log), (write.sequence, write.body)]
        self.records.update(write.records)

    async def load(self, code):
        return self.log


class Screen:
    def __init__(self, room):
        self.session, self.frames, self.view = Session(room, self, Limits()), [], None

    def send(self, *frames):
        for frame in map(json.loads, frames):
            if frame["type"] == "view":
                self.view = frame
                frame = {key: value for key, value in frame.items() if key not in UNPINNED}
                frame["showdown"] = frame["showdown"] and {"stage": frame["showdown"]["stage"]}
            frame.pop("message", None)
            self.frames.append(frame)

    def close(self, code):
        pass


class Evening:
    def __init__(self, game):
        self.game, self.store, self.screens = game, Memory(), {}
        # What was done, and the frames that each screen then got.
        self.steps = []
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(self._play())
        self.records = [json.loads(record) for record in self.store.records.values()]

    @property
    def view(self):
        return self.screens["TV"].view

    async def _play(self):
        hall = Hall(self.store, Limits(), FixedChance())
        code, creator = await hall.create(Settings(self.game, players=3))
        self.room = await hall.room(code)
        await self._arrive("TV", None)
        for name in (*PLAYERS, "Di"):
            token = creator if name == "Ann" else name
            await self.room.join(token_hash(token), name, None)
            await self._arrive(name, token)
        await self._lobby()
        await self._game()
        await self._start()
        await self._vote(*(name for name in self.view["names"]))
        await self._send("Ann", "abandon")
        await self._send("Ann", "lobby")
        await self._send("Ann", "configure", players=4)
        await self._send("Di", "leave")
        await self._send("Ann", "add_bot", bot="novice")
        bot = self.view["people"][-1]["id"]
        await self._send("Ann", "choose_bot", person=bot, bot="random")
        await self._send("Ann", "remove", person=bot)
        await hall.stop()

    async def _lobby(self):
        await self._send("Bo", "start")
        await self._send("Bo", "character", character="boar")
        await self._send("Cy", "emote", emote="cheers")
        await self._send("TV", "ping")
        await self._send("Ann", "configure", options={"health": 9})
        await self._send("Ann", "configure", options={"health": 2})
        await self._send("Ann", "lock", locked=True)
        await self._send("Ann", "hide_code", hidden=True)

    async def _game(self):
        await self._start()
        rounds = [self._slow_round, self._strong_round, self._forced_round]
        while self.view["phase"] != "over":
            await (rounds.pop(0) if rounds else self._strong_round)()
            await self._wait(lambda view: view["phase"] in ("vote", "over"))

    async def _slow_round(self):
        """A vote and a turn run out, the host pauses, and a challenge comes early."""
        await self._vote("Ann", "Bo")
        await self._move("Ann", do="vote", **{"for": "balloon"})
        await self._wait(lambda view: view["to_move"] == [0])
        await self._wait(lambda view: view["to_move"] == [1])
        await self._send("Ann", "pause", paused=True)
        await self._claim()
        await self._send("Ann", "pause", paused=False)
        await self._wait(lambda view: view["strong_ms_left"] is None)
        await self._move("Bo", do="pass")
        await self._claim()
        await self._move("Ann", do="challenge", strong=True)
        await self._move("Cy", do="challenge")

    async def _strong_round(self):
        await self._vote(*self._to_move())
        await self._claim()
        await self._claim()
        await self._move(*self._to_move(), do="challenge", strong=True)

    async def _forced_round(self):
        await self._vote(*self._to_move())
        while not self.view["forced"]:
            await self._claim(most=True)

    async def _arrive(self, name, token):
        self.screens[name] = Screen(self.room)
        await self._send(name, "hello", token=token, full=name == "Ann")

    async def _start(self):
        for number, name in enumerate((*PLAYERS, "Di"), 4):
            await self._send(name, "salt", commitment=self.view["commitment"], salt=f"{number:032}")
        await self._send("Ann", "start")

    async def _vote(self, *names):
        for name in names:
            await self._move(name, do="vote", **{"for": "bomb"})

    async def _claim(self, most=False):
        [name] = self._to_move()
        if self.game == "cards":
            await self._move(name, do="play", cards=self.screens[name].view["hand"][: 2 + most])
        elif most:
            await self._move(name, do="bid", count=sum(self.view["hand_sizes"]), face=6)
        else:
            await self._move(name, do="bid", count=len(self.view["bids"]) + 2, face=4)

    def _to_move(self):
        return [self.view["names"][seat] for seat in self.view["to_move"]]

    async def _move(self, name, **move):
        await self._send(name, "move", turn=self.view["turn"], move=move)

    async def _send(self, name, kind, **fields):
        frame = {"type": kind, "id": str(len(self.steps)), **fields}
        await self.screens[name].session.receive(json.dumps(frame).encode())
        self._note({"from": name, "sends": frame})

    async def _wait(self, wanted):
        while not wanted(self.view):
            await asyncio.sleep(0.001)
        self._note({"waits": True})

    def _note(self, step):
        got = {name: screen.frames for name, screen in self.screens.items() if screen.frames}
        self.steps.append(step | {"got": got})
        for screen in self.screens.values():
            screen.frames = []


def packed(steps):
    """Each view as what has changed since that screen's last, which keeps the file short."""
    return _each_view(steps, lambda last, view: (view, _changes(last, view)))


def unpacked(steps):
    return _each_view(steps, lambda last, changes: (last | changes, last | changes))


def _changes(last, view):
    return {key: it for key, it in view.items() if key == "type" or last.get(key, ...) != it}


def _each_view(steps, convert):
    latest = {}

    def converted(name, frame):
        if frame["type"] == "view":
            latest[name], frame = convert(latest.get(name, {}), frame)
        return frame

    return [
        step | {"got": {to: [converted(to, it) for it in got] for to, got in step["got"].items()}}
        for step in steps
    ]
