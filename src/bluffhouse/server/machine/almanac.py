"""The date by which things expire. What is deleted stays deleted, so it distrusts the clock."""

import time
from collections import deque

TRUSTED_AFTER_SECONDS = 86400


class Almanac:
    """A leap forward counts only once it has lasted a day. A leap back counts at once."""

    def __init__(self) -> None:
        # Readings of the monotonic clock, each with how far the wall clock was ahead of it.
        self._readings: deque[tuple[float, float]] = deque()
        self.now()

    def now(self) -> float:
        steady, readings = time.monotonic(), self._readings
        lead = time.time() - steady
        # Only the least lead of the day matters, so the readings are kept in rising order.
        while readings and readings[-1][1] >= lead:
            readings.pop()
        readings.append((steady, lead))
        while readings[0][0] < steady - TRUSTED_AFTER_SECONDS:
            readings.popleft()
        return steady + readings[0][1]
