"""A table on a clock of its own, driven as the server drives it. A person's token is their name."""

from itertools import count
from random import Random
from unittest.mock import patch

import msgspec

from bluffhouse import Refused
from bluffhouse.records import read_move
from bluffhouse.table import play, requests
from bluffhouse.table.clock import wind
from bluffhouse.table.messages import TableRequest
from bluffhouse.table.schedule import catch_up
from bluffhouse.table.settings import Settings
from bluffhouse.table.table import Table
from bluffhouse.table.views import ViewFrames
from tests.serving import quickest_move

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Evening:
    def __init__(self, game="sifter", pace="standard", people=2, players=None, health=3):
        settings = Settings(game, pace, players or min(people, 4), {"health": health})
        self.now, self.log, self.records, self.ids = 0, [], {}, count()
        self.frames = ViewFrames()
        self._keep(Table.create("BCDF", settings, "creator", Random(1), self.now))
        for name in NAMES[:people]:
            self.join(name)

    def _keep(self, table):
        if write := table.take_write():
            self.log = [*([] if write.is_snapshot else self.log), (write.sequence, write.body)]
            self.records |= write.records
        self.table = table

    def step(self, change=lambda table: None):
        """The refusal's code, if there is one."""
        table = self.table.at(self.now)
        catch_up(table)
        self._keep(table)
        table = table.at(self.now)
        try:
            change(table)
        except Refused as refusal:
            return refusal.code
        catch_up(table)
        self._keep(table)
        return None

    def wait(self, ms):
        end = self.now + ms
        self.step()
        while True:
            self.now = min(end, self.table.due_at, self.table.bot_at or end)
            self.step()
            if self.table.bot_at is not None and self.table.bot_at <= self.now:
                self.step(play.bot_moves)
            elif self.now == end:
                return self

    def restart(self):
        connected = self.table.connected
        self.table = Table.restore("BCDF", self.log, Random(2), self.now)
        self.table.connected, self.frames = connected, ViewFrames()
        wind(self.table)
        self.step()

    def join(self, name, token=None):
        self.connect(token or name)
        return self.step(lambda table: requests.join(table, token or name, name))

    def connect(self, who):
        self.table.connected |= {who}
        self.step(lambda table: requests.greet(table, who))

    def disconnect(self, who):
        self.table.connected -= {who}
        self.step()

    def ask(self, who, kind, **fields):
        request = msgspec.convert({"type": kind, **fields}, TableRequest)
        return self.step(lambda table: requests.handle(table, who, request))

    def move(self, who, do, *, id=None, turn=None, **fields):
        turn, move = turn or self.view()["turn"], {"do": do, **fields}
        return self.ask(who, "move", id=id or str(next(self.ids)), turn=turn, move=move)

    def bots_choosing(self, move):
        return patch.object(play, "choose", lambda *_: read_move(move))

    def view(self, who=None):
        table = self.table.at(self.now)
        return msgspec.json.decode(self.frames.public(table) + self.frames.private(table, who))

    def person(self, name):
        return next(person for person in self.view()["people"] if person["name"] == name)

    def queue(self):
        return [self.table.company.people[person].name for person in self.view()["queue"]]

    def start(self):
        assert self.ask("creator", "start") is None
        return self.wait(1000)

    def vote(self):
        for name in NAMES:
            if "vote" in self.view(name)["can"]:
                assert self.move(name, "vote", **{"for": "balloon"}) is None
        return self

    def claim(self):
        """Starts a game, and has Ann open it. It is then the first moment of Bo's turn."""
        self.start().vote()
        assert self.move("Ann", **quickest_move(self.view("Ann"))) is None
        return self

    def play_until(self, wanted):
        for _ in range(5000):
            if wanted(self.view()):
                return self
            here = [name for name in NAMES if name in self.table.connected]
            movers = [name for name in here if self.view(name)["can"]]
            if movers:
                assert self.move(movers[0], **quickest_move(self.view(movers[0]))) is None
            else:
                self.wait(500)
        raise AssertionError("it never happened")

    def finish(self):
        return self.play_until(lambda view: view["phase"] == "over")
