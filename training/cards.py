"""Rounds of cards, at many tables at once."""

from math import comb

import numpy as np

from bluffhouse.bots.shark import cards
from bluffhouse.bots.shark.cards import SHOWN_FALSE, SHOWN_TRUE, SIZES, TRUES
from bluffhouse.bots.shark.network import CHALLENGE, Array, Choice
from bluffhouse.rules.cards import CARDS_EACH, DECK, MOST_PER_PLAY, TRUE_CARDS
from training.tables import Tables

_PLACES = np.arange(cards.MOST_PLAYERS)[:, None]
_WAYS = np.array([[comb(n, k) for k in range(MOST_PER_PLAY + 1)] for n in range(len(DECK) + 1)])
# By the size of a play: the number of the move that makes it with no true card.
_ALL_FALSE = np.searchsorted(SIZES, range(MOST_PER_PLAY + 1))


class CardTables(Tables):
    def __init__(self, count: int, seats: int, rng: np.random.Generator) -> None:
        super().__init__(count, seats, 30, rng)

    def deal(self) -> None:
        hands = [CARDS_EACH] * cards.MOST_PLAYERS
        self.lay(self.rng.multivariate_hypergeometric(hands, TRUE_CARDS, self.count))

    def lay(self, true: Array) -> None:
        """Begins a round with this many true cards, by table and seat."""
        self.dealt_true, self.true = true.flatten(), true.flatten()
        self.left = (CARDS_EACH * (self.players[:, None] > _PLACES.T)).ravel()
        self.plays = np.zeros_like(self.left)
        self.accused = (self.turn - 1) % self.players
        self.standing = np.zeros(self.count, int)
        self.honest = np.ones(self.count, bool)

    def _around(self, at: Array) -> tuple[Array, Array]:
        """Cards left, clockwise from the player to move; and the next seat that holds any."""
        turn, players = self.turn[at], self.players[at]
        left = self.left[self.chairs(at, (turn + _PLACES) % players)] * (players > _PLACES)
        return left, (turn + 1 + (left[1:] > 0).argmax(axis=0)) % players

    def choice(self, at: Array) -> Choice:
        left, following = self._around(at)
        watched = self.chairs(at, np.array([self.turn[at], following, self.accused[at]]))
        position = cards.Position(
            players=self.players[at],
            true=self.true[watched[0]],
            dealt_true=self.dealt_true[watched[0]],
            standing=self.standing[at],
            left=left,
            plays=self.plays[watched],
            habits=self.habits.take(watched, axis=1),
        )
        return cards.choice_of(position)

    def truths(self, at: Array, moves: Array) -> Array:
        return np.where(moves == CHALLENGE, self.honest[at], SIZES[moves] == TRUES[moves])

    def simple_moves(self, at: Array) -> Array:
        chairs, standing = self.chairs(at), self.standing[at]
        challenges_under, wavers, bluffs, bold, reckless, _ = self.quirks[:, chairs]
        luck = self.rng.random((5, len(at)))
        true, left = self.true[chairs], self.left[chairs]

        lies = (luck[0] < bluffs) | (true == 0)
        wanted = 1 + (luck[1] < bold) * (1 + (luck[2] < bold))
        size = np.minimum(wanted, np.where(lies, left, true))
        moves = _ALL_FALSE[size] + np.where(lies, np.maximum(size - (left - true), 0), size)

        odds = _WAYS[TRUE_CARDS - true, standing] / _WAYS[len(DECK) - left, standing]
        # The reckless judge a play as if it were one card.
        odds = np.where(luck[3] < reckless, (TRUE_CARDS - true) / (len(DECK) - left), odds)
        doubts = odds < challenges_under + wavers * (luck[4] - 0.5)
        return np.where(doubts & (standing > 0), CHALLENGE, moves)

    def apply(self, at: Array, moves: Array) -> Array:
        self._mark(at, self.turn[at], SIZES[moves])
        challenged, at, moves = at[moves == CHALLENGE], at[moves > 0], moves[moves > 0]

        chairs, size = self.chairs(at), SIZES[moves]
        self.left[chairs] -= size
        self.true[chairs] -= TRUES[moves]
        self.plays[chairs] = self.plays[chairs] * 4 + size
        self.standing[at], self.honest[at] = size, size == TRUES[moves]
        self.accused[at] = self.turn[at]
        left, self.turn[at] = self._around(at)
        mandatory = (left > 0).sum(axis=0) == 1

        over = np.concatenate([challenged, at[mandatory]])
        honest, accused = self.honest[over], self.accused[over]
        self._mark(over, accused, np.where(honest, SHOWN_TRUE, SHOWN_FALSE))
        self.turn[over] = np.where(honest, self.turn[over], accused)
        going_on: Array = at[~mandatory]
        return going_on

    def _mark(self, at: Array, seat: Array, deed: Array) -> None:
        standing = self.standing[at]
        held_before = self.left[self.chairs(at, self.accused[at])] + standing
        self.tallies[self.chairs(at, seat)] += cards.marks_of(standing, held_before, deed).T
