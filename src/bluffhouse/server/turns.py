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
    async def take(self, party: Hashable) -> AsyncIterator[None]:
        # Only the head of each party's queue waits for the shared lock.
        async with self._queues.setdefault(party, asyncio.Lock()), self._shared:
            yield
