"""Finds the records in a stream of bytes, however an editor or a shell has saved them."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

_BETWEEN_RECORDS = re.compile(r"[\s\ufeff]*")
_BYTES_THAT_SHOW_THE_ENCODING = 4


class Unreadable(Exception):
    """The input is not JSON objects, so it holds no record to accept or refuse."""


def read_objects(chunks: Iterable[bytes]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each JSON object and the line it starts on, as soon as its last line has come."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    text, line, unfinished = "", 1, None
    for lines in _whole_lines(chunks):
        text += lines
        position, unfinished = 0, None
        while (start := _skip_blanks(text, position)) < len(text):
            line += text.count("\n", position, start)
            position = start
            try:
                fields, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                where = line + text.count("\n", start, error.pos)
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                if error.pos < len(text.rstrip()):
                    raise Unreadable(f"line {where}: not valid JSON ({cause})") from None
                unfinished = line
                break
            except RecursionError:
                raise Unreadable(f"line {line}: nested too deeply to be a record") from None
            except ValueError as error:
                raise Unreadable(f"line {line}: {error}") from None
            if not isinstance(fields, dict):
                raise Unreadable(f"line {line}: a record is a JSON object, in {{ }}")
            yield line, fields
            line += text.count("\n", start, end)
            position = end
        text = text[position:]
    if unfinished:
        raise Unreadable(f"line {unfinished}: the record is cut short")


def _skip_blanks(text: str, position: int) -> int:
    blanks = _BETWEEN_RECORDS.match(text, position)
    return blanks.end() if blanks else position


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Readers disagree about which of two values wins, so such a record has no one meaning.
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {name!r} is given twice")
        fields[name] = value
    return fields


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text so far, cut only at line ends: no JSON token crosses one."""
    chunks = iter(chunks)
    head = b""
    while len(head) < _BYTES_THAT_SHOW_THE_ENCODING and (chunk := next(chunks, b"")):
        head += chunk
    encoding = json.detect_encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)()
    rest = ""
    try:
        for chunk in chain([head], chunks):
            lines, newline, rest = (rest + decoder.decode(chunk)).rpartition("\n")
            if newline:
                yield lines + newline
        yield rest + decoder.decode(b"", final=True)
    except UnicodeError:
        raise Unreadable("not UTF-8 or UTF-16 text; save it as UTF-8") from None
