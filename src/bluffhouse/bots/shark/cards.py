"""A round of cards as the network sees it: all that matters of a card is whether it is true."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from bluffhouse.bots.facts import still_in
from bluffhouse.bots.shark.habits import MOST_MARKS, MOST_ROUNDS, habits_by_seat, marks, sign
from bluffhouse.bots.shark.network import CHALLENGE, Array, Situation, one_hot, stack
from bluffhouse.rules import Play, View
from bluffhouse.rules.rounds.cards import CARDS_EACH, count_true

MOST_PLAYERS = 4
# By a move's number: how many cards it plays, and how many of them are true.
SIZES = np.array([0, 1, 1, 2, 2, 2, 3, 3, 3, 3])
TRUES = np.array([0, 0, 1, 0, 1, 2, 0, 1, 2, 3])
# A player is seen to challenge, to play 1 to 3 cards, or to have a play turned over.
SHOWN_TRUE, SHOWN_FALSE = 4, 5

# Plays that people treat differently: one card, by how many went before it (0, 1 or more); several
# cards, first or later; and last cards.
_KINDS = 6


def marks_of(standing: Array, held_before: Array, deed: Array) -> Array:
    """What a deed says of its player. The standing play was made from `held_before` cards."""
    gone = CARDS_EACH - held_before
    kind = np.where(standing == 1, np.minimum(gone, 2), 3 + (gone > 0))
    kind = np.where(standing == held_before, _KINDS - 1, kind)
    shown = deed >= SHOWN_TRUE
    faced, played = ~shown & (standing > 0), ~shown & (deed != CHALLENGE)
    challenged, bluffed = sign(deed == CHALLENGE), sign(deed == SHOWN_FALSE)
    return marks(
        *((challenged, faced & (kind == each)) for each in range(_KINDS)),
        *((bluffed, shown & (kind == each)) for each in range(_KINDS)),
        (challenged, faced),
        (bluffed, shown),
        (sign(deed > 1), played),
        (sign(deed > 2), played),
        (1, ~shown / 4),
    )


class Position(NamedTuple):
    players: Array
    # Of the player to move: true cards now, and as dealt.
    true: Array
    dealt_true: Array
    # The size of the standing play, or 0.
    standing: Array
    # By place, clockwise from the player to move: cards left. An empty place has none.
    left: Array
    # Of the player to move, the next to move and the last to play. The sizes of a player's plays
    # are the digits of a number in base 4, with the latest last.
    plays: Array
    habits: Array


def situation_of(at: Position) -> Situation:
    false = at.left[0] - at.true
    sizes = (at.plays >> np.arange(0, 2 * CARDS_EACH, 2)[:, None, None]) & 3
    features = stack(
        one_hot(np.array([at.true, false, at.dealt_true]), CARDS_EACH + 1),
        one_hot(at.players - 2, 3),
        one_hot((at.left > 0).sum(axis=0) - 2, 3),
        one_hot(sizes[:3] - 1, 3),
        one_hot(sizes.sum(axis=0), CARDS_EACH + 1),
        one_hot(at.left[1:], CARDS_EACH + 1),
        np.array([at.true, false, at.dealt_true]) / 2 - 1,
        at.habits,
    )
    allowed = (TRUES[:, None] <= at.true) & ((SIZES - TRUES)[:, None] <= false)
    allowed[CHALLENGE] = at.standing > 0
    moves = np.broadcast_to(np.arange(len(SIZES))[:, None], allowed.shape)
    return Situation(features, moves, allowed)


def read(view: View) -> Situation:
    assert view.seat is not None
    clockwise = [(view.seat + step) % view.players for step in range(view.players)]
    seats = [seat for seat in clockwise if seat in still_in(view)]
    left = [view.hand_sizes[seat] for seat in seats] + [0] * (MOST_PLAYERS - len(seats))
    following = next(seat for seat in seats[1:] if view.hand_sizes[seat])
    watched = np.array(
        [[view.seat], [following], [view.plays[-1].seat if view.plays else seats[-1]]]
    )
    plays = np.zeros(view.players, int)
    for play in view.plays:
        plays[play.seat] = plays[play.seat] * 4 + play.count
    age, seat, *deeds = np.array(list(islice(_deeds(view), MOST_MARKS)), int).reshape(-1, 5).T
    position = Position(
        players=np.array([len(seats)]),
        true=np.array([count_true(view.hand, view.suit)]),
        dealt_true=np.array([count_true(view.hand + sum(view.played, ()), view.suit)]),
        standing=np.array([view.plays[-1].count if view.plays and not view.passed else 0]),
        left=np.array([left]).T,
        plays=plays[watched],
        habits=habits_by_seat(marks_of(*deeds), seat, age, view.players)[:, watched],
    )
    return situation_of(position)


def play_of(view: View, move: int) -> Play:
    wanted = SIZES[move], TRUES[move]
    plays = (each for each in view.legal if type(each) is Play)
    return next(
        play for play in plays if (len(play.cards), count_true(play.cards, view.suit)) == wanted
    )


def _deeds(view: View) -> Iterator[tuple[int, ...]]:
    """All that the earlier rounds showed, the newest round first."""
    for age, reveal in enumerate(reversed(view.reveals[-MOST_ROUNDS:])):
        left = [CARDS_EACH] * view.players
        standing = 0, CARDS_EACH
        for play in reveal.plays:
            yield age, play.seat, *standing, play.count
            standing = play.count, left[play.seat]
            left[play.seat] -= play.count
        if not reveal.forced:
            yield age, reveal.challenger, *standing, CHALLENGE
        yield age, reveal.accused, *standing, SHOWN_FALSE if reveal.bluff else SHOWN_TRUE
