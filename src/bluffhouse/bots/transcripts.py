"""What a language model was asked and what it replied, for whoever is listening."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import astuple


class Exchange(Struct, kw_only=True):
    """One request, with its retries."""

    at: str
    model: str
    seat: int | None
    round: int
    messages: list[dict[str, str]]
    # Each try that brought no reply.
    errors: list[str] = []
    reply: str | None = None
    reasoning: str | None = None
    tokens: int = 0
    seconds: float = 0
    # The move that was read in the reply, or else why none was.
    move: dict[str, Any] | None = None
    illegal: str | None = None
    # It was the last chance, and a random move follows.
    fallback: bool = False


class Tally(Struct, frozen=True):
    replies: int = 0
    illegal: int = 0
    fallbacks: int = 0
    errors: int = 0
    tokens: int = 0

    @classmethod
    def of(cls, it: Exchange) -> Self:
        replied, illegal = it.reply is not None, it.illegal is not None
        return cls(int(replied), int(illegal), int(it.fallback), len(it.errors), it.tokens)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        return (
            f"replies {self.replies:,}, illegal {self.illegal:,}, moves made at random "
            f"{self.fallbacks:,}, failed requests {self.errors:,}, tokens {self.tokens:,}"
        )


# A bot is given a view and nothing else, so this is how its exchanges reach whoever runs it.
_LISTENER: ContextVar[Callable[[Exchange], None] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Callable[[Exchange], None]) -> Iterator[None]:
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def report(exchange: Exchange) -> None:
    if listener := _LISTENER.get():
        listener(exchange)


def write_down(path: str | Path, exchange: Exchange, **about: object) -> None:
    """One write to the file's end, so that many processes may share it."""
    with Path(path).open("ab", buffering=0) as file:
        file.write(msgspec.json.encode(about | msgspec.to_builtins(exchange)) + b"\n")
