"""Rounds of dice, at many tables at once."""

import numpy as np

from bluffhouse.bots.shark import dice
from bluffhouse.bots.shark.dice import FACE_COLUMN, Hands, count_and_face
from bluffhouse.bots.shark.network import CHALLENGE, Array, Situation, pick
from bluffhouse.rules.rounds.dice import DICE_EACH
from training.tables import Tables, draw


class DiceTables(Tables):
    def __init__(self, count: int, seats: int, rng: np.random.Generator) -> None:
        super().__init__(count, seats, 30, rng)
        self.dice = np.full(count, DICE_EACH)
        self.wild = np.ones(count, int)

    def deal(self) -> None:
        self.lay(self.rng.integers(6, size=(DICE_EACH, self.count, self.seats), dtype=np.int8))

    def lay(self, faces: Array) -> None:
        """Begins a round with these faces, by die, table and seat."""
        seated = np.arange(self.seats) < self.players[:, None]
        in_play = seated & (np.arange(DICE_EACH)[:, None, None] < self.dice[:, None])
        held = np.array([((faces == face) & in_play).sum(axis=0) for face in range(6)])
        held[1:] += held[0] * self.wild[:, None]
        self.held, self.found = held.reshape(6, -1), held.sum(axis=2)
        self.recent = np.zeros((dice.BIDS_RECALLED, self.count), int)
        self.named = np.zeros((6, self.count), int)
        self.named_by = np.zeros_like(self.held)

    def _hands(self, at: Array) -> Hands:
        held = self.held.take(self.chairs(at), axis=1)
        return Hands(self.players[at], self.dice[at], self.wild[at], held)

    def situation(self, at: Array) -> Situation:
        neighbours = self.chairs(at, (self.turn[at] + dice.NEIGHBOURS) % self.players[at])
        return dice.situation_of(
            self._hands(at),
            self.recent.take(at, axis=1),
            self.named.take(at, axis=1),
            self.named_by.take(neighbours[0], axis=1),
            self.habits.take(neighbours, axis=1),
        )

    def truths(self, at: Array, moves: Array) -> Array:
        count, face = count_and_face(np.where(moves == CHALLENGE, self.recent[0, at], moves))
        true: Array = pick(self.found.take(at, axis=1), face) >= count
        return true

    def random_styles(self, shape: tuple[int, ...]) -> Array:
        """Two in five have no quirk but when they challenge. Of all, a third read the bids."""
        whims = self.rng.random((4, *shape)) ** 2
        # The chances of going along with the standing face, of naming sixes, and of doubting
        # without a look at the hand. Most are under 0 or over 1: never, or always.
        ruts = np.array([self.rng.uniform(low, 2, shape) for low in (-3, -8, -2)])
        quirks = np.concatenate([whims, ruts]) * (self.rng.random(shape) < 0.6)
        return np.array([self.challenge_thresholds(shape), *quirks, self.rng.random(shape) < 1 / 3])

    def simple_moves(self, at: Array) -> Array:
        hands, standing = self._hands(at), self.recent[0, at]
        quirks = self.quirks[:, self.chairs(at)]
        challenges_under, wavers, bluffs, bold, reckless, follows, sixes, blind, reads = quirks
        luck = self.rng.random((8, len(at)))
        total = hands.players * hands.dice

        moves = hands.plainest_raise(standing)
        # A bold bid is on the best face, about as high as the hand makes likely.
        face = (hands.held + hands.sides(FACE_COLUMN) * total / 6).argmax(axis=0)
        likely = pick(hands.held, face) + (total - hands.dice) * hands.sides(face) / 6
        boldest = (likely - 1.5 * luck[0]).astype(int) * 6 + face - 5
        moves = np.where((luck[1] < bold) & (boldest > standing), boldest, moves)
        reach = np.where(luck[2] < reckless / 4, 3 * total, 6)
        any_raise = standing + 1 + self.rng.integers(reach)
        moves = np.where(luck[3] < bluffs, any_raise, moves)
        moves = np.where((luck[5] < follows) & (standing > 0), standing + 6, moves)
        moves = np.minimum(np.where(luck[6] < sixes, standing // 6 * 6 + 6, moves), 6 * total)

        no_hand = hands._replace(players=hands.players + 1, held=0 * hands.held)
        claim = count_and_face(standing)
        odds = np.where(luck[7] < blind, no_hand.odds(*claim), hands.odds(*claim))
        doubts = odds < challenges_under + wavers * (luck[4] - 0.5)
        moves = np.where((doubts & (standing > 0)) | (moves == standing), CHALLENGE, moves)
        if (readers := reads > 0).any():
            moves[readers] = self._readers_moves(at[readers])
        return moves

    def _readers_moves(self, at: Array) -> Array:
        """A style in the manner of the regular: it believes bids, and weighs each move's risk."""
        hands, standing, chairs = self._hands(at), self.recent[0, at], self.chairs(at)
        challenges_under, wavers, bluffs, *_ = self.quirks[:, chairs]
        total, rivals = hands.players * hands.dice, hands.players - 1
        chance = hands.sides(FACE_COLUMN) / 6
        named = self.named[:, at] - self.named_by[:, chairs]
        lean = np.clip(0.15 * named - 0.035 * named.sum(axis=0), -0.1 * rivals, 0.2 * rivals)
        expected = hands.held + hands.dice * chance * (rivals + 3 * lean)

        floor = 6 * (total * hands.sides(np.ones_like(total)) // 6 - 3)
        ranks = np.maximum(standing, floor) + np.arange(19)[:, None]
        ranks[CHALLENGE] = standing
        count, face = count_and_face(ranks)
        variance = pick(chance * (1 - chance), face) * hands.dice

        def reaches(mean: Array, unseen_hands: Array) -> Array:
            odds: Array = np.tanh(0.85 * (mean - count + 0.5) / np.sqrt(variance * unseen_hands))
            return 0.5 + 0.5 * odds

        truth = reaches(pick(expected, face), rivals)
        doubt = np.clip(1.15 - 1.5 * reaches(pick(chance, face) * total, hands.players), 0.02, 1)
        risk = doubt * (1 - truth) * (1 - bluffs / 2) + (1 - doubt) ** rivals * 0.7 / hands.players
        risk[CHALLENGE] = truth[CHALLENGE] + 0.4 * (0.4 - challenges_under) + 9 * (standing == 0)
        risk[ranks > 6 * total] = 9
        taken = draw(np.exp((risk.min(axis=0) - risk) / (0.03 + 0.04 * wavers)), self.rng)
        return np.where(taken == CHALLENGE, CHALLENGE, pick(ranks, taken))

    def apply(self, at: Array, moves: Array) -> Array:
        chairs = self.chairs(at)
        self.tallies[chairs] += dice.marks_of(self._hands(at), self.recent[0, at], moves).T
        bid = moves != CHALLENGE
        # The turn goes on after a bid, and back to a bidder who is caught.
        step = np.where(bid, 1, self.truths(at, moves) - 1)
        self.turn[at] = (self.turn[at] + step) % self.players[at]

        going_on: Array = at[bid]
        moves, chairs = moves[bid], chairs[bid]
        self.recent[1:] = self.recent[:-1]
        self.recent[0, going_on] = moves
        _, face = count_and_face(moves)
        self.named[face, going_on] += 1
        self.named_by[face, chairs] += 1
        return going_on


class AnyDiceTables(DiceTables):
    """Each game has 1 to 5 dice, most often 5, and is wild or strict."""

    def start_games(self, at: Array, players: Array) -> None:
        super().start_games(at, players)
        self.dice[at] = self.rng.choice([1, 2, 3, 4, 5, 5, 5], len(at))
        self.wild[at] = self.rng.integers(2, size=len(at))
