"""A store in memory that is slow, fails and leaves writes in doubt, as the seed has it."""

import asyncio

from bluffhouse.store import LostTable, StoreFailed
from tests.simulation.loop import now


class Disk:
    """What survives a crash: one table's log, and the records."""

    def __init__(self, rng, slowest, audit):
        self.rng, self.slowest, self.audit = rng, slowest, audit
        self.log, self.records = [], {}
        self.failing_until = 0
        # Faults that wait for the next write. Each is called with "before" and then "after" it.
        self.traps = []

    async def work(self):
        if self.slowest:
            await asyncio.sleep(self.slowest * self.rng.random() ** 3)

    def land(self, write):
        if self.log and write.sequence != self.log[-1][0] + 1:
            self.audit.fail("a write does not follow the one before it")
        earlier = [] if write.is_snapshot else self.log
        self.log = [*earlier, (write.sequence, write.body)]
        self.records.update(write.records)
        self.audit.stored(write)


class DiskStore:
    """One server's hold on the disk. Once that server is dead, nothing gets through."""

    def __init__(self, disk):
        self.disk, self.dead = disk, False

    async def _reach(self):
        await self.disk.work()
        self._check_alive()
        if now() < self.disk.failing_until:
            raise StoreFailed("simulated")

    def _check_alive(self):
        if self.dead:
            raise LostTable

    async def append(self, write):
        await self._reach()
        trap = self.disk.traps.pop() if self.disk.traps else lambda moment: None
        trap("before")
        self.disk.land(write)
        await self.disk.work()
        trap("after")
        self._check_alive()

    async def create(self, write):
        self.disk.land(write)
        return True

    async def load(self, code):
        await self._reach()
        return self.disk.log

    async def delete(self, code):
        await self._reach()
        self.disk.log = []

    async def count_tables(self):
        return 0

    async def idle_tables(self, before):
        return [self.disk.audit.ledger.code] if self.disk.log else []
