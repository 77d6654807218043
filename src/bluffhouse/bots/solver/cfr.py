"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bluffhouse.bots.solver.duel import Duel, Floats, row
from bluffhouse.bots.solver.tree import (
    BID,
    CHALLENGE,
    plan_of,
    strategy_from,
    values_against,
    winnings,
)

_PLAYERS = (0, 1)
_CHECK_EVERY = 10
# How fast old gains, old losses and old strategies are forgotten.
_ALPHA, _BETA, _GAMMA = 1.5, 0.0, 2.0


@dataclass(frozen=True)
class Solution:
    duel: Duel
    strategies: Sequence[Floats]
    iterations: int
    # What the opener wins a round, where a win is 1 and a loss is -1.
    value: float
    # What a best response gains a round, averaged over the two seats. Zero at an equilibrium.
    exploitability: float

    def moves(
        self, hand: Sequence[int], bids: Sequence[tuple[int, int]] = ()
    ) -> dict[tuple[int, int] | None, float]:
        """The chance of each raise as (count, face), and of a challenge as None, after `bids`."""
        made = [self.duel.bids.index(bid) for bid in bids]
        strategy = self.strategies[len(made) % 2][..., self.duel.hands.index(tuple(sorted(hand)))]
        odds: dict[tuple[int, int] | None, float] = {
            self.duel.bids[bid]: float(strategy[BID, row([*made, bid])])
            for bid in range(made[-1] + 1 if made else 0, len(self.duel.bids))
        }
        if made:
            odds[None] = float(strategy[CHALLENGE, row(made)])
        return odds


def judge(duel: Duel, strategies: Sequence[Floats], iterations: int = 0) -> Solution:
    """Measures a pair of strategies against exact best responses."""
    plans = [plan_of(duel, player, strategies[player]) for player in _PLAYERS]
    gains = sum(winnings(duel, player, plans[1 - player]) for player in _PLAYERS)
    value = winnings(duel, 0, plans[1], strategies[0])
    return Solution(duel, strategies, iterations, value, gains / 2)


def solve(duel: Duel, target: float = 1e-5, most_iterations: int = 100_000) -> Solution:
    """Iterates until exploitability is down to `target`, or `most_iterations` are done."""
    regrets = np.zeros((2, 2, *duel.shape))
    averages = np.zeros_like(regrets)
    strategies = [strategy_from(duel, player, regrets[player]) for player in _PLAYERS]
    plan = plan_of(duel, 1, strategies[1])
    iteration = 0
    while True:
        iteration += 1
        keep_gains, keep_losses = (1 - 1 / (iteration**power + 1) for power in (_ALPHA, _BETA))
        # The players take turns, each answering the other's newest plan.
        for player in _PLAYERS:
            moves, nodes = values_against(duel, player, plan, strategies[player])
            moves[CHALLENGE] -= nodes
            for _, _, parents, children in duel.steps_of[player]:
                moves[BID, children] -= nodes[parents]
            moves += regrets[player]
            np.maximum(moves * keep_gains, moves * keep_losses, out=regrets[player])
            strategies[player] = strategy_from(duel, player, regrets[player])
            plan = plan_of(duel, player, strategies[player])
            averages[player] += iteration**_GAMMA * plan
        if iteration % _CHECK_EVERY == 0 or iteration >= most_iterations:
            average = [strategy_from(duel, player, averages[player]) for player in _PLAYERS]
            solution = judge(duel, average, iteration)
            if solution.exploitability <= target or iteration >= most_iterations:
                return solution
