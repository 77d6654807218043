"""A rival's plays: what each risks now, and what the cards that it keeps will risk later."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from bluffhouse.bots.endings import card_ending
from bluffhouse.bots.facts import card_terms, likely_cards
from bluffhouse.bots.rivals.options import Kind, Option
from bluffhouse.rules import Challenge, ClaimMove, Play, View
from bluffhouse.rules.rounds.cards import MOST_PER_PLAY, count_true

# How often a play of each size is challenged, and how much more often a player's last.
_DOUBT, _LAST_DOUBT = {1: 0.25, 2: 0.35, 3: 0.45}, 0.25
# The risk of challenging instead at a later turn, and of being left the last with cards.
_WAY_OUT, _LEFT_LAST = 0.5, 0.8
# The chance that one rival's turn does not end the round.
_GOES_ON = 0.8


def kind_of(view: View, move: ClaimMove) -> Kind:
    assert isinstance(move, Play)
    return Kind(len(move.cards), count_true(move.cards, view.suit) < len(move.cards))


def options(view: View, judge: int, meekness: float, insight: float) -> Iterator[Option]:
    true = count_true(view.hand, view.suit)
    false = len(view.hand) - true
    others = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    outlook = len(others), round(1 - meekness, 1)
    turns, alone = ceil(max(others) / MOST_PER_PLAY), card_terms(view).alone
    for play in view.legal:
        if type(play) is not Play:
            continue
        size, spent = len(play.cards), count_true(play.cards, view.suit)
        # A bluff sheds all the false cards that it can.
        if spent in (size, max(0, size - false)):
            caught = float(spent < size)
            if play.cards[0] in alone:
                caught = card_ending(view, Challenge(judge), play).risk(view)
            kept = true - spent, false - size + spent
            risk = _risk(size, caught, *kept, turns, *outlook)
            yield Option(play, Kind(size, spent < size), risk)


@lru_cache(maxsize=16384)
def _risk(
    size: int, caught: float, true: int, false: int, turns: int, rivals: int, alertness: float
) -> float:
    """Of a play that leaves these cards, when the others need this many turns to go out."""
    if not true + false:
        return caught * (1 if rivals == 1 else alertness * (_DOUBT[size] + _LAST_DOUBT))
    later = _LEFT_LAST if turns <= 1 else _WAY_OUT
    for more in range(1, min(MOST_PER_PLAY, true + false) + 1):
        for shed in {0, min(more, false)}:
            if more - shed <= true:
                left = true - more + shed, false - shed
                then = _risk(more, bool(shed), *left, turns - 1, rivals, alertness)
                # The others seldom go out as fast as they could.
                later = min(later, then if turns > 1 else (then + _LEFT_LAST) / 2)
    doubt = alertness * _DOUBT[size]
    return doubt * caught + (1 - doubt) * _GOES_ON ** (rivals - 1) * later


def risk_of_challenge(view: View, challenge: Challenge, truth: float) -> float:
    if not card_terms(view).alone:
        return truth
    accused, size = view.plays[-1].seat, view.plays[-1].count
    return sum(
        odds * often * card_ending(view, challenge, Play(accused, cards)).risk(view)
        for is_bluff, odds in ((True, 1 - truth), (False, truth))
        for cards, often in likely_cards(view, size, is_bluff).items()
    )
