"""A round of dice as the shark sees it. No input names a rule.

A line is all the bids that differ only in their count. The rules say what a hand is worth on each
line, what unseen dice are likely to add, and where each line is open from.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from bluffhouse.bots.shark.habits import mark, mark_whether, sense_habits
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.stakes import STAKES_FEATURES, prospect, sense_stakes, share, stake
from bluffhouse.bots.shark.table import (
    CHALLENGE,
    HABITS,
    NO_MOVE,
    SEATS,
    STRONG,
    Table,
    grid,
    listed,
    neighbour,
    players_in,
    write,
    write_one_of,
)
from bluffhouse.rules.rounds.dice import DICE_EACH

LINES = 12
MOST_DICE = SEATS * DICE_EACH
# After the challenges come a call, and then the bids, line by line.
CALL, FIRST_BID = 2, 3
# The options that it weighs: this many counts on each of this many lines.
SLOTS, COUNTS = 6, 5
OPTIONS = FIRST_BID + SLOTS * COUNTS
# More than two laps of the biggest table.
RECALLED = 20
FEATURES = 163 + STAKES_FEATURES + 4 * HABITS

_ODDS_BANDS = (0.08, 0.2, 0.3, 0.4, 0.5, 0.62)
_SURELY_FALSE = 0.005
_SHUT = 1000.0


@dataclass
class DiceTable(Table):
    sizes: list[int] = listed(0)
    dice: int = 0
    # By line: what a die adds on average, and the lowest count that is open, or 0.
    per_die: list[float] = listed(0.0, LINES)
    lowest: list[int] = listed(0, LINES)
    # By seat and line: what the hand is worth, and how often the player has bid there.
    held: Array = grid(SEATS, LINES, dtype=np.int32)
    named: Array = grid(SEATS, LINES, dtype=np.int32)
    # The bids so far. The latest ones go round and round these lists.
    bids: int = 0
    lines: list[int] = listed(0, RECALLED)
    counts: list[int] = listed(0, RECALLED)
    # Whether a call is open, and what a right one does.
    has_call: bool = False
    call_hurts: bool = False
    call_heals: bool = False
    # Room for `_choose_lines`.
    slots: list[int] = listed(0, SLOTS)
    keys: list[float] = listed(0.0, LINES)


def bid_move(line: int, count: int) -> int:
    return FIRST_BID + line * MOST_DICE + count - 1


def line_and_count(move: int) -> tuple[int, int]:
    return (move - FIRST_BID) // MOST_DICE, (move - FIRST_BID) % MOST_DICE + 1


def bid_ago(t: DiceTable, turns: int) -> tuple[int, int]:
    """A line and a count: with 0 the standing bid. Before the first, they are -1 and 0."""
    at = (t.bids - 1 - turns) % RECALLED
    return (t.lines[at], t.counts[at]) if turns < t.bids else (-1, 0)


def add_bid(t: DiceTable, seat: int, line: int, count: int) -> None:
    t.lines[t.bids % RECALLED], t.counts[t.bids % RECALLED] = line, count
    t.bids += 1
    t.named[seat, line] += 1


def odds(t: DiceTable, tails: Array, line: int, count: int) -> float:
    """That a bid is true, judged from the mover's hand alone."""
    needed = max(0, count - t.held[t.mover, line])
    chance: float = tails[line, t.dice - t.sizes[t.mover], needed]
    return chance


def _height(t: DiceTable, line: int, count: int) -> float:
    """How far a bid stands above what the table should hold."""
    mean = t.dice * t.per_die[line]
    return (count - mean) / sqrt(mean)


def _surplus(t: DiceTable, line: int) -> float:
    worth: int = t.held[t.mover, line]
    return worth - t.sizes[t.mover] * t.per_die[line]


def call_gain(t: DiceTable) -> float:
    """What a right call would add to the mover's chance of winning."""
    me = t.mover
    now, gain = share(t, me), 0.0
    if t.call_heals and t.stamina[me] < t.full_stamina:
        gain += share(t, me, me, me, -1) - now
    for seat in range(t.seats if t.call_hurts else 0):
        if seat != me and t.stamina[seat]:
            gain += prospect(t, me, seat, me, 0) - now
    return gain


def note(t: DiceTable, tails: Array, move: int) -> None:
    """Marks what a move says of the mover, as the reveal will show it."""
    me, (standing, height) = t.mover, bid_ago(t, 0)
    if move == CALL:
        return
    if t.bids:
        truth, band = odds(t, tails, standing, height), 0
        for edge in _ODDS_BANDS:
            band += truth >= edge
        mark_whether(t, me, band, move < FIRST_BID)
    if move < FIRST_BID:
        if t.has_strong:
            mark_whether(t, me, 7, move == STRONG)
        return
    line, count = line_and_count(move)
    truth, plain = odds(t, tails, line, count), count == t.lowest[line]
    for other in range(LINES):
        if t.lowest[other] and odds(t, tails, other, t.lowest[other]) > truth + 1e-6:
            plain = False
    mark_whether(t, me, 8, plain)
    mark(t, me, 9, 1.0, 0.0 if plain else 1.0)
    mark(t, me, 10, 1.0, 0.25)
    mark(t, me, 11 if line == standing else 12, _surplus(t, line))
    mark_whether(t, me, 13, count > t.lowest[line])
    mark(t, me, 14, 2 * truth - 1)
    mark_whether(t, me, 15, _surplus(t, line) < 0)
    if t.bids:
        mark_whether(t, me, 16, line == standing)
    else:
        mark(t, me, 17, min(2.0, _height(t, line, count)))


