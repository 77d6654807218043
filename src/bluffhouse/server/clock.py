"""The server's one clock, which is the event loop's, and allowances that refill by it."""

import asyncio


def now_ms() -> int:
    return round(asyncio.get_running_loop().time() * 1000)


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_burst", "_left", "_per_ms")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_ms = burst, per_second / 1000
        self._left, self._at = float(burst), now_ms()

    def left(self) -> float:
        now = now_ms()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_ms)
        self._at = now
        return self._left

    def spend(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def refund(self) -> None:
        self._left += 1

    def is_full(self) -> bool:
        return self.left() >= self._burst
