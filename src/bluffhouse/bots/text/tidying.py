"""Takes the wrapping off a reply: hidden reasoning, JSON, tags and markdown."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bluffhouse.bots.text.spelling import MARKS

# Only so much of a reply's end is read.
_LONGEST = 20_000
_OBJECT = re.compile(r'\{\s*"')
_THOUGHT = "(?:think|thinking|thought|reasoning|analysis)"
# A JSON answer's fields, in the order in which they are said.
_FIELDS = (
    *("move", "answer", "decision", "choice", "do", "action", "type"),
    *("bid", "play", "vote", "call", "challenge", "pass"),
    *("count", "quantity", "face", "value", "face value", "cards", "for", "side", "kind"),
    *("strong", *MARKS),
)


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any field that it gives twice kept twice."""


def sentences(text: str) -> list[str]:
    """In lower case. An answer that was marked in any way begins with "move:"."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("_", " ")
    # A server may leave out the opening tag, and a reply may be cut off before the closing one.
    text = re.split(rf"</{_THOUGHT}>", text)[-1]
    text = re.split(rf"<{_THOUGHT}>", text)[0]
    if len(text) > _LONGEST:
        text = re.split(r"\n|\. |$", text[-_LONGEST:], maxsplit=1)[-1]
    text = "".join(_without_json(text))
    text = re.sub(r"<(?:answer|move|action)>|\\boxed", "\nmove: ", text)
    text = re.sub(r"</\w+>|```\w*\n", "\n", text)
    text = re.sub(r"(?<=\d) ?(?:\*|\\times) ?(?=\d)", " x ", text)
    text = re.sub(r"\\text\w*|[*`\"“”‘#<>$~{}\[\]]|(?<!\w)'|'(?!\w)", " ", text)
    text = "".join(" " if _is_ornament(char) else char for char in text)
    lines = (" ".join(line.split()).removeprefix("- ") for line in text.splitlines())
    text = re.sub(r" (?=[,:.!?])", "", "\n".join(filter(None, lines)))
    text = re.sub(r"(?<=bid)[\s,:(]+count ?[:=] ?(\d+)[\s,]+face ?[:=] ?", r" \1 ", text)
    # What a heading announces may stand on the next line.
    text = re.sub(r"(?m)(:|^(?:final |my )*(?:move|answer|decision))\n", r"\1: ", text)
    parts = re.split(r"\n|[.!]+(?: |$)|(?<=\?) ", text.replace("::", ":"), flags=re.MULTILINE)
    return [part.strip(" .!") for part in parts if part.strip(" .!")]


def _is_ornament(char: str) -> bool:
    return unicodedata.category(char) in {"So", "Cf", "Mn"} and not "⚀" <= char <= "⚅"


def _without_json(text: str) -> Iterator[str]:
    decoder, done, end = json.JSONDecoder(object_pairs_hook=_Pairs), 0, 0
    while brace := _OBJECT.search(text, end):
        try:
            fields, end = decoder.raw_decode(text, brace.start())
            words = " ".join(_said(fields))
        except json.JSONDecodeError as error:
            end = error.pos
            continue
        except (ValueError, RecursionError):
            break
        # {"do": "bid", "bid": "3 fours"} says its verb twice.
        words = re.sub(r"^([a-z]+)(?: \1\b)+", r"\1", words)
        yield f"{text[done : brace.start()]}\nmove: {words or '?'}\n"
        done = end
    yield text[done:]


def _said(value: object) -> Iterator[str]:
    if isinstance(value, _Pairs):
        known = [pair for pair in value if pair[0] in _FIELDS]
        for name, inner in sorted(known, key=lambda pair: _FIELDS.index(pair[0])):
            if inner is True:
                yield name
            elif inner is not None and inner is not False:
                yield from _said(inner)
    elif isinstance(value, list):
        yield ", ".join(" ".join(_said(each)) for each in value)
    else:
        yield str(value)
