"""The shark's network. Here and beside it, an array has one column for each position."""

from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

WEIGHTS = Path(__file__).parent / "weights"
# The first option in every situation, and the number of that move.
CHALLENGE = 0
# Rarer moves than this are left over from exploring, and are mostly blunders.
_RAREST = 0.01


class Situation(NamedTuple):
    """What the player to move knows, and the options that are worth weighing."""

    features: Array
    # By option: the number of its move, and whether it may be made.
    moves: Array
    allowed: Array


class Opinion(NamedTuple):
    # By option: how often to take it, and the chance that the claim it makes or tests is true.
    policy: Array
    truth: Array
    # The chance of losing the round.
    risk: Array
    # What went into each layer, which training needs.
    activations: list[Array]

    def in_earnest(self) -> Array:
        """The policy without its experiments. It adds up to a little under 1."""
        policy: Array = self.policy * (self.policy >= _RAREST)
        return policy


def stack(*rows: Array) -> Array:
    """Features of any shape and type as one matrix, under a row of ones that acts as the bias."""
    width = rows[0].shape[-1]
    flat = [each.reshape(-1, width) for each in rows]
    return np.concatenate([np.ones((1, width), bool), *flat], dtype=np.float32)


def one_hot(values: Array, size: int) -> Array:
    hot: Array = np.equal.outer(np.arange(size), values)
    return hot


def pick(rows: Array, which: Array) -> Array:
    """From each column, the rows that the same column of `which` names."""
    picked: Array = rows.take(which * rows.shape[1] + np.arange(rows.shape[1]))
    return picked


class Network:
    def __init__(self, layers: list[Array]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as layers:
            return cls([layers[name] for name in layers.files])

    def save(self, path: Path) -> None:
        np.savez(path, *(layer.astype(np.float16) for layer in self.layers))

    def judge(self, situation: Situation) -> Opinion:
        activations = [situation.features]
        for layer in self.layers[:-1]:
            hidden = layer @ activations[-1]
            activations.append(np.maximum(hidden, 0, out=hidden))
        outputs = self.layers[-1] @ activations[-1]
        options = len(situation.moves)
        logits = outputs[:options] - ~situation.allowed * np.float32(1e6)
        # The floor keeps clear of subnormal numbers, which are slow.
        policy = np.exp(np.maximum(logits - logits.max(axis=0), -30)) * situation.allowed
        chances = 0.5 + 0.5 * np.tanh(0.5 * outputs[options:])
        return Opinion(policy / policy.sum(axis=0), chances[:-1], chances[-1], activations)
