"""Gradient descent on a network, by the method of the Muon optimiser."""

import numpy as np

from bluffhouse.bots.shark.network import Array, Network

# Low, because in self-play more of it makes strategies chase each other in circles.
_MOMENTUM = 0.5
_DECAY = 0.01


class Descent:
    def __init__(self, network: Network) -> None:
        self.network, self.momenta = network, [np.zeros_like(layer) for layer in network]

    def step(self, inputs: list[Array], slope: Array, rate: float) -> None:
        """Given what went into each layer, and the gradient of the loss by each output."""
        for depth in reversed(range(len(inputs))):
            layer, momentum = self.network[depth], self.momenta[depth]
            momentum += slope @ inputs[depth].T
            if depth:
                slope = layer.T @ slope
                slope *= inputs[depth] > 0
            layer -= rate * (_orthogonal(momentum) + _DECAY * layer)
            momentum *= _MOMENTUM


def _orthogonal(step: Array) -> Array:
    """Evens out a step's singular values by Newton-Schulz iteration."""
    if step.shape[0] > step.shape[1]:
        return _orthogonal(step.T).T
    even: Array = step / (np.linalg.norm(step) + 1e-12)
    for _ in range(5):
        gram = even @ even.T
        even = 3.4445 * even + (2.0315 * gram @ gram - 4.775 * gram) @ even
    return even
