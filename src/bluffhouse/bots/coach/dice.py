"""The guess in a round of bids."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.guess import DEALS, SEED, Floats, Ints, endings, logistic, strength
from bluffhouse.rules import Bid, View
from bluffhouse.rules.dice import FACES, count_dice, rank
from bluffhouse.rules.odds import at_least

# An ordinary player names a face at random this often, and otherwise leans to those they hold:
# e to this power times as much for each die more.
_BLUFF_SHARE = 0.25
_LEANING = 1.3
# They challenge half the time when that looks this much safer than their best raise.
_RELUCTANCE = 0.2
_WAVERING = 0.1


class _OrdinaryPlayer:
    """Tables by `[rank of a bid, hand]`, where rank 0 is no bid, or by `[hand, face - 1]`."""

    def __init__(self, dice_each: int, dice: int, wild: bool) -> None:
        self.hands = list(combinations_with_replacement(FACES, dice_each))
        self.rolls = np.array(
            [1 / prod(factorial(hand.count(face)) for face in FACES) for hand in self.hands]
        )
        self.held = np.array(
            [[count_dice(hand, face, wild) for face in FACES] for hand in self.hands]
        )
        leaning = np.exp(_LEANING * self.held)
        self.names = _BLUFF_SHARE / 6 + (1 - _BLUFF_SHARE) * leaning / leaning.sum(1, keepdims=True)

        # Six bids past the top, with no chance, give every bid six raises to choose from.
        odds = np.zeros((6 * dice + 7, len(self.hands)))
        for count in range(1, dice + 1):
            for face in FACES:
                faces = 2 if wild and face != 1 else 1
                by_held = [
                    at_least(count - held, dice - dice_each, faces) for held in range(dice_each + 1)
                ]
                odds[rank(Bid(0, count, face))] = np.take(by_held, self.held[:, face - 1])
        raises = np.lib.stride_tricks.sliding_window_view(odds[1:], 6, axis=0)
        self.raises = np.arange(1, len(raises) + 1)[:, None] + raises.argmax(2)
        safer = 1 - odds[: len(raises)] - raises.max(2)
        self.challenges = logistic((safer - _RELUCTANCE) / _WAVERING)
        self.challenges[-1] = 1


_ordinary_player = cache(_OrdinaryPlayer)


class DiceGuess:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view = view
        self._player = player = _ordinary_player(len(view.hand), sum(view.hand_sizes), view.wild)
        # From this seat, clockwise.
        around = np.roll(np.arange(view.players), -view.seat)
        self._seats = around[np.take(view.hand_sizes, around) > 0]
        rng = np.random.default_rng(SEED)
        mine = player.hands.index(tuple(sorted(map(int, view.hand))))
        others = [rng.choice(len(player.hands), DEALS, p=self._read(s)) for s in self._seats[1:]]
        self._hands = np.stack([np.full(DEALS, mine), *others])
        self._totals = player.held[self._hands].sum(0)

    def _read(self, seat: int) -> Floats:
        """How likely each hand is, given the faces that this seat has named."""
        faces = sorted({bid.face - 1 for bid in self._view.bids if bid.seat == seat})
        odds: Floats = self._player.rolls * self._player.names[:, faces].prod(1)
        odds /= odds.sum()
        return odds

    def _stands(self, ranks: Ints | int) -> Ints:
        counts, faces = np.divmod(ranks - 1, 6)
        stands: Ints = (self._totals[np.arange(DEALS), faces] > counts).astype(int)
        return stands

    def truth(self) -> float:
        return float(self._stands(rank(self._view.bids[-1])).mean())

    def play_out(self, choice: Choice) -> Floats:
        view, player, seats = self._view, self._player, self._seats
        if choice.challenges:
            ranks, turns = np.full(DEALS, rank(view.bids[-1])), np.zeros(DEALS, int)
        else:
            ranks = np.full(DEALS, rank(Bid(0, choice.count, choice.face)))
            turns = np.ones(DEALS, int)
            rng, going, turn = np.random.default_rng(SEED + 1), np.arange(DEALS), 1
            while len(going):
                hands = self._hands[turn % len(seats), going]
                stays = rng.random(DEALS)[going] >= player.challenges[ranks[going], hands]
                going, turn = going[stays], turn + 1
                ranks[going], turns[going] = player.raises[ranks[going], hands[stays]], turn
        losers = seats[(turns - 1 + self._stands(ranks)) % len(seats)]
        automatic = ranks == len(player.challenges) - 1
        return endings(view.players, losers, np.where(automatic, 0, strength(choice)))
