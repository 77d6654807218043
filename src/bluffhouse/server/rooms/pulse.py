"""Notices that the whole process has stood still, as under a laptop's closed lid."""

import asyncio
import logging
import time
from collections.abc import Callable

from bluffhouse.server import telemetry

BEAT_SECONDS = 0.5
STALL_SECONDS = 3


class Pulse:
    def __init__(self, on_stall: Callable[[], None]) -> None:
        self._on_stall = on_stall
        self._last: tuple[float, float] | None = None

    async def beat(self) -> None:
        self._last = _clocks()
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self.check()

    def check(self) -> None:
        """Call it before judging a deadline: after a stall, any timer may be the first to ring."""
        if self._last:
            (steady, wall), self._last = self._last, _clocks()
            # On Linux and macOS the loop's clock stops while the machine sleeps.
            if (gap := max(self._last[0] - steady, self._last[1] - wall)) > STALL_SECONDS:
                telemetry.log("stalled", logging.WARNING, seconds=round(gap))
                self._on_stall()


def _clocks() -> tuple[float, float]:
    return asyncio.get_running_loop().time(), time.time()
