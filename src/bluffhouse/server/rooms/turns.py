"""A lock that is fair between parties, however many of one party are waiting."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turns:
    def __init__(self) -> None:
        self._shared = asyncio.Lock()
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, party: Hashable, crowd_rest: float = 0) -> AsyncIterator[None]:
        """One who had to queue behind their own party waits `crowd_rest` seconds more."""
        # A queue lasts only while somebody is in it.
        must_rest = crowd_rest and party in self._queues
        # Only the head of each party's queue waits for the shared lock.
        async with self._queues.setdefault(party, asyncio.Lock()):
            if must_rest:
                await asyncio.sleep(crowd_rest)
            async with self._shared:
                yield
