"""Reads what clients send, within the limits."""

from typing import TypeVar

import msgspec

from bluffhouse.refusal import Refused

T = TypeVar("T")


def read_json(data: bytes, decoder: msgspec.json.Decoder[T], most_bytes: int, brackets: int) -> T:
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    # Counting brackets bounds the nesting before anything is parsed.
    if data.count(b"[") + data.count(b"{") > brackets:
        raise Refused("too_large", f"A message may open at most {brackets} brackets.")
    try:
        return decoder.decode(data)
    except ValueError as error:
        raise Refused("bad_request", f"That message cannot be read: {error}.") from None


def too_large(most_bytes: int) -> Refused:
    return Refused("too_large", f"A message may have at most {most_bytes} bytes.")


class _HasId(msgspec.Struct):
    id: str


def id_in(data: bytes) -> str | None:
    """The id of a frame that is being refused, if that much of it can be read."""
    try:
        return msgspec.json.decode(data, type=_HasId).id[:128]
    except (ValueError, RecursionError):
        return None
