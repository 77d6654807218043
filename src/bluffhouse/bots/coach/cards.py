"""The guess in a round of cards, where all that matters of a hand is how many cards are true."""

from itertools import product

import numpy as np

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.guess import DEALS, SEED, Floats, Ints, endings, logistic, strength
from bluffhouse.rules import View
from bluffhouse.rules.rounds.cards import CARDS_EACH, DECK, TRUE_CARDS, count_true

# How much an ordinary player likes each play of (true, false) cards, of those they can make.
_LIKING = {
    (1, 0): 6.0, (2, 0): 4.0, (3, 0): 3.0,
    (0, 1): 2.0, (0, 2): 0.8, (0, 3): 0.4,
    (1, 1): 0.2, (1, 2): 0.1, (2, 1): 0.1,
}  # fmt: skip
_TRUE, _FALSE = np.array(list(_LIKING)).T
# By `[true cards held, false cards held, play]`.
_PLAYS = np.zeros((CARDS_EACH + 1, CARDS_EACH + 1, len(_LIKING)))
for _held in list(product(range(CARDS_EACH + 1), repeat=2))[1:]:
    _liked = np.array(list(_LIKING.values())) * (_held[0] >= _TRUE) * (_held[1] >= _FALSE)
    _PLAYS[_held] = _liked / _liked.sum()


def _suspicion(claimed: Ints, true_dealt: Ints) -> Floats:
    """The chance of a challenge, by the cards that the accused has claimed, and those one saw."""
    return logistic(0.7 * claimed + 0.5 * true_dealt - 3.0)


def _pick(weights: Floats, draws: Floats) -> Ints:
    """A column for each row, in proportion to its weight."""
    sums = weights.cumsum(1)
    picked: Ints = (sums[:, :-1] < draws[:, None] * sums[:, -1:]).sum(1)
    return picked


class CardGuess:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        rng = np.random.default_rng(SEED)
        dealt = self._deal(rng)
        true, weights, lied = dealt.copy(), np.ones(DEALS), np.zeros(DEALS, bool)
        sizes = [CARDS_EACH] * view.players
        for play in view.plays:
            if play.seat != view.seat:
                held = np.clip(true[:, play.seat], 0, sizes[play.seat])
                fits = _PLAYS[held, sizes[play.seat] - held] * (play.count == _TRUE + _FALSE)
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
        true, cards = np.full(DEALS, TRUE_CARDS - mine), len(DECK) - CARDS_EACH
        for seat, left in enumerate(view.health or ()):
            if left and seat != self._seat:
                dealt[:, seat] = rng.hypergeometric(true, cards - true, CARDS_EACH)
                true, cards = true - dealt[:, seat], cards - CARDS_EACH
        return dealt

    def truth(self) -> float:
        return float(1 - self._lied.mean())

    def play_out(self, choice: Choice) -> Floats:
        view = self._view
        if choice.challenges:
            losers = np.where(self._lied, view.plays[-1].seat, self._seat)
            return endings(view.players, losers, strength(choice))
        rng = np.random.default_rng(SEED + 1)
        true, sizes = self._true.copy(), np.tile(view.hand_sizes, (DEALS, 1))
        losers, strong = np.zeros(DEALS, int), np.zeros(DEALS)
        going, seat = np.arange(DEALS), np.full(DEALS, self._seat)
        truths, lies = np.full(DEALS, choice.count - choice.lies), np.full(DEALS, choice.lies)
        while len(going):
            true[going, seat] -= truths
            sizes[going, seat] -= truths + lies
            holds = sizes[going] > 0
            seats_away = (np.arange(view.players) - seat[:, None] - 1) % view.players
            judge = np.where(holds, seats_away, view.players).argmin(1)
            mandatory = holds.sum(1) == 1
            losers[going] = np.where(lies > 0, seat, judge)
            strong[going] = np.where(mandatory, 1, strength(choice))
            suspicion = _suspicion(CARDS_EACH - sizes[going, seat], self._dealt[going, judge])
            stays = ~mandatory & (rng.random(DEALS)[going] >= suspicion)
            going, seat = going[stays], judge[stays]
            held = true[going, seat]
            made = _pick(_PLAYS[held, sizes[going, seat] - held], rng.random(DEALS)[going])
            truths, lies = _TRUE[made], _FALSE[made]
        return endings(view.players, losers, strong)
