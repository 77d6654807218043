"""Rounds of cards, at many tables at once."""

from math import comb

import numpy as np

from bluffhouse.bots.shark import cards
from bluffhouse.bots.shark.cards import SHOWN_FALSE, SHOWN_TRUE, SIZES, TRUES
from bluffhouse.bots.shark.network import CHALLENGE, Array, Situation
from bluffhouse.rules.rounds.cards import CARDS_EACH, DECK, MOST_PER_PLAY, TRUE_CARDS
from training.regular import regulars_policy
from training.tables import Tables, draw

_PLACES = np.arange(cards.MOST_PLAYERS)[:, None]
_WAYS = np.array([[comb(n, k) for k in range(MOST_PER_PLAY + 1)] for n in range(len(DECK) + 1)])
# By the size of a play: the number of the move that makes it with no true card.
_ALL_FALSE = np.searchsorted(SIZES, range(MOST_PER_PLAY + 1))

# The spans that a style's quirks are drawn from. The log odds of a challenge: to begin with, and
# for each card played, card its player has shed, true card dealt, having no true card left, and
# the play being a player's last.
_DOUBTS = ((-7, 3), (-1.5, 4), (-1, 6), (0, 2), (0, 4), (0, 14))
# The log odds of a needless bluff: to begin with, and for each card shed.
_LIES = ((-7, 4), (-2, 1.5))
# The chance of adding a card to a true play, or to a false one; of bluffing so as to keep to that
# size; of playing a hand of true cards at once; and of matching the standing play's size.
_SIZES = ((-1, 1.2), (-1.5, 1.2), (-1, 1.2), (-1, 2), (-3, 1.5))
# A style heeds each sign with this chance, so that some go by a single rule.
_HEEDS = 0.6
# The share of styles that seldom challenge anything but last cards.
_PATIENT = 0.3


class CardTables(Tables):
    def __init__(self, count: int, seats: int, rng: np.random.Generator) -> None:
        super().__init__(count, seats, 34, rng)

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

    def situation(self, at: Array) -> Situation:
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
        return cards.situation_of(position)

    def truths(self, at: Array, moves: Array) -> Array:
        return np.where(moves == CHALLENGE, self.honest[at], SIZES[moves] == TRUES[moves])

    def random_styles(self, shape: tuple[int, ...]) -> Array:
        """A quarter are regulars. A quarter of the others are novices but for when they challenge,
        and the rest go by rules of their own."""
        spans = _DOUBTS + _LIES + _SIZES
        quirks = np.array([self.rng.uniform(low, high, shape) for low, high in spans])
        quirks[1 : len(_DOUBTS)] *= self.rng.random((len(_DOUBTS) - 1, *shape)) < _HEEDS
        patient = self.rng.random(shape) < _PATIENT
        quirks[0, patient] = quirks[0, patient] / 2 - 3.5
        quirks[1:5, patient] /= 5
        quirks[5, patient] = self.rng.uniform(2, 14, patient.sum())
        own_rules = self.rng.random(shape) < 0.75
        regular = self.rng.random(shape) < 0.25
        return np.array([self.challenge_thresholds(shape), own_rules, *quirks * own_rules, regular])

    def simple_moves(self, at: Array) -> Array:
        moves = self._moves_by_rule(at)
        if (regular := self.quirks[-1, self.chairs(at)] > 0).any():
            moves[regular] = draw(self.regulars_policy(at[regular]), self.rng)
        return moves

    def regulars_policy(self, at: Array) -> Array:
        chairs, holders = self.chairs(at), (self._around(at)[0] > 0).sum(axis=0)
        hand = self.true[chairs], self.dealt_true[chairs], self.left[chairs]
        return regulars_policy(*hand, holders, self.plays[self.chairs(at, self.accused[at])])

    def _moves_by_rule(self, at: Array) -> Array:
        chairs, standing = self.chairs(at), self.standing[at]
        challenges_under, own_rules, *quirks, bold_true, bold_false, stubborn, finishes, copies = (
            self.quirks[:-1, chairs]
        )
        true, left, dealt_true = self.true[chairs], self.left[chairs], self.dealt_true[chairs]
        accused_gone = CARDS_EACH - self.left[self.chairs(at, self.accused[at])]
        luck, (whim, nerve) = self.rng.random((5, len(at))), self.rng.logistic(size=(2, len(at)))

        def log_odds(base: Array, weights: list[Array], *signs: Array) -> Array:
            return sum((weight * sign for weight, sign in zip(weights, signs, strict=True)), base)

        signs = (
            standing - 1,
            accused_gone - 2.5,
            dealt_true - 2,
            true == 0,
            accused_gone == CARDS_EACH,
        )
        odds = _WAYS[TRUE_CARDS - true, standing] / _WAYS[len(DECK) - left, standing]
        doubts = np.where(
            own_rules, log_odds(quirks[0], quirks[1:6], *signs) > whim, odds < challenges_under
        )

        chooses_to = log_odds(quirks[6], quirks[7:], CARDS_EACH - left) > nerve
        lies = (true == 0) | (chooses_to & (own_rules > 0))
        bold = np.where(lies, bold_false, bold_true)
        size = 1 + (luck[0] < bold) * (1 + (luck[1] < bold))
        size = np.minimum(np.where((luck[4] < copies) & (standing > 0), standing, size), left)
        lies |= (true < size) & (luck[2] < stubborn)
        size = np.where(lies, size, np.minimum(size, true))
        size = np.where((true == left) & (luck[3] < finishes), np.minimum(left, 3), size)
        moves = _ALL_FALSE[size] + np.where(lies, np.maximum(size - (left - true), 0), size)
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
