"""The one fair, reproducible generator behind every roll, deal and spin."""

import hmac
from collections.abc import Iterator
from itertools import count

KEY_BYTES = 32


class Stream:
    """The bytes of HMAC-SHA256(key, "label:0"), then of "label:1", and so on."""

    def __init__(self, key: bytes, label: str) -> None:
        if len(key) != KEY_BYTES:
            raise ValueError(f"A key is {KEY_BYTES} bytes, not {len(key)}.")
        self._bytes: Iterator[int] = (
            byte
            for block in count()
            for byte in hmac.digest(key, f"{label}:{block}".encode(), "sha256")
        )

    def below(self, n: int) -> int:
        """A number from 0 to n - 1. Bytes that would favour the low numbers are skipped."""
        if not 1 <= n <= 256:
            raise ValueError(f"One byte chooses among 1 to 256 things, not {n}.")
        limit = 256 - 256 % n
        while (byte := next(self._bytes)) >= limit:
            pass
        return byte % n


def roll(key: bytes, dice: int) -> list[int]:
    """A quick roll."""
    stream = Stream(key, "roll")
    return [1 + stream.below(6) for _ in range(dice)]
