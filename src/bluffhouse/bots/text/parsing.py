"""Finds the one move that a reply commits to.

Each sentence either states a move or is passed over. The firmest statement is the answer, provided
that nothing as firm before it, and nothing at all after it, says otherwise.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bluffhouse.bots.text.phrases import Meanings, alters_a_move, is_bare, read_phrase
from bluffhouse.bots.text.spelling import move_text
from bluffhouse.bots.text.tidying import sentences
from bluffhouse.refusal import Refused
from bluffhouse.rules import ClaimMove, Pass, SeatMove, View


class _Firmness(IntEnum):
    SAID = 0  # "Challenge."
    OWNED = 1  # "I challenge."
    LABELLED = 2  # "Move: challenge"
    FINAL = 3  # "Final answer: challenge"


class _Statement(NamedTuple):
    firmness: _Firmness
    # Empty for a second thought, or for a label on something unreadable.
    meanings: Meanings = frozenset()


_FILLER = (
    r"(?:(?:ok|okay|so|therefore|thus|hence|well|hmm+|alright|sure|then|now|and|but|actually|wait"
    r"|still|anyway|no way|no(?=,)|nope|yes|just|i think|i guess)\b[ ,:]*)*"
)
_LABEL = re.compile(
    rf"{_FILLER}(?:here(?: is|'s) )?(?:(?:my|the) )?(?:(?P<final>final )|best |next |chosen )?"
    r"(?:(?:move|answer|action|decision|choice)(?: ?[:=]| is(?: to)?:?| -) ?"
    r"|(?<=my )(?=(?:bid|play|vote)(?::| is)))+"
)
_OWNED = re.compile(
    rf"(?:^|[,;:—–] ?| - | (?:so|and|but|then|therefore) ){_FILLER}"
    r"(?:i(?:'ll| will| shall| must|(?:'m| am)(?: going to| gonna)?| (?:choose|decide|want|have) to"
    r"|(?:'d| would)(?: like to)?| choose)?|let's|let me) (?:(?:just|now|therefore|go with) )*"
)
_REASON = re.compile(
    r"(?<=\w)[ ,(]+(?:because|since|as|given|which"
    r"|to (?:be|keep|stay|avoid|put|force|test|see|save|maintain|minimi[sz]e))\b.*"
)
_HEDGE = re.compile(
    r"\?|\b(?:if|unless|or|could|might|maybe|perhaps|whether|either|suppose|otherwise|when"
    r"|earlier|previously|already|(?:last|next) (?:round|turn|time))\b"
)
_SECOND_THOUGHT = re.compile(
    r"(?:hmm+,? |but |no, )*(?:no$|(?:or|actually|wait|never mind|scratch that|on second thoughts?"
    r"|just kidding|maybe not)\b)"
    # A raise is announced, though not which.
    r"|.*\b(?:i(?:'ll| will)? raise|raising is (?:best|better|safer))\b"
)


def parse_move(text: str, view: View) -> SeatMove:
    """The legal move that the text names. If it names none or several, `Refused` says so."""
    if view.seat is None or not view.legal:
        raise Refused("not_now", "There is no move to make.")
    parts = sentences(text)
    said = [
        statement
        for at, sentence in enumerate(parts)
        for statement in _statements(sentence, at in (0, len(parts) - 1), view, view.seat)
    ]
    readable = [each for each in said if each.meanings]
    if not readable:
        raise Refused("bad_move", "That does not state a move.")
    if not said[-1].meanings:
        raise Refused("bad_move", "That does not end on one clear move.")
    firmest = max(readable, key=lambda each: each.firmness)
    moves = {move for each in readable[readable.index(firmest) :] for move in each.meanings}
    # To bid or play is also not to challenge.
    if any(isinstance(move, ClaimMove) for move in moves):
        moves -= {Pass(view.seat)}
    if len(moves) > 1:
        raise Refused("bad_move", f"That could mean {' or '.join(sorted(map(_quoted, moves)))}.")
    [move] = moves
    if move not in view.legal:
        raise Refused("bad_move", f"{_quoted(move)} is not a legal move now.")
    return move


def _quoted(move: SeatMove) -> str:
    return f"'{move_text(move)}'"


def _statements(sentence: str, is_outer: bool, view: View, seat: int) -> Iterator[_Statement]:
    if _SECOND_THOUGHT.match(sentence):
        yield _Statement(_Firmness.SAID)
    for firmness, before, words in _openings(sentence):
        words = _REASON.sub("", re.sub(r"^(bid|play|vote) is\b", r"\1", words))
        # In the midst of a reply, "two fours" is more likely a hand than a bid.
        if firmness is _Firmness.SAID and not is_outer and is_bare(words):
            continue
        phrase = None if _HEDGE.search(f"{before} {words}") else read_phrase(words, view, seat)
        if phrase:
            meanings, rest = phrase
            # "Challenge: too risky" weighs a move, and does not make it.
            if firmness is _Firmness.SAID and rest.startswith((":", " -", " –", " —", "—")):
                yield _Statement(firmness)
                return
            yield _Statement(firmness, meanings.union(*_afterthoughts(rest, view, seat)))
            if alters_a_move(rest) or re.search(r"\b(?:no|not|wait|actually|kidding)\W*$", rest):
                yield _Statement(firmness)
            return
        if firmness >= _Firmness.LABELLED:
            yield _Statement(firmness)


def _openings(sentence: str) -> Iterator[tuple[_Firmness, str, str]]:
    """Each place where a move might begin: how firmly, and the words before it and from it."""
    if label := _LABEL.match(sentence):
        words = sentence[label.end() :]
        owned = _OWNED.match(words)
        firmness = _Firmness.FINAL if label["final"] else _Firmness.LABELLED
        yield firmness, "", words[owned.end() :] if owned else words
    for owned in _OWNED.finditer(sentence):
        # "I could raise, but I challenge" has left its doubts behind.
        is_settled = re.search(r"\b(?:but|so|therefore)\b", owned[0])
        yield (
            _Firmness.OWNED,
            "" if is_settled else sentence[: owned.start()],
            sentence[owned.end() :],
        )
    yield _Firmness.SAID, "", re.sub(f"^{_FILLER}", "", sentence)


def _afterthoughts(rest: str, view: View, seat: int) -> Iterator[Meanings]:
    """The moves that later clauses of the same sentence name."""
    for joint in re.finditer(r"[,;:(—–-] ?|\b(?:and|but|then|mean|make (?:it|that)) ", rest):
        words = re.sub(f"^{_FILLER}", "", rest[joint.end() :])
        owned = _OWNED.match(words)
        if phrase := read_phrase(words[owned.end() :] if owned else words, view, seat):
            yield phrase[0]
