"""Who sits at the simulated tables: simple styles, fixed networks, and networks that learn."""

from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np

from bluffhouse.bots.shark.network import CHALLENGE, Array, Network, Opinion, pick
from training.tables import Tables, draw

HIDDEN = (160, 128)

# Low, because in self-play more of it makes strategies chase each other in circles.
_MOMENTUM = 0.5
# A pull toward trying everything. Without it, a bluff that once failed is never tried again, and
# nobody learns to call it.
_CURIOSITY = 0.3
# How much the network's estimates count in its loss, beside its play.
_RISK_WEIGHT, _STANDING_WEIGHT, _TRUTH_WEIGHT = 0.3, 0.3, 0.05


class Player(Protocol):
    def move(self, tables: Tables, at: Array) -> Array: ...


class Simple:
    def move(self, tables: Tables, at: Array) -> Array:
        return tables.simple_moves(at)


class Fixed:
    """Plays a network as the shark does."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def move(self, tables: Tables, at: Array) -> Array:
        situation = tables.situation(at)
        return pick(situation.moves, draw(self.network.judge(situation).in_earnest(), tables.rng))


class Decisions(NamedTuple):
    at: Array
    seats: Array
    allowed: Array
    truths: Array
    opinion: Opinion
    taken: Array


class Learner:
    """Actor-critic: one step of policy gradient after each round, on that round's decisions."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.momenta = [np.zeros_like(layer) for layer in network.layers]
        self.decisions: list[Decisions] = []

    def move(self, tables: Tables, at: Array) -> Array:
        situation = tables.situation(at)
        opinion = self.network.judge(situation)
        taken, truths = draw(opinion.policy, tables.rng), tables.truths(at, situation.moves)
        made = Decisions(at, tables.turn[at], situation.allowed, truths, opinion, taken)
        self.decisions.append(made)
        return pick(situation.moves, taken)

    def learn(self, losers: Array, rate: float, temperature: float) -> None:
        """`temperature` is the chance of losing that it would pay for one nat of mixing."""
        layers = self.network.layers
        for momentum in self.momenta:
            momentum *= _MOMENTUM
        for made in self.decisions:
            slope = output_slope(made, losers[made.at] == made.seats, temperature)
            for depth, inputs in reversed(list(enumerate(made.opinion.activations))):
                self.momenta[depth] += slope @ inputs.T
                if depth:
                    slope = layers[depth].T @ slope
                    slope *= inputs > 0
        self.decisions.clear()
        for layer, momentum in zip(layers, self.momenta, strict=True):
            layer -= rate * (_orthogonal(momentum) + 0.01 * layer)


def output_slope(made: Decisions, lost: Array, temperature: float) -> Array:
    """The gradient of the loss by each output of the network."""
    opinion, policy = made.opinion, made.opinion.policy
    regret = lost - opinion.risk
    surprise = -np.log(policy + 1e-20)
    entropy = (policy * surprise).sum(axis=0)
    play = policy * (temperature * (entropy - surprise) - regret)
    play[made.taken, np.arange(len(lost))] += regret
    uniform = made.allowed / made.allowed.sum(axis=0, dtype=np.float32)
    play += _CURIOSITY * temperature * (policy - uniform)
    truth = (opinion.truth - made.truths) * _TRUTH_WEIGHT
    truth[CHALLENGE] *= _STANDING_WEIGHT / _TRUTH_WEIGHT
    return np.vstack([play, truth, -_RISK_WEIGHT * regret])


def _orthogonal(step: Array) -> Array:
    """Evens out a step's singular values by Newton-Schulz iteration, as the Muon optimiser does."""
    if step.shape[0] > step.shape[1]:
        return _orthogonal(step.T).T
    even: Array = step / (np.linalg.norm(step) + 1e-12)
    for _ in range(5):
        gram = even @ even.T
        even = 3.4445 * even + (2.0315 * gram @ gram - 4.775 * gram) @ even
    return even


def fresh_network(tables: Tables) -> Network:
    """An untrained network of the right size for these tables."""
    tables.start_round()
    situation = tables.situation(np.arange(1))
    sizes = [len(situation.features), *HIDDEN, 2 * len(situation.moves) + 1]
    layers = [tables.rng.normal(0, (2 / a) ** 0.5, (b, a)) for a, b in pairwise(sizes)]
    layers[-1] *= 0.1
    return Network(layers)


def play_round(tables: Tables, players: list[Player], seated: Array) -> Array:
    """Plays a round at every table, and returns the losers. `seated` names each chair's player."""
    tables.start_round()
    at = np.arange(tables.count)
    while len(at):
        to_move, moves = seated[tables.chairs(at)], np.empty_like(at)
        for number, player in enumerate(players):
            if (theirs := to_move == number).any():
                moves[theirs] = player.move(tables, at[theirs])
        at = tables.apply(at, moves)
    return tables.turn.copy()
