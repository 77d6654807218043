"""The real regular at simulated card tables. It heeds so little that its answers can be kept."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from bluffhouse.bots import load_bot
from bluffhouse.bots.shark.cards import SIZES, TRUES
from bluffhouse.bots.shark.network import CHALLENGE, Array
from bluffhouse.rules import Card, Play, new_game
from bluffhouse.rules.game import Turns
from bluffhouse.rules.rounds.cards import CARDS_EACH, SUITS, CardRound, CardTerms, count_true

_KINDS = list(zip(SIZES, TRUES, strict=True))
_RANGES = (*[CARDS_EACH + 1] * 4, 4**CARDS_EACH)


def regulars_policy(*known: Array) -> Array:
    """For each table, from the arguments of `_weigh`: the chance of each move."""
    cases, which = np.unique(np.ravel_multi_index(known, _RANGES), return_inverse=True)
    policy: Array = np.array([_answer(case) for case in cases.tolist()])[which].T
    return policy


@cache
def _answer(case: int) -> Array:
    return _weigh(*map(int, np.unravel_index(case, _RANGES)))


def _weigh(true: int, dealt_true: int, left: int, holders: int, accused_plays: int) -> Array:
    def cards(true: int, false: int = 0) -> tuple[Card, ...]:
        return SUITS[:1] * true + SUITS[1:2] * false

    sizes = [int(digit) for digit in np.base_repr(accused_plays, 4).lstrip("0")]
    gone = cards(dealt_true - true, CARDS_EACH - left - (dealt_true - true))
    accused = cards(CARDS_EACH - sum(sizes))
    others = (cards(seat + bool(accused) < holders) for seat in (1, 2))
    hands = cards(true, left - true), *others, accused
    plays = (Play(0, gone), *(Play(3, cards(size)) for size in sizes))
    position = CardRound(CardTerms(), True, (0, 1, 2, 3), hands, SUITS[0], 0, plays, not sizes)
    view = replace(new_game("cards"), stage=Turns(position)).view(0)

    policy = np.zeros(len(_KINDS))
    for move, p in load_bot("regular").weigh(view).items():
        if type(move) is Play:
            policy[_KINDS.index((len(move.cards), count_true(move.cards, SUITS[0])))] = p
        else:
            policy[CHALLENGE] = p
    return policy
