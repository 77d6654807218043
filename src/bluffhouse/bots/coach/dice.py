"""The guess in a round of bids."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.guess import DEALS, SEED, Floats, Ints, endings, logistic, strength
from bluffhouse.rules import Bid, View
from bluffhouse.rules.odds import dice_terms
from bluffhouse.rules.rounds.bidding import FACES, raises
from bluffhouse.rules.rounds.dice import DiceTerms, every_hand

# An ordinary player names a face at random this often, and otherwise leans to those they hold:
# e to this power times as much for each die more.
_BLUFF_SHARE = 0.25
_LEANING = 1.3
# They challenge half the time when that looks this much safer than their best raise.
_RELUCTANCE = 0.2
_WAVERING = 0.1


class _Ladder:
    """Every bid that a round can hold, numbered, and the lowest raises over each."""

    def __init__(self, terms: DiceTerms, players: int, dice: int) -> None:
        self.bids = list(raises(terms.bidding, 0, None, players, dice))
        self.numbers = {bid: number for number, bid in enumerate(self.bids)}
        self.raises: list[list[int]] = []
        for bid in self.bids:
            lowest = [low for low in terms.bidding.lowest(0, bid, players) if low.count <= dice]
            for low in lowest:
                if self.numbers.setdefault(low, len(self.bids)) == len(self.bids):
                    self.bids.append(low)
            self.raises.append(
                [self.numbers[low] for low in sorted(lowest, key=terms.bidding.size)]
            )
        self.counts = np.array([bid.count for bid in self.bids])
        self.is_top = np.array([not each for each in self.raises])

    def number(self, bid: Bid) -> int:
        return self.numbers[replace(bid, seat=0)]


class _OrdinaryPlayer:
    """Tables by `[number of a bid, hand]`, or by `[hand, face - 1]`."""

    def __init__(self, terms: DiceTerms, size: int, unseen: tuple[int, ...]) -> None:
        ladder = _ladder(terms, len(unseen) + 1, size + sum(unseen))
        self.hands = list(every_hand(size))
        self.rolls = np.array(list(every_hand(size).values()), float)
        held = np.array([_worths(terms, size, Bid(0, 1, face)) for face in FACES]).T
        leaning = np.exp(_LEANING * held)
        self.names = _BLUFF_SHARE / 6 + (1 - _BLUFF_SHARE) * leaning / leaning.sum(1, keepdims=True)

        self.worth = np.array([_worths(terms, size, replace(bid, count=1)) for bid in ladder.bids])
        known = range(self.worth.max() + 1)
        by_known = [[terms.odds(bid, each, unseen) for each in known] for bid in ladder.bids]
        odds = np.take_along_axis(np.array(by_known), self.worth, 1)
        self.raises, self.challenges = np.zeros(odds.shape, int), np.ones(odds.shape)
        for number, above in enumerate(ladder.raises):
            if above:
                self.raises[number] = np.take(above, odds[above].argmax(0))
                safer = 1 - odds[number] - odds[above].max(0)
                self.challenges[number] = logistic((safer - _RELUCTANCE) / _WAVERING)


@lru_cache(maxsize=256)
def _worths(terms: DiceTerms, size: int, bid: Bid) -> list[int]:
    return [terms.worth(hand, bid) for hand in every_hand(size)]


_ladder = lru_cache(maxsize=64)(_Ladder)
_ordinary_player = lru_cache(maxsize=64)(_OrdinaryPlayer)


class DiceGuess:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, terms = view, dice_terms(view)
        # From this seat, clockwise.
        around = np.roll(np.arange(view.players), -view.seat)
        self._seats = around[np.take(view.hand_sizes, around) > 0]
        sizes = [view.hand_sizes[seat] for seat in self._seats]
        self._ladder = _ladder(terms, len(sizes), sum(sizes))
        self._players = [
            _ordinary_player(terms, size, tuple(sorted(sizes[:place] + sizes[place + 1 :])))
            for place, size in enumerate(sizes)
        ]
        rng = np.random.default_rng(SEED)
        mine = self._players[0].hands.index(tuple(sorted(map(int, view.hand))))
        others = map(self._read, self._seats[1:], self._players[1:])
        drawn = [rng.choice(len(odds), DEALS, p=odds) for odds in others]
        self._hands = np.stack([np.full(DEALS, mine), *drawn])

    def _read(self, seat: int, player: _OrdinaryPlayer) -> Floats:
        """How likely each hand is, given the faces that this seat has named."""
        faces = sorted({bid.face - 1 for bid in self._view.bids if bid.seat == seat})
        odds: Floats = player.rolls * player.names[:, faces].prod(1)
        odds /= odds.sum()
        return odds

    def _stands(self, bids: Ints | int) -> Ints:
        holding = zip(self._players, self._hands, strict=True)
        found = sum(player.worth[bids, hands] for player, hands in holding)
        stands: Ints = (found >= self._ladder.counts[bids]).astype(int)
        return stands

    def truth(self) -> float:
        return float(self._stands(self._ladder.number(self._view.bids[-1])).mean())

    def play_out(self, choice: Choice) -> Floats:
        view, ladder, seats = self._view, self._ladder, self._seats
        if choice.challenges:
            bids, turns = np.full(DEALS, ladder.number(view.bids[-1])), np.zeros(DEALS, int)
        else:
            bids, turns = np.full(DEALS, ladder.number(choice.bid)), np.ones(DEALS, int)
            rng, going, turn = np.random.default_rng(SEED + 1), np.arange(DEALS), 1
            while len(going):
                player, hands = (
                    self._players[turn % len(seats)],
                    self._hands[turn % len(seats), going],
                )
                stays = rng.random(DEALS)[going] >= player.challenges[bids[going], hands]
                going, turn = going[stays], turn + 1
                bids[going], turns[going] = player.raises[bids[going], hands[stays]], turn
        losers = seats[(turns - 1 + self._stands(bids)) % len(seats)]
        return endings(view.players, losers, np.where(ladder.is_top[bids], 0, strength(choice)))
