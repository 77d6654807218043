"""The guess in a round of cards, where all that matters of a hand is how many cards are true."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.endurance import Floats
from bluffhouse.bots.coach.guess import (
    DEALS,
    ORDINARY,
    SEED,
    Endings,
    Ints,
    Temper,
    cases,
    logistic,
    strengths,
    summed,
)
from bluffhouse.bots.endings import Ending, card_ending
from bluffhouse.bots.facts import dealt_sizes, likely_cards, unseen_cards
from bluffhouse.rules import Challenge, Play, View
from bluffhouse.rules.rounds.cards import CARDS_EACH, count_true

# How much an ordinary player likes each play of (true, false) cards, of those they can make.
_LIKING = {
    (1, 0): 6.0, (2, 0): 4.0, (3, 0): 3.0,
    (0, 1): 2.0, (0, 2): 0.8, (0, 3): 0.4,
    (1, 1): 0.2, (1, 2): 0.1, (2, 1): 0.1,
}  # fmt: skip
_TRUE, _FALSE = np.array(list(_LIKING)).T


@cache
def _plays(temper: Temper) -> Floats:
    """The chance of each, by `[true cards held, false cards held, play]`."""
    liking = np.array(list(_LIKING.values())) * np.where(_FALSE, temper.bluffs, 1)
    plays = np.zeros((CARDS_EACH + 1, CARDS_EACH + 1, len(_LIKING)))
    for true, false in list(product(range(CARDS_EACH + 1), repeat=2))[1:]:
        liked = liking * (true >= _TRUE) * (false >= _FALSE)
        plays[true, false] = liked / liked.sum()
    return plays


def _suspicion(claimed: Ints, true_dealt: Ints, temper: Temper) -> Floats:
    """The chance of a challenge, by the cards that the accused has claimed, and those one saw."""
    return logistic(0.7 * claimed + 0.5 * true_dealt - 3.0 + temper.doubts)


def _pick(weights: Floats, draws: Floats) -> Ints:
    """A column for each row, in proportion to its weight."""
    sums = weights.cumsum(1)
    picked: Ints = (sums[:, :-1] < draws[:, None] * sums[:, -1:]).sum(1)
    return picked


class CardGuess:
    def __init__(self, view: View, temper: Temper = ORDINARY) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._temper, self._plays = temper, _plays(temper)
        rng = np.random.default_rng(SEED)
        dealt = self._deal(rng)
        true, weights, lied = dealt.copy(), np.ones(DEALS), np.zeros(DEALS, bool)
        sizes = list(dealt_sizes(view))
        for play in view.plays:
            if play.seat != view.seat:
                held = np.clip(true[:, play.seat], 0, sizes[play.seat])
                fits = self._plays[held, sizes[play.seat] - held] * (play.count == _TRUE + _FALSE)
                made = _pick(fits, rng.random(DEALS))
                weights *= fits.sum(1)
                true[:, play.seat] -= _TRUE[made]
                sizes[play.seat] -= play.count
                lied = _FALSE[made] > 0
        true[:, view.seat] = count_true(view.hand, view.suit)
        # Keeps each deal as often as it explains the plays so far.
        kept = rng.choice(DEALS, DEALS, p=weights / weights.sum())
        self._dealt, self._true, self._lied = dealt[kept], true[kept], lied[kept]

    def _deal(self, rng: np.random.Generator) -> Ints:
        """By `[deal, seat]`, the true cards dealt."""
        view = self._view
        mine = count_true(sum(view.played, view.hand), view.suit)
        dealt = np.zeros((DEALS, view.players), int)
        dealt[:, self._seat] = mine
        unseen = unseen_cards(view)
        true, cards = np.full(DEALS, count_true(unseen, view.suit)), len(unseen)
        for seat, size in enumerate(dealt_sizes(view)):
            if size and seat != self._seat:
                dealt[:, seat] = rng.hypergeometric(true, cards - true, size)
                true, cards = true - dealt[:, seat], cards - size
        return dealt

    def truth(self) -> float:
        return float(1 - self._lied.mean())

    def play_out(self, choice: Choice) -> Endings:
        if not choice.challenges:
            challenged = cases(*self._play_on(choice))
        else:
            standing = self._view.plays[-1]
            challenged = (
                ([self._seat, standing.seat, standing.count, lied, False], share)
                for [lied], share in cases(self._lied)
            )
        return summed(
            (ending, share * often)
            for case, share in challenged
            for ending, often in self._endings(choice, *case)
        )

    def _play_on(self, choice: Choice) -> Ints:
        """How each deal ends: a row for each of the last five arguments of `_endings`."""
        view, rng = self._view, np.random.default_rng(SEED + 1)
        true, sizes = self._true.copy(), np.tile(view.hand_sizes, (DEALS, 1))
        dealt, ends = np.array(dealt_sizes(view)), np.zeros((5, DEALS), int)
        going, seat = np.arange(DEALS), np.full(DEALS, self._seat)
        truths, lies = np.full(DEALS, choice.count - choice.lies), np.full(DEALS, choice.lies)
        count = np.zeros(DEALS, int)
        while len(going):
            true[going, seat] -= truths
            sizes[going, seat] -= truths + lies
            holds = sizes[going] > 0
            seats_away = (np.arange(view.players) - seat[:, None] - 1) % view.players
            judge = np.where(holds, seats_away, view.players).argmin(1)
            mandatory = holds.sum(1) == 1
            ends[:, going] = judge, seat, count, lies > 0, mandatory
            claimed = dealt[seat] - sizes[going, seat]
            suspicion = _suspicion(claimed, self._dealt[going, judge], self._temper)
            stays = ~mandatory & (rng.random(DEALS)[going] >= suspicion)
            going, seat = going[stays], judge[stays]
            held = true[going, seat]
            made = _pick(self._plays[held, sizes[going, seat] - held], rng.random(DEALS)[going])
            truths, lies = _TRUE[made], _FALSE[made]
            count = truths + lies
        return ends

    def _endings(
        self, choice: Choice, judge: int, accused: int, count: int, lied: int, mandatory: int
    ) -> Iterator[tuple[Ending, float]]:
        """A `count` of 0 stands for the play that is the choice itself."""
        view = self._view
        assert view.suit
        turned = likely_cards(view, count or choice.count, bool(lied))
        if accused == self._seat and not lied:
            turned = {((not count and choice.card) or view.suit,) * (count or choice.count): 1.0}
        for strong, often in strengths(view, choice, True if mandatory else None).items():
            for cards, p in turned.items():
                yield card_ending(view, Challenge(judge, strong), Play(accused, cards)), often * p
