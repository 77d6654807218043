"""Names in any script: kept as typed, unless nobody could see them or tell them apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import regex
from confusable_homoglyphs.confusables import confusables_data

from bluffhouse.refusal import Refused

LONGEST_NAME = 24
# Enough for a family emoji or a flag, too few for a tower of accents.
_MOST_CODE_POINTS_EACH = 12

_CHARACTER = regex.compile(r"\X")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
_DIRECTION_CONTROL = regex.compile(r"\p{Bidi_Control}")
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001D159\uFFFC]")
_ONLY_MARKS = regex.compile(r"\p{M}*")
# It only stretches the join between two Arabic letters.
_TATWEEL = "\u0640"
# The library wraps each right-to-left character in this.
_LEFT_TO_RIGHT_MARK = "\u200e"


def clean_name(typed: str) -> str:
    name = " ".join(_DIRECTION_CONTROL.sub("", unicodedata.normalize("NFC", typed)).split())
    if _CONTROL.search(name):
        raise Refused("bad_name", "A name cannot hold control characters.")
    if _ONLY_MARKS.fullmatch(_INVISIBLE.sub("", name)):
        raise Refused("blank_name", "Type a name that others can see.")
    characters = _CHARACTER.findall(name)
    if len(characters) > LONGEST_NAME or max(map(len, characters)) > _MOST_CODE_POINTS_EACH:
        raise Refused("long_name", f"A name has at most {LONGEST_NAME} characters.")
    return name


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = {look for other in others for look in _looks(other)}
    candidate, numbers = name, count(2)
    while not taken.isdisjoint(_looks(candidate)):
        candidate = f"{name} {next(numbers)}"
    return candidate


@lru_cache(maxsize=256)
def _looks(name: str) -> tuple[str, str]:
    # Fold case both first and last: some letters of other scripts pass for ours only as capitals.
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name)).replace(_TATWEEL, "")
    return _skeleton(plain.casefold()), _skeleton(_skeleton(plain).casefold())


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, text))


def _prototype(char: str) -> str:
    """The data links each look-alike to its prototype, and the prototype to all of them."""
    likes = _look_alikes(char)
    if len(likes) != 1:
        return char
    like = likes[0]
    is_prototype = len(like) > 1 or len(_look_alikes(like)) > 1 or like < char
    return like if is_prototype else char


def _look_alikes(char: str) -> list[str]:
    wrapped = f"{_LEFT_TO_RIGHT_MARK}{char}{_LEFT_TO_RIGHT_MARK}"
    likes = confusables_data.get(char) or confusables_data.get(wrapped, ())
    return [like["c"].strip(_LEFT_TO_RIGHT_MARK) for like in likes]
