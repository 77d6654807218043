"""For each kind of round: the number of each claim, and what an agent sees of the round."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bluffhouse.rules import Bid, ClaimMove, Play, View
from bluffhouse.rules.rounds.bidding import FACES, rank
from bluffhouse.rules.rounds.cards import CARDS_EACH, MOST_PER_PLAY, CardTerms, count_true
from bluffhouse.rules.rounds.dice import DICE_EACH, DiceTerms
from bluffhouse.rules.rounds.round import Terms

Parts = list[NDArray[np.float64]]

# As (cards, how many of them are false).
_PLAYS = [(count, lies) for count in range(1, MOST_PER_PLAY + 1) for lies in range(count + 1)]


def place(view: View, seat: int) -> int:
    """Clockwise from the view's own seat."""
    return (seat - (view.seat or 0)) % view.players


class CardCode:
    """The plays by their size and their false cards, then each card that goes with no other."""

    def __init__(self, terms: CardTerms) -> None:
        self._alone = terms.alone
        self.claims = len(_PLAYS) + len(terms.alone)

    def number(self, play: ClaimMove, view: View) -> int:
        assert isinstance(play, Play)
        if play.cards[0] in self._alone:
            return len(_PLAYS) + self._alone.index(play.cards[0])
        return _PLAYS.index((len(play.cards), len(play.cards) - count_true(play.cards, view.suit)))

    def observe(self, view: View) -> Parts:
        mine, held = np.zeros((2, 2)), (view.hand, sum(view.played, ()))
        for counts, cards in zip(mine, held, strict=True):
            true = count_true(cards, view.suit)
            counts[:] = true, len(cards) - true
        plays = np.zeros((view.players * CARDS_EACH, view.players + MOST_PER_PLAY))
        for row, play in zip(plays, reversed(view.plays), strict=False):
            row[[place(view, play.seat), view.players + play.count - 1]] = 1
        alone = np.array([card in cards for card in self._alone for cards in held], float)
        return [mine / CARDS_EACH, np.array([view.passed], float), plays, alone]


class DiceCode:
    """The bids in order, then all of them again as zhai where a bid can be."""

    def __init__(self, terms: DiceTerms, players: int) -> None:
        self._dice = players * terms.hand_size
        self._has_zhai = any(bid.zhai for bid in terms.bidding.lowest(0, None, players))
        self._has_twists = bool(terms.twists)
        self.claims = len(FACES) * self._dice * (1 + self._has_zhai)

    def number(self, bid: ClaimMove, view: View) -> int:
        assert isinstance(bid, Bid)
        return len(FACES) * self._dice * bid.zhai + rank(bid) - 1

    def observe(self, view: View) -> Parts:
        hand = np.array([view.hand.count(face) for face in FACES]) / DICE_EACH
        standing, bids = np.zeros(7), np.zeros((view.players, self.claims))
        for bid in view.bids:
            bids[place(view, bid.seat), self.number(bid, view)] = 1
        for bid in view.bids[-1:]:
            standing[[0, bid.face]] = bid.count / self._dice, 1
        is_zhai = [any(bid.zhai for bid in view.bids[-1:])] * self._has_zhai
        is_twisted = [view.twist is not None] * self._has_twists
        return [hand, standing, bids, np.array(is_zhai + is_twisted, float)]


_dice_code = lru_cache(maxsize=64)(DiceCode)


def code_for(terms: Terms, players: int) -> CardCode | DiceCode:
    if isinstance(terms, CardTerms):
        return CardCode(terms)
    assert isinstance(terms, DiceTerms)
    return _dice_code(terms, players)
