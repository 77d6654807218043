"""The regular with cards: it counts how many true cards each claim leaves its player."""

from collections import defaultdict
from math import comb

from bluffhouse.bots.regular.stakes import best_challenge, mix
from bluffhouse.rules import Play, SeatMove, View
from bluffhouse.rules.rounds.cards import CARDS_EACH, DECK, TRUE_CARDS, count_true

# How often a player who could tell the truth is taken to bluff anyway.
_BLUFFS_BY_CHOICE = 0.12
# By the size of a play: how readily it is made as a bluff, and how often it is challenged.
_NERVE = {1: 1.0, 2: 0.6, 3: 0.4}
_DOUBT = {1: 0.2, 2: 0.45, 3: 0.7}


def weigh_turn(view: View, seat: int) -> dict[SeatMove, float]:
    risks: dict[SeatMove, float] = {}
    kinds = set()
    for move in view.legal:
        if type(move) is Play:
            size, true = len(move.cards), count_true(move.cards, view.suit)
            if (size, true) not in kinds:
                kinds.add((size, true))
                risks[move] = _risk_of_play(view, size, true)
    if view.plays and not view.passed:
        accused = view.plays[-1].seat
        bluff = _bluff_odds(view, accused)
        risks[best_challenge(view, seat, accused, bluff)] = 1 - bluff
    return mix(risks)


def _risk_of_play(view: View, size: int, true: int) -> float:
    true_left = count_true(view.hand, view.suit) - true
    false_left = len(view.hand) - size - true_left
    rivals = sum(map(bool, view.hand_sizes)) - 1
    doubt = min(1.0, _DOUBT[size] + 0.1 * (CARDS_EACH - len(view.hand)))
    if size == len(view.hand):
        return 0.0 if true == size else 1.0 if rivals == 1 else doubt
    # False cards are a burden for later turns, if the round lasts; true ones put that day off.
    burden = 0.0 if not false_left else max(0.1, 0.42 + 0.03 * false_left - 0.13 * true_left)
    later = burden * 0.85 ** (rivals - 1)
    return doubt * (true < size) + (1 - doubt) * later


def _bluff_odds(view: View, accused: int) -> float:
    """Follows every hand that the accused could have been dealt through their plays."""
    mine = count_true(view.hand + sum(view.played, ()), view.suit)
    true_out = TRUE_CARDS - mine
    false_out = len(DECK) - CARDS_EACH - true_out
    holds: dict[int, float] = {
        true: comb(true_out, true) * comb(false_out, CARDS_EACH - true)
        for true in range(CARDS_EACH + 1)
    }
    cards, honest, bluffed = CARDS_EACH, 0.0, 0.0
    for size in (play.count for play in view.plays if play.seat == accused):
        after: dict[int, float] = defaultdict(float)
        honest = bluffed = 0.0
        for true, odds in holds.items():
            false = cards - true
            lies = 1.0 if true < size else _BLUFFS_BY_CHOICE if false else 0.0
            truthful, lying = odds * (1 - lies), odds * lies * _NERVE[size]
            after[max(true - size, 0)] += truthful
            after[true - max(size - false, 0)] += lying
            honest, bluffed = honest + truthful, bluffed + lying
        holds, cards = after, cards - size
    return bluffed / (honest + bluffed)
