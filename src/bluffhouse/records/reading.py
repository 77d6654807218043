"""Finds the records in a stream of bytes, however an editor or a shell has saved them."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from typing import Any

_BETWEEN_RECORDS = re.compile(r"[\s\ufeff]*")
_ALL_BUT_BRACES = re.compile(r'(?:[^"{}]++|"(?:[^"\\\n]++|\\.)*+"?)++')
_BYTES_THAT_SHOW_THE_ENCODING = 4


class Unreadable(Exception):
    """The input is not JSON objects, so it holds no record to accept or refuse."""


def read_objects(chunks: Iterable[bytes]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each JSON object and the line it starts on, as soon as its last line has come."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    text, line, unfinished = "", 1, None
    for lines in _worth_parsing(_whole_lines(chunks)):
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


def _worth_parsing(pieces: Iterable[str]) -> Iterator[str]:
    """Holds back the middle of a long record, or each piece would have it all parsed again."""
    held: list[str] = []
    depth = 0
    for piece in pieces:
        held.append(piece)
        steps = (1 if brace == "{" else -1 for brace in _ALL_BUT_BRACES.sub("", piece))
        depths = list(accumulate(steps, initial=depth))
        depth = depths[-1]
        if min(depths) <= 0:
            yield "".join(held)
            held.clear()
    yield "".join(held)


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
    rest: list[str] = []
    try:
        for chunk in chain([head], chunks):
            lines, newline, begun = decoder.decode(chunk).rpartition("\n")
            if newline:
                yield "".join([*rest, lines, newline])
                rest.clear()
            rest.append(begun)
        yield "".join([*rest, decoder.decode(b"", final=True)])
    except UnicodeError:
        raise Unreadable("not UTF-8 or UTF-16 text; save it as UTF-8") from None
