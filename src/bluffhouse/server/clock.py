"""The server's one clock, which is the event loop's, and what runs by it."""

import asyncio
from collections.abc import Callable


def now_ms() -> int:
    return round(asyncio.get_running_loop().time() * 1000)


class Alarm:
    """Rings once, at the earliest time asked for. To ring early and be set again is cheaper than
    to be moved at every turn."""

    __slots__ = ("_at", "_timer")

    def __init__(self) -> None:
        self._at = 0
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, at: int, on_ring: Callable[[], None]) -> None:
        if self._timer is None or at < self._at:
            self.cancel()
            self._at = at
            self._timer = asyncio.get_running_loop().call_at(at / 1000, self._ring, on_ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _ring(self, on_ring: Callable[[], None]) -> None:
        self._timer = None
        on_ring()


class NextPass:
    """Makes calls at the loop's next pass, in order. Many cost the loop no more than one."""

    __slots__ = ("_calls",)

    def __init__(self) -> None:
        self._calls: list[Callable[[], None]] = []

    def add(self, call: Callable[[], None]) -> None:
        if not self._calls:
            asyncio.get_running_loop().call_soon(self._make_calls)
        self._calls.append(call)

    def _make_calls(self) -> None:
        calls, self._calls = self._calls, []
        for call in calls:
            call()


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

    def spend(self, cost: float = 1) -> bool:
        """The last spending may leave a debt, so that no cost is too great for the burst."""
        if self.left() < 1:
            return False
        self._left -= cost
        return True

    def charge(self, cost: float) -> None:
        """For what has been done already, and so cannot be refused."""
        self._left = self.left() - cost

    def refund(self) -> None:
        self._left += 1

    def is_full(self) -> bool:
        return self.left() >= self._burst


class Allowances:
    """One for each person, kept only while some of it is spent."""

    __slots__ = ("_burst", "_in_use", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._in_use: dict[int, Allowance] = {}

    def spend(self, person: int, cost: float = 1) -> bool:
        self._in_use = {key: it for key, it in self._in_use.items() if not it.is_full()}
        return self._in_use.setdefault(person, Allowance(self._burst, self._per_second)).spend(cost)