def _choose_lines(t: DiceTable, standing: int, height: int) -> None:
    """The standing line, then the best held, and the rarer ones last: so that what the network
    learns about one face holds for the others. Of too many lines, the steepest are left out."""
    found = 0
    for line in range(LINES):
        t.keys[line] = _SHUT
        if line == standing or t.lowest[line]:
            found += 1
            steepness = _height(t, line, t.lowest[line] - t.held[t.mover, line])
            t.keys[line] = -_SHUT if line == standing else steepness
    for _ in range(found - SLOTS):
        worst = -1
        for line in range(LINES):
            if t.keys[line] < _SHUT and (worst < 0 or t.keys[line] > t.keys[worst] + 1e-6):
                worst = line
        t.keys[worst] = _SHUT
    for line in range(LINES):
        if abs(t.keys[line]) < _SHUT:
            rare = t.per_die[line] < 0.25
            t.keys[line] = 20 * rare - 2 * t.held[t.mover, line] + (t.lowest[line] > height)
    for slot in range(SLOTS):
        best = 0
        for line in range(LINES):
            best = line if t.keys[line] < t.keys[best] else best
        t.slots[slot] = best if t.keys[best] < _SHUT else -1
        t.keys[best] = _SHUT


def _sense_line(t: DiceTable, tails: Array, slot: int, features: Array, moves: Array) -> None:
    """Five counts: the lowest, then four more from near what the table should hold."""
    line, at = t.slots[slot], 13 * slot
    lowest = t.lowest[line]
    second = max(lowest + 1, int(t.dice * t.per_die[line] + 0.51) - 2)
    for step in range(COUNTS):
        count = second + step - 1 if step else lowest
        features[at + step] = -1
        if lowest and count <= t.dice:
            moves[FIRST_BID + slot * COUNTS + step] = bid_move(line, count)
            features[at + step] = 2 * odds(t, tails, line, count) - 1
    others = 0.0
    for seat in range(t.seats):
        if seat != t.mover and t.named[seat, line]:
            others += t.sizes[seat] / DICE_EACH * (0.5 + min(t.named[seat, line], 3) / 2)
    senses = (
        _surplus(t, line) / 1.5,
        1.0 * (t.held[t.mover, line] == 0),
        6 * t.per_die[line] - 2,
        _height(t, line, lowest) / 2,
        1.0 * min(1, max(-1, lowest - bid_ago(t, 0)[1])),
        line % 6 / 5 - 0.5,
        others / 2,
        min(t.named[t.mover, line], 3) / 2,
    )
    write(features, at + COUNTS, senses)


def _sense_bids(t: DiceTable, features: Array, at: int) -> int:
    """The last two bids of the two players before the mover, of the next, and of the mover."""
    players = players_in(t)
    for lap in (0, players):
        for turns in (lap, lap + 1, lap + players - 2, lap + players - 1):
            line, count = bid_ago(t, turns)
            if count:
                for slot in range(SLOTS):
                    features[at + slot] = t.slots[slot] == line
                height, (before, lower) = _height(t, line, count), bid_ago(t, turns + 1)
                leap = height - _height(t, before, lower) if lower else 1.5
                write(features, at + SLOTS, (height / 2 + 1, min(leap, 1.5)))
            at += SLOTS + 2
    return at


def sense(t: DiceTable, tails: Array, features: Array, moves: Array) -> int:
    """Fills in the network's inputs, and the move of each option that is open."""
    me, (standing, count) = t.mover, bid_ago(t, 0)
    following, accused = neighbour(t, me, 1), neighbour(t, me, -1)
    _choose_lines(t, standing, count)
    for slot in range(SLOTS):
        if t.slots[slot] >= 0:
            _sense_line(t, tails, slot, features, moves)
    at = _sense_bids(t, features, 13 * SLOTS)

    truth, exact, needed = 1.0, 0.0, 0
    if count:
        truth, needed = odds(t, tails, standing, count), count - t.held[me, standing]
        exact = truth - odds(t, tails, standing, count + 1)
    if truth < 1:
        moves[CHALLENGE] = CHALLENGE
        if t.has_strong:
            moves[STRONG] = STRONG
    if t.has_call and exact > 0:
        moves[CALL] = CALL
    if truth < _SURELY_FALSE:
        moves[CALL:] = NO_MOVE

    at = write_one_of(features, at, needed, 7)
    at = write_one_of(features, at, players_in(t) - 2, 4)
    senses = (
        1.0,
        1.0 * (count == 0),
        4 * truth - 2,
        4 * exact,
        1.0 * t.has_call,
        call_gain(t) / stake(t, me) if t.has_call else 0.0,
        t.sizes[me] / 2 - 2.5,
        t.sizes[following] / 2 - 2.5,
        t.sizes[accused] / 2 - 2.5,
        sqrt(t.dice) - 4,
    )
    at = sense_stakes(t, accused, following, features, write(features, at, senses))
    for seat in (me, following, accused, neighbour(t, accused, -1)):
        at = sense_habits(t, seat, features, at)
    return at
