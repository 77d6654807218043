"""Each seat's chance of winning the game, as if all played equally well.

Then each round's loser is drawn at random from those still in. That is the same as giving each seat
a clock of its own that strikes at random, and a loss at each stroke. So the seats are independent,
and the work grows only in step with their number.
"""

from functools import lru_cache

import numpy as np

from bluffhouse.bots.coach.endurance import LOSSES_AHEAD, Floats, after_paying, lives_ahead
from bluffhouse.bots.endings import Ending
from bluffhouse.rules import Game
from bluffhouse.rules.penalties.penalty import Penalty

_FUTURES = 2000

# Times at which to look at the clocks, and each one's weight in an integral over all of them.
_TIMES, _WEIGHTS = np.polynomial.legendre.leggauss(96) * np.array(LOSSES_AHEAD / 4)
_TIMES += LOSSES_AHEAD / 4
# By `[time, n]`, the chance that a clock has struck n times.
_STROKES = np.column_stack([np.exp(-_TIMES), _TIMES[:, None] / np.arange(1, LOSSES_AHEAD)])
_STROKES = _STROKES.cumprod(1)


def chances(game: Game) -> Floats:
    """By seat, between two rounds of a game that has an end."""
    seats = range(game.players)
    if game.over:
        return np.array([float(seat == game.winner) for seat in seats])
    if game.rules.closing:
        return _at_closing_time(game, game.rules.closing - game.rounds)
    out = np.array([lives_ahead(game.penalty, seat)[:, 0] for seat in seats])
    return np.array([_outlasts(out, seat) for seat in seats])


@lru_cache(maxsize=1024)
def chance_after(penalty: Penalty, ending: Ending, seat: int) -> float:
    """That the seat will be the last one in, if this round ends so. Nobody has paid yet."""
    out = []
    for each, lives in enumerate(penalty.lives):
        odds = {penalty.with_lives(each, lives + (each == ending.rewarded)).for_round(): 1.0}
        if each in ending.losers:
            odds = after_paying(penalty, each, each in ending.strongly)
        out.append(sum(p * lives_ahead(after, each)[:, 0] for after, p in odds.items()))
    return _outlasts(np.array(out), seat)


def _outlasts(out: Floats, seat: int) -> float:
    """From the chance that each seat is out, by `[seat, more rounds lost]`."""
    goes_out = _STROKES[:, :-1] @ np.diff(out[seat])
    rivals_gone = (_STROKES @ np.delete(out, seat, 0).T).prod(1)
    return float(_WEIGHTS @ (goes_out * rivals_gone))


def _at_closing_time(game: Game, rounds: int) -> Floats:
    """Plays the rounds that are left many times, from a fixed seed. Equals share the win."""
    rng, futures = np.random.default_rng(0), np.arange(_FUTURES)
    luck = rng.random((_FUTURES, game.players))
    at_most = np.ones((game.players, LOSSES_AHEAD, max(game.penalty.lives)))
    for seat, now in enumerate(game.penalty.lives):
        at_most[seat, :, :now] = lives_ahead(game.penalty, seat).cumsum(1)[:, :now]
    lives, lost = np.tile(game.penalty.lives, (_FUTURES, 1)), np.zeros(luck.shape, int)
    for _ in range(rounds):
        going = futures[np.count_nonzero(lives, axis=1) > 1]
        loser = (rng.random(luck.shape) * (lives > 0))[going].argmax(1)
        lost[going, loser] += 1
        lives[going, loser] = (luck[going, loser] > at_most[loser, lost[going, loser]].T).sum(0)
    tallied = np.array([0] * game.players if game.health else game.losses)
    scores = lives if game.health else -(tallied + lost)
    best = scores == scores.max(1, keepdims=True)
    wins = (best / best.sum(1, keepdims=True)).mean(0)
    # Seats that stand alike get the same chance, whatever the draws happened to give them.
    standing = np.column_stack([tallied, at_most.reshape(game.players, -1)])
    alike = (standing[:, None] == standing).all(2)
    evened: Floats = alike @ wins / alike.sum(1)
    return evened
