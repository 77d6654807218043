"""A round of dice as the network sees it. A move's number is its bid's rank."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from bluffhouse.bots.shark.habits import MOST_MARKS, MOST_ROUNDS, habits_by_seat, marks, sign
from bluffhouse.bots.shark.network import CHALLENGE, Array, Situation, one_hot, pick, stack
from bluffhouse.rules import Bid, Hand, View
from bluffhouse.rules.rounds.bidding import FACES, rank
from bluffhouse.rules.rounds.dice import DiceTerms

MOST_PLAYERS = 8
# Two laps of the biggest table, and the bid before them.
BIDS_RECALLED = 2 * MOST_PLAYERS + 1
# Whose habits matter, in places clockwise from the player to move.
NEIGHBOURS = np.array([[0], [1], [-1], [-2]])
# Faces count from 0 here, so that they can index.
FACE_COLUMN = np.arange(6)[:, None]

_NEEDS = 48
_ODDS_BANDS = (0.08, 0.2, 0.3, 0.4, 0.5, 0.62)
_SURELY_FALSE = 0.005


def _tails() -> Array:
    """By sides that count, dice unseen and dice needed: the chance of at least that many."""
    exactly = np.zeros((3, _NEEDS, _NEEDS))
    exactly[:, 0, 0] = 1
    chance = np.arange(3)[:, None] / 6
    for dice in range(1, _NEEDS):
        fewer = exactly[:, dice - 1]
        exactly[:, dice] = fewer * (1 - chance) + np.roll(fewer, 1, axis=1) * chance
    tails = exactly[..., ::-1].cumsum(axis=2)[..., ::-1]
    return np.where(tails < 1e-20, 0, tails).astype(np.float32).ravel()


_TAILS = _tails()


def count_and_face(ranks: Array) -> tuple[Array, Array]:
    """Rank 0, which is no bid, comes out as no sixes: every bid beats it."""
    count = (ranks + 5) // 6
    return count, ranks + 5 - 6 * count


class Hands(NamedTuple):
    """A hand, and the game it is held in."""

    players: Array
    dice: Array
    wild: Array
    # By face: how many of the hand's dice count toward it.
    held: Array

    def sides(self, face: Array) -> Array:
        sides: Array = 1 + ((face > 0) & (self.wild > 0))
        return sides

    def odds(self, count: Array, face: Array) -> Array:
        """The chance that a bid is true, judged from the hand alone."""
        row = (self.sides(face) * _NEEDS + (self.players - 1) * self.dice) * _NEEDS
        odds: Array = _TAILS.take(row + np.maximum(count - pick(self.held, face), 0))
        return odds

    def plainest_raise(self, standing: Array) -> Array:
        """The raise most likely to be true, and the lowest of a tie."""
        ranks = standing + 1 + FACE_COLUMN
        plainest: Array = standing + 1 + self.odds(*count_and_face(ranks)).argmax(axis=0)
        return plainest


def marks_of(hands: Hands, standing: Array, move: Array) -> Array:
    """What a move says of its player, once the hand is shown."""
    faced, bid = standing > 0, move != CHALLENGE
    standing_count, standing_face = count_and_face(standing)
    count, face = count_and_face(move)
    band = np.searchsorted(_ODDS_BANDS, hands.odds(standing_count, standing_face), side="right")
    challenged = sign(~bid)
    plain = move == hands.plainest_raise(standing)
    follows = faced & (face == standing_face)
    backing = pick(hands.held, face) - hands.dice * hands.sides(face) / 6
    return marks(
        *((challenged, faced & (band == each)) for each in range(len(_ODDS_BANDS) + 1)),
        (sign(plain), bid),
        (1, bid & ~plain),
        (1, bid / 4),
        (backing, bid & follows),
        (backing, bid & ~follows),
        (sign(follows), bid & faced),
        (sign(move - standing > 6), bid),
        (2 * hands.odds(count, face) - 1, bid),
    )


def situation_of(
    hands: Hands, recent: Array, named: Array, named_here: Array, habits: Array
) -> Situation:
    """`recent` holds ranks, the standing bid first. `named` counts this round's bids by face, and
    `named_here` those of the player to move. `habits` are those of the `NEIGHBOURS`."""
    players, total = hands.players, hands.players * hands.dice
    count, face = count_and_face(recent[0])
    opening = count == 0
    faces = _by_interest(hands, face, opening)

    # Five counts for each face: the lowest, then four more from near what the table should hold.
    lowest = count + (faces <= face)
    expected = (total * hands.sides(faces) + 3) // 6
    counts = np.maximum(lowest + 1, expected - 2) + np.arange(-1, 4)[:, None, None]
    counts[0] = lowest
    truth = hands.odds(count, face)
    raises = ((counts <= total) & (truth > _SURELY_FALSE)).reshape(-1, len(total))
    may_challenge = (truth < 1) | ~raises.any(axis=0)

    # The last two bids of each neighbour, as turns ago.
    lap = np.array([np.zeros_like(players), np.ones_like(players), players - 2, players - 1])
    ago = np.concatenate([lap, lap + players])
    ranks = pick(recent, ago)
    made = ranks > 0
    bid_counts, bid_faces = count_and_face(ranks)
    mean = (total * hands.sides(bid_faces)).astype(np.float32) / 6
    heights = np.clip((bid_counts.astype(np.float32) - mean) / np.sqrt(mean), -3, 3)

    features = stack(
        hands.odds(counts, faces) * 2 - 1,
        pick(hands.held, faces) / 2 - 0.5,
        hands.sides(faces) == 1,
        lowest - count,
        faces / 5 - 0.5,
        np.minimum(pick(named - named_here, faces), 6) / 2,
        np.minimum(pick(named_here, faces), 3) / 2,
        np.where(made, bid_faces, -1)[:, None] == faces,
        made * (heights / 2 + 1),
        np.minimum(ranks - pick(recent, ago + 1), 18) / 9,
        one_hot(np.clip(count - expected[0] + 3, 0, 7), 8),
        one_hot(np.minimum(players - 2, 3), 4),
        np.array([opening, truth * 4 - 2, players / 4 - 1, hands.dice / 2 - 2.5, 1 - hands.wild]),
        habits,
    )
    bids = (counts * 6 + (faces - 5)).reshape(raises.shape)
    moves = np.vstack([np.full_like(count, CHALLENGE), bids])
    return Situation(features, moves, np.vstack([may_challenge, raises]))


def _by_interest(hands: Hands, face: Array, opening: Array) -> Array:
    """The standing face, then the best held, and wild ones last: so that what the network learns
    about one face holds for the others."""
    key = (5 - hands.held) * 2 + (face >= FACE_COLUMN)
    key[0] += 20 * hands.wild
    key -= 50 * ((face == FACE_COLUMN) & ~opening)
    faces: Array = np.sort(key * 8 + FACE_COLUMN, axis=0) & 7
    return faces


def read(view: View) -> Situation:
    assert view.seat is not None
    seats = [seat for seat, size in enumerate(view.hand_sizes) if size]
    neighbours = np.take(seats, seats.index(view.seat) + NEIGHBOURS, mode="wrap")
    ranks = [rank(bid) for bid in reversed(view.bids)] + [0] * BIDS_RECALLED
    named = np.zeros((2, 6, 1), int)
    for bid in view.bids:
        named[int(bid.seat == view.seat), bid.face - 1] += 1
    return situation_of(
        _hands(view, np.array([len(seats)]), np.array([_held(view.hand, view.wild)]).T),
        np.array([ranks[:BIDS_RECALLED]]).T,
        named.sum(axis=0),
        named[1],
        _habits(view)[:, neighbours],
    )


def bid_of(view: View, move: int) -> Bid:
    assert view.seat is not None
    return Bid(view.seat, (move + 5) // 6, (move - 1) % 6 + 1)


@cache
def _held(hand: Hand, wild: bool) -> tuple[int, ...]:
    return tuple([DiceTerms(wild=wild).worth(hand, Bid(0, 1, face)) for face in FACES])


def _hands(view: View, players: Array, held: Array) -> Hands:
    dice, wild = np.full_like(players, len(view.hand)), np.full_like(players, view.wild)
    return Hands(players, dice, wild, held)


def _habits(view: View) -> Array:
    seen = np.array(list(islice(_moves_shown(view), MOST_MARKS)), int).reshape(-1, 11).T
    age, seat, players, standing, move = seen[:5]
    shown = marks_of(_hands(view, players, seen[5:].copy()), standing, move)
    return habits_by_seat(shown, seat, age, view.players)


def _moves_shown(view: View) -> Iterator[tuple[int, ...]]:
    """Every move of the earlier rounds, newest first, with the hand that it was made on."""
    for age, reveal in enumerate(reversed(view.reveals[-MOST_ROUNDS:])):
        held = {seat: _held(hand, view.wild) for seat, hand in enumerate(reveal.hands) if hand}
        seat, move = reveal.challenger, CHALLENGE
        for bid in reversed(reveal.bids):
            standing = rank(bid)
            yield age, seat, len(held), standing, move, *held[seat]
            seat, move = bid.seat, standing
        yield age, seat, len(held), 0, move, *held[seat]
