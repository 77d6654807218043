"""Between the rules' dice and the shark's: views in, and moves out."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import cast

import numpy as np

from bluffhouse.bots.shark import dice
from bluffhouse.bots.shark.dice import CALL, LINES, MOST_DICE, DiceTable
from bluffhouse.bots.shark.habits import MOST_ROUNDS, recall
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.stakes import read_stakes
from bluffhouse.bots.shark.table import CHALLENGE, STRONG
from bluffhouse.refusal import Refused
from bluffhouse.rules import Bid, Call, Challenge, Hand, Reveal, SeatMove, View, new_game
from bluffhouse.rules.catalogue import CATALOGUE
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.odds import dice_terms
from bluffhouse.rules.rounds.dice import DICE_EACH, DiceTerms
from bluffhouse.rules.rounds.round import Sizes
from bluffhouse.rules.verdict import Shown, Truth


def line_of(bid: Bid) -> int:
    return bid.face - 1 + 6 * bid.zhai


def bid_on(line: int, count: int, seat: int = 0) -> Bid:
    return Bid(seat, count, line % 6 + 1, line >= 6)


def counting_of(terms: DiceTerms) -> DiceTerms:
    """Only so much of the terms as says what a hand is worth."""
    return DiceTerms(wild=terms.wild, total=terms.total)


@cache
def every_terms() -> tuple[DiceTerms, ...]:
    """Those that a game of dice can begin with, under any switches."""
    found = []
    for game in (each for each in CATALOGUE if each.round_kind == "dice"):
        names = [option.name for option in game.options if type(option.default) is bool]
        for values in product((False, True), repeat=len(names)):
            with suppress(Refused):
                options = dict(zip(names, values, strict=True))
                found.append(cast("DiceTerms", new_game(game.name, options=options).rules.terms))
    return tuple(found)


def countings() -> list[DiceTerms]:
    return list(dict.fromkeys(map(counting_of, every_terms())))


@cache
def tails_of(counting: DiceTerms) -> Array:
    """By line, dice unseen and worth needed: the chance of at least that much."""
    worths = range(2 * DICE_EACH)
    tails = np.zeros((LINES, MOST_DICE + 1, MOST_DICE + 2))
    for line in range(LINES):
        exactly = [np.ones(1)]
        for size in range(1, DICE_EACH + 1):
            at_least = [counting.odds(bid_on(line, worth), 0, [size]) for worth in worths]
            exactly.append(-np.diff(at_least))
        for unseen in range(DICE_EACH + 1, MOST_DICE + 1):
            exactly.append(np.convolve(exactly[unseen - DICE_EACH], exactly[DICE_EACH]))
        for unseen, chances in enumerate(exactly):
            tail = chances[::-1].cumsum()[::-1][: MOST_DICE + 2]
            tails[line, unseen, : len(tail)] = tail
    tails[..., 0] = 1
    return tails


@cache
def per_die(counting: DiceTerms) -> list[float]:
    means: list[float] = (tails_of(counting)[:, DICE_EACH, 1:].sum(axis=1) / DICE_EACH).tolist()
    return means


@lru_cache(maxsize=4096)
def worths_of(counting: DiceTerms, hand: Hand) -> tuple[int, ...]:
    return tuple([counting.worth(hand, bid_on(line, 1)) for line in range(LINES)])


@lru_cache(maxsize=4096)
def lowest_of(terms: DiceTerms, line: int, count: int, players: int) -> tuple[int, ...]:
    """By line, the lowest count that beats a bid, or with a count of 0 that opens. 0 is shut."""
    bids = terms.bidding.lowest(0, bid_on(line, count) if count else None, players)
    lowest = {line_of(bid): bid.count for bid in bids}
    return tuple([lowest.get(each, 0) for each in range(LINES)])


def read_call(t: DiceTable, terms: DiceTerms) -> None:
    for rule in terms.calls[:1]:
        exact = Truth(Bid(1, 1, 1), (Shown(1, (), (), 1),))
        t.has_call, t.call_heals = True, rule.rewards
        t.call_hurts = bool(list(rule.blame(Call(0, rule.kind), exact, (0, 1))))


def _lay(t: DiceTable, terms: DiceTerms, sizes: Sizes, hands: dict[int, Hand]) -> None:
    t.seats, t.dice, t.per_die = len(sizes), sum(sizes), per_die(counting_of(terms))
    t.sizes[: t.seats] = sizes
    for seat, hand in hands.items():
        t.held[seat] = worths_of(counting_of(terms), tuple(sorted(hand)))


def _open_lines(t: DiceTable, terms: DiceTerms) -> None:
    lowest = lowest_of(terms, *dice.bid_ago(t, 0), len(t.sizes) - t.sizes.count(0))
    t.lowest = [count if count <= t.dice else 0 for count in lowest]


@lru_cache(maxsize=4096)
def _tallies(terms: DiceTerms, has_strong: bool, reveal: Reveal) -> Array:
    t, tails = DiceTable(has_strong=has_strong), tails_of(counting_of(terms))
    _lay(t, terms, tuple(map(len, reveal.hands)), dict(enumerate(reveal.hands)))
    for bid in reveal.bids:
        t.mover = bid.seat
        _open_lines(t, terms)
        dice.note(t, tails, dice.bid_move(line_of(bid), bid.count))
        dice.add_bid(t, bid.seat, line_of(bid), bid.count)
    if not (reveal.forced or reveal.call):
        t.mover = reveal.challenger
        dice.note(t, tails, STRONG if reveal.strong else CHALLENGE)
    return t.tallies


def read(view: View) -> DiceTable:
    t, book, reveals = DiceTable(), cast("DiceTerms", rulebook_of(view).terms), view.reveals
    read_stakes(t, view)
    earlier = [
        _tallies(book.for_round(tuple(map(len, each.hands)), reveals[:at]), t.has_strong, each)
        for at, each in list(enumerate(reveals))[-MOST_ROUNDS:]
    ]
    recall(t, earlier)
    return t


def sense(view: View, features: Array, moves: Array) -> None:
    t, terms = read(view), dice_terms(view)
    _lay(t, terms, view.hand_sizes, {t.mover: view.hand})
    for bid in view.bids:
        dice.add_bid(t, bid.seat, line_of(bid), bid.count)
    _open_lines(t, terms)
    read_call(t, terms)
    dice.sense(t, tails_of(counting_of(terms)), features, moves)


def move_of(view: View, move: int) -> SeatMove:
    assert view.seat is not None
    if move == CALL:
        return next(each for each in view.legal if type(each) is Call)
    if move < CALL:
        return Challenge(view.seat, strong=move == STRONG)
    return bid_on(*dice.line_and_count(move), view.seat)
