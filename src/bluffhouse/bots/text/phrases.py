"""The ways of saying one move, such as "three 4s" or "liar". Text comes in lower case."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from typing import cast, get_args

from bluffhouse.bots.text.spelling import MARKS, marks_of
from bluffhouse.rules import Bid, Call, Card, Challenge, Pass, Play, SeatMove, Side, View, Vote
from bluffhouse.rules.catalogue import CALLS
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.odds import terms_of
from bluffhouse.rules.rounds.cards import MOST_PER_PLAY
from bluffhouse.rules.rounds.dice import DiceTerms

Meanings = frozenset[SeatMove]
"""What some words may mean. They name a move only if there is just one."""

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
_NUMBERS |= {"a": 1, "an": 1, "a single": 1, "a pair of": 2, "twenty": 20, "thirty": 30}
_NUMBERS |= {
    f"{tens}{joint}{unit}": _NUMBERS[tens] + _NUMBERS[unit]
    for tens, joint, unit in product(("twenty", "thirty"), " -", _UNITS.split())
} | {"forty": 40}
_FACES = {
    name: face
    for face, word in enumerate(_UNITS.split()[:6], 1)
    for name in (word, str(face), "⚀⚁⚂⚃⚄⚅"[face - 1])
} | {"ace": 1}
_CARDS: dict[str, tuple[Card, ...]] = {
    card.replace("_", " ").removesuffix("s"): (card,) for card in get_args(Card)
} | {"joker": tuple(card for card in get_args(Card) if card.endswith("joker"))}

_NUMBER = rf"\d{{1,3}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))}"
_MARK = "|".join(MARKS)
_COUNT_AND_FACE = (
    rf"(?:at least )?(?P<count>{_NUMBER})(?: ?[x×,] ?| )(?:dice )?(?:of |showing )?(?:face )?"
    rf"(?P<mark>(?:{_MARK}) )?(?P<face>{'|'.join(_FACES)})(?:'?e?s)?"
)
_ONE_KIND = (
    rf"(?:(?:the|my) )?(?:({_NUMBER}) ?(?:[x×] )?)?({'|'.join(_CARDS)})s?(?: cards?)?"
    r"(?: ?[x×] ?(\d))?"
)
_WHOSE = r"(?:the|that|this|your|his|her|their|player \d's)"
_TARGET = (
    rf"(?: (?:on )?(?:it|that|you|him|her|them|player \d|{_WHOSE} (?:(?:last|previous|current"
    rf"|standing) )?(?:bid|play|claim)(?: of (?:{_NUMBER}) \w+)?))?"
)
# A move is followed by nothing, a new clause, or a word that changes nothing.
_END = (
    r"(?:\)| (?:here|now|then|instead|please|this (?:turn|round|time)|face down))*"
    r"(?=$|[,;:(—–]| [-(—–]| (?:and|but|then)\b)"
)


def _bid(said: re.Match[str], view: View, seat: int) -> Iterator[SeatMove]:
    count, face = _number(said["count"]), _FACES[said["face"]]
    marks = set(re.findall(_MARK, said[0]))
    terms = terms_of(view)
    if isinstance(terms, DiceTerms) and not marks and not said["wild"]:
        # A mark that every bid on this face must carry goes without saying.
        kinds = [marks_of(it) for it in terms.bidding.lowest(seat, None, 0) if it.face == face]
        marks = {mark for mark in MARKS if kinds and all(mark in kind for kind in kinds)}
    yield Bid(seat, count, face, **dict.fromkeys(marks, True))


def _play(said: re.Match[str], view: View, seat: int) -> Iterator[SeatMove]:
    slots = [
        _CARDS[name]
        for before, name, after in re.findall(_ONE_KIND, said["cards"])
        for _ in range(_number(before) * _number(after))
    ]
    # One card too many shows well enough what is wrong.
    plays = [Play(seat, cards).as_listed() for cards in product(*slots[: MOST_PER_PLAY + 1])]
    yield from [play for play in plays if play in view.legal] or plays[:1]


def _challenge(said: re.Match[str], view: View, seat: int) -> Iterator[SeatMove]:
    forced = view.legal == (Challenge(seat, strong=True),) and "normal" not in said[0]
    yield Challenge(seat, strong=forced or "strong" in said[0])


def _any_ending(said: re.Match[str], view: View, seat: int) -> Iterator[SeatMove]:
    yield from _challenge(said, view, seat)
    yield from (move for move in view.legal if isinstance(move, Call))


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBERS.get(word, 1)


_Reader = Callable[[re.Match[str], View, int], Iterator[SeatMove]]
_PHRASES: dict[str, _Reader] = {
    r"(?:(?:bids?|bidding|bet|say|raises?|raising|open)(?: (?:it|the bid))?(?: (?:to|with))?"
    rf"[ :(]+)?{_COUNT_AND_FACE}(?:[ ,(]+(?:(?P<wild>wild)|{_MARK}))?": _bid,
    r"(?:(?:plays?|playing|put down|place|lay down)[ :(]+)?"
    rf"(?P<cards>{_ONE_KIND}(?:(?:,? and |,? | ?[,+&] ?){_ONE_KIND}){{0,5}})": _play,
    rf"(?:(?:votes?|voting)(?: for)?[ :(]+)?(?:the )?(?P<side>{'|'.join(get_args(Side))})": (
        lambda said, view, seat: iter([Vote(seat, cast("Side", said["side"]))])
    ),
    rf"pass(?:es|ing)?|(?:no|not|don't|do not|does not|won't) challenge{_TARGET}"
    r"|let it (?:stand|go)": lambda said, view, seat: iter([Pass(seat)]),
    r"(?:(?:make|issue) )?(?:a (?!liar))?(?:(?:strong|normal)(?:ly)?[ -])?"
    r"(?:challeng(?:es?|ing)|doubt|dudo|(?:you |liar,? )?liar|lies|bullshit|bs"
    # Alone, "bluff" might be what the speaker means to do.
    rf"|(?:call(?:ing)?(?: it| you)?|you(?:'re| are)|that(?:'s| is)) (?:a |{_WHOSE} )?"
    r"(?:liar|lie|lying|bluff(?:ing)?|bullshit|bs))"
    rf"{_TARGET}(?:[ ,:(]+(?:strong|normal)(?:ly)?)?": _challenge,
    rf"call{_TARGET}": _any_ending,
}


def read_phrase(words: str, view: View, seat: int) -> tuple[Meanings, str] | None:
    """The move with which these words begin, and the words after it."""
    for kind in (*rulebook_of(view).terms.endings, *CALLS):
        name = "[ -]?".join(map(re.escape, kind.split("_")))
        if said := re.match(rf"(?:(?:calls?|calling)(?: it)?[ :(]+)?{name}{_TARGET}{_END}", words):
            return frozenset([Call(seat, kind)]), words[said.end() :]
    for pattern, reader in _PHRASES.items():
        if said := re.match(rf"(?:{pattern}){_END}", words):
            return frozenset(reader(said, view, seat)), words[said.end() :]
    return None


def alters_a_move(words: str) -> bool:
    """Whether the words after a move hold what might have been meant as a part of it."""
    return bool(re.search(rf"\b(?:strong(?:ly)?|{_MARK})\b", words))


def is_bare(words: str) -> bool:
    """Whether they name dice or cards with no verb, as a description of a hand does too."""
    return bool(re.match(rf"{_COUNT_AND_FACE}\b|{_ONE_KIND}\b", words))
