"""A server's right to its tables: one row, which it renews and others may revoke once it ends.

Only the database's clock says when a lease has ended. A server's own clocks just make it stop
trusting the lease a little sooner.
"""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from bluffhouse.store.base import Contact, StoreFailed
from bluffhouse.store.migrations import SCHEMA_VERSION
from bluffhouse.store.postgres_database import Connections

LEASE_SECONDS = 5
TRUSTED_SECONDS = 4.5
RENEW_SECONDS = 1

_ENDS = f"clock_timestamp() + interval '{LEASE_SECONDS} seconds'"
# The database refuses this once it has been upgraded past our schema.
_TAKE = f"""
INSERT INTO servers (lease_ends, url, secret, fingerprint, version)
VALUES ({_ENDS}, $1, $2, $3, {SCHEMA_VERSION}) RETURNING id
"""
_RENEW = f"UPDATE servers SET lease_ends = {_ENDS} WHERE id = $1 RETURNING id"
_LIVE = "SELECT id FROM servers WHERE id = ANY($1) AND lease_ends > clock_timestamp()"
# A renewal and this need the same row, so either one comes wholly first.
REVOKE_ENDED = "DELETE FROM servers WHERE lease_ends <= clock_timestamp()"


class Lease:
    def __init__(self, url: str, contact: Contact) -> None:
        self.contact = contact
        # Called when the server's tables may have become another's.
        self.on_lapse: list[Callable[[], None]] = []
        # Its own connection, so that a busy server is not taken for a dead one.
        self._db = Connections(url, 1)
        self._id: int | None = None
        self._trusted_until: tuple[float, float] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._renewing = asyncio.Lock()
        self._given_up = False
        self._keeper = asyncio.create_task(self._keep())

    def check(self) -> int | None:
        """This server's id while its lease surely holds. Otherwise lets go of its tables."""
        if self._trusted_until:
            steady, wall = self._trusted_until
            # The steady clock stands still while a machine is suspended.
            if time.monotonic() < steady and time.time() < wall:
                return self._id
            self._lapse()
        return None

    async def hold(self) -> int:
        """This server's id, after a renewal if one is needed."""
        if not self.check():
            await self._renew(unless_held=True)
        if not (server := self.check()):
            raise StoreFailed("NoLease")
        return server

    async def ended(self, servers: Collection[int]) -> set[int]:
        """Those of these servers whose leases have ended."""
        return set(servers) - {server for (server,) in await self._db.run(_LIVE, list(servers))}

    async def give_up(self) -> None:
        """Frees all this server's tables at once, and for good."""
        async with self._renewing:
            self._keeper.cancel()
            self._given_up = True
            self._lapse()
            with suppress(StoreFailed):
                if server := self._id:
                    self._id = None
                    await self._db.run("DELETE FROM servers WHERE id = $1", server)
            self._db.close()

    async def _keep(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(StoreFailed):
                await self._renew()

    async def _renew(self, unless_held: bool = False) -> None:
        if unless_held and self._renewing.locked():
            # One try serves all who wait, or they would queue for a database that hangs.
            async with self._renewing:
                return
        async with self._renewing:
            if self._given_up:
                return
            until = time.monotonic() + TRUSTED_SECONDS, time.time() + TRUSTED_SECONDS
            if not (self._id and await self._db.run(_RENEW, self._id)):
                self._lapse()
                me = self.contact
                [(self._id,)] = await self._db.run(_TAKE, me.url, me.secret, me.fingerprint)
            self._trusted_until = until
            if self._alarm:
                self._alarm.cancel()
            left = until[0] - time.monotonic()
            self._alarm = asyncio.get_running_loop().call_later(left, self._lapse)

    def _lapse(self) -> None:
        self._trusted_until = None
        for let_go in self.on_lapse:
            let_go()
