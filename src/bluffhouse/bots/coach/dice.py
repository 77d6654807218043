"""The guess in a round of bids."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from bluffhouse.bots.coach.choices import WAIT, Choice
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
from bluffhouse.bots.endings import Ending, call_ending
from bluffhouse.rules import Bid, Call, View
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


def _sort_of(bid: Bid) -> Bid:
    return replace(bid, seat=0, count=1)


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
        # Bids that differ only in their count are of one sort.
        self.sorts = list(dict.fromkeys(map(_sort_of, self.bids)))
        self.sort = np.array([self.sorts.index(_sort_of(bid)) for bid in self.bids])
        self.is_top = np.array([not each for each in self.raises])

    def number(self, bid: Bid) -> int:
        return self.numbers[replace(bid, seat=0)]


class _OrdinaryPlayer:
    """Tables by `[number of a bid, hand]`."""

    def __init__(self, terms: DiceTerms, size: int, unseen: tuple[int, ...]) -> None:
        ladder = _ladder(terms, len(unseen) + 1, size + sum(unseen))
        self.hands = list(every_hand(size))
        self.rolls = np.array(list(every_hand(size).values()), float)
        self.worth = np.array([_worths(terms, size, each) for each in ladder.sorts])[ladder.sort]
        # That the other hands are worth at least n, by `[sort, n]`.
        needs = range(ladder.counts.max() + 1)
        tails = [
            [terms.odds(replace(it, count=n), 0, unseen) for n in needs] for it in ladder.sorts
        ]
        needed = np.maximum(ladder.counts[:, None] - self.worth, 0)
        odds = np.array(tails)[ladder.sort[:, None], needed]
        # Their raise over each bid, and the log of the odds that they challenge it instead.
        self.raises, self.doubts = np.zeros(odds.shape, int), np.full(odds.shape, np.inf)
        for number, above in enumerate(ladder.raises):
            if above:
                self.raises[number] = np.take(above, odds[above].argmax(0))
                safer = 1 - odds[number] - odds[above].max(0)
                self.doubts[number] = (safer - _RELUCTANCE) / _WAVERING


@lru_cache(maxsize=256)
def _worths(terms: DiceTerms, size: int, bid: Bid) -> list[int]:
    return [terms.worth(hand, bid) for hand in every_hand(size)]


@lru_cache(maxsize=256)
def _names(terms: DiceTerms, size: int, bid: Bid, temper: Temper) -> Floats:
    """By hand, the chance that a player names this bid's face rather than another."""
    held = np.array([_worths(terms, size, replace(bid, face=face)) for face in FACES])
    leaning = np.exp(_LEANING * held / np.sqrt(temper.bluffs))
    at_random = min(1, _BLUFF_SHARE * temper.bluffs)
    odds: Floats = at_random / 6 + (1 - at_random) * leaning[bid.face - 1] / leaning.sum(0)
    return odds


_ladder = lru_cache(maxsize=64)(_Ladder)
_ordinary_player = lru_cache(maxsize=64)(_OrdinaryPlayer)


class DiceGuess:
    def __init__(self, view: View, temper: Temper = ORDINARY) -> None:
        assert view.seat is not None
        self._view, self._terms, self._temper = view, dice_terms(view), temper
        terms = self._terms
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
        odds, size = player.rolls.copy(), self._view.hand_sizes[seat]
        for named in dict.fromkeys(_sort_of(bid) for bid in self._view.bids if bid.seat == seat):
            odds *= _names(self._terms, size, named, self._temper)
        odds /= odds.sum()
        return odds

    def _found(self, bids: Ints | int) -> Ints:
        holding = zip(self._players, self._hands, strict=True)
        found: Ints = np.sum([player.worth[bids, hands] for player, hands in holding], axis=0)
        return found

    def truth(self) -> float:
        standing = self._view.bids[-1]
        return float((self._found(self._ladder.number(standing)) >= standing.count).mean())

    def play_out(self, choice: Choice) -> Endings:
        view, ladder, seats = self._view, self._ladder, self._seats
        bids = np.full(DEALS, ladder.number(choice.bid if choice.do == "bid" else view.bids[-1]))
        if choice.kind:
            call, found = Call(int(seats[0]), choice.kind), cases(self._found(bids))
            return summed((call_ending(view, call, each), share) for [each], share in found)
        turns = np.zeros(DEALS, int)
        if not choice.challenges:
            waits = choice == WAIT
            bids, turns = self._bid_on(bids, list(seats).index(view.to_move[0]) if waits else 1)
        stands = self._found(bids) >= ladder.counts[bids]
        losers = seats[(turns - 1 + stands) % len(seats)]
        return summed(
            (Ending((loser,), (loser,) * strong), share * often)
            for [loser, is_top], share in cases(losers, ladder.is_top[bids])
            for strong, often in strengths(view, choice, False if is_top else None).items()
        )

    def _bid_on(self, bids: Ints, turn: int) -> tuple[Ints, Ints]:
        """For each deal, the bid that is challenged and on which turn. This seat's turn is 0."""
        rng, going, turns = np.random.default_rng(SEED + 1), np.arange(DEALS), np.full(DEALS, turn)
        while len(going):
            place = turn % len(self._seats)
            player, hands = self._players[place], self._hands[place, going]
            doubts = player.doubts[bids[going], hands] + self._temper.doubts
            stays = rng.random(DEALS)[going] >= logistic(doubts)
            going, turn = going[stays], turn + 1
            bids[going], turns[going] = player.raises[bids[going], hands[stays]], turn
        return bids, turns
