"""A round of cards as the shark sees it: a card is true, or false, or true and played alone."""

from dataclasses import dataclass

from bluffhouse.bots.shark.habits import mark, mark_whether, sense_habits
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.stakes import STAKES_FEATURES, sense_stakes
from bluffhouse.bots.shark.table import (
    CHALLENGE,
    HABITS,
    STRONG,
    Table,
    listed,
    neighbour,
    players_in,
    write,
    write_one_of,
)
from bluffhouse.rules.rounds.cards import CARDS_EACH

# After the challenges comes the card that is played alone, and then the other plays.
LONER = 2
# By move: how many cards it plays, and how many of them are true.
SIZES = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3)
TRUES = (0, 0, 1, 0, 1, 0, 1, 2, 0, 1, 2, 3)
OPTIONS = len(SIZES)
FEATURES = 108 + STAKES_FEATURES + 3 * HABITS

# Plays that people treat differently: one card, by how many went before it (0, 1 or more); several
# cards, first or later; and last cards.
_KINDS = 6


@dataclass
class CardTable(Table):
    # How many cards this round's deck has: in all, true, and played alone.
    deck: int = 0
    deck_true: int = 0
    deck_loners: int = 0
    # By seat: cards left, and of them the true ones and the loners; and the same as dealt.
    left: list[int] = listed(0)
    true: list[int] = listed(0)
    loners: list[int] = listed(0)
    dealt_true: list[int] = listed(0)
    dealt_loners: list[int] = listed(0)
    # By seat, the sizes of its plays: the digits of a number in base 4, with the latest last.
    plays: list[int] = listed(0)
    # Who made the standing play, and its size or 0.
    accused: int = 0
    standing: int = 0


def add_play(t: CardTable, seat: int, size: int) -> None:
    t.left[seat] -= size
    t.plays[seat] = t.plays[seat] * 4 + size
    t.accused, t.standing = seat, size


def next_holder(t: CardTable, seat: int) -> int:
    seat = (seat + 1) % t.seats
    while not t.left[seat]:
        seat = (seat + 1) % t.seats
    return seat


def holders(t: CardTable) -> int:
    found = 0
    for seat in range(t.seats):
        found += t.left[seat] > 0
    return found


def _kind_of_standing(t: CardTable) -> int:
    gone = CARDS_EACH - t.left[t.accused] - t.standing
    if not t.left[t.accused]:
        return _KINDS - 1
    return min(gone, 2) if t.standing == 1 else 3 + (gone > 0)


def note(t: CardTable, size: int, strong: bool) -> None:
    """Marks what it says of the mover to play so many cards, or with none to challenge."""
    me = t.mover
    mark(t, me, 2 * _KINDS, 1.0, 0.25)
    if t.standing:
        mark_whether(t, me, _kind_of_standing(t), size == 0)
        mark_whether(t, me, 2 * _KINDS + 1, size == 0)
    if size:
        mark_whether(t, me, 2 * _KINDS + 2, size > 1)
        mark_whether(t, me, 2 * _KINDS + 3, size > 2)
    elif t.has_strong:
        mark_whether(t, me, 2 * _KINDS + 4, strong)


def note_shown(t: CardTable, bluff: bool) -> None:
    mark_whether(t, t.accused, _KINDS + _kind_of_standing(t), bluff)
    mark_whether(t, t.accused, 2 * _KINDS + 5, bluff)


def ways(n: int, k: int) -> float:
    found = 1.0
    for taken in range(k):
        found *= max(0, n - taken) / (taken + 1)
    return found


def dealt_odds(t: CardTable, true: int) -> float:
    """That a rival was dealt this many true cards, judged from the mover's hand alone."""
    unseen, true_out = t.deck - CARDS_EACH, t.deck_true - t.dealt_true[t.mover]
    hands = ways(true_out, true) * ways(unseen - true_out, CARDS_EACH - true)
    return hands / ways(unseen, CARDS_EACH)


def sense(t: CardTable, features: Array, moves: Array) -> int:
    """Fills in the network's inputs, and the move of each option that is open."""
    me = t.mover
    true, false, following = t.true[me], t.left[me] - t.true[me], next_holder(t, me)
    accused = t.accused if t.standing else neighbour(t, me, -1)
    if t.standing:
        moves[CHALLENGE] = CHALLENGE
        if t.has_strong:
            moves[STRONG] = STRONG
    if t.loners[me]:
        moves[LONER] = LONER
    for move in range(LONER + 1, OPTIONS):
        if TRUES[move] <= true - t.loners[me] and SIZES[move] - TRUES[move] <= false:
            moves[move] = move

    at = 0
    for count in (true, false, t.dealt_true[me], t.left[next_holder(t, following)]):
        at = write_one_of(features, at, count, CARDS_EACH + 1)
    at = write_one_of(features, at, players_in(t) - 2, 4)
    at = write_one_of(features, at, holders(t) - 2, 4)
    for seat in (me, following, accused):
        at = write_one_of(features, at, t.left[seat], CARDS_EACH + 1)
        for turns in range(4):
            at = write_one_of(features, at, t.plays[seat] >> 2 * turns & 3, 4)

    claimed, could_be_honest = 0, 0.0
    for seat in range(t.seats):
        if seat != me and t.stamina[seat]:
            claimed += CARDS_EACH - t.left[seat]
    for count in range(CARDS_EACH - t.left[accused], CARDS_EACH + 1):
        could_be_honest += dealt_odds(t, count)
    true_out = t.deck_true - t.dealt_true[me]
    senses = (
        1.0,
        true / 2 - 1,
        false / 2 - 1,
        10 * true_out / (t.deck - CARDS_EACH) - 4,
        2 * claimed / true_out - 1,
        2 * could_be_honest - 1,
        t.deck / 20 - 1,
        1.0 * t.loners[me],
        1.0 * t.deck_loners,
        20 * (t.deck_loners - t.dealt_loners[me]) / t.deck,
    )
    at = sense_stakes(t, accused, following, features, write(features, at, senses))
    for seat in (me, following, accused):
        at = sense_habits(t, seat, features, at)
    return at
