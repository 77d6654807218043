"""An event loop that never sleeps: its clock jumps to the next timer."""

import asyncio
import heapq
from itertools import count


class _Timer(asyncio.TimerHandle):
    """Timers for one moment run in the order they were set, whatever others there are."""

    __slots__ = ("rank",)

    def __lt__(self, other):
        return self.rank < other.rank


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self.now, self._timers_set = 1000.0, count()
        self._selector = self

    def time(self):
        return self.now

    def call_at(self, when, callback, *args, context=None):
        timer = _Timer(when, callback, args, self, context)
        timer.rank, timer._scheduled = (when, next(self._timers_set)), True
        heapq.heappush(self._scheduled, timer)
        return timer

    def select(self, timeout):
        assert timeout is not None, "Everything is waiting, and no timer is set."
        self.now += timeout
        return ()

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


def now():
    return asyncio.get_running_loop().time()


def later(seconds, action, *arguments):
    asyncio.get_running_loop().call_later(seconds, action, *arguments)
