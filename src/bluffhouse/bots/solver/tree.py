"""Passes up and down the tree, for all hands at once.

Whatever is known of each of a player's moves is kept in an array `[kind, row, hand]`. A challenge
lies at the row of the node that it is made from, and a bid at the row of the node that it leads to.
"""

import numpy as np

from bluffhouse.bots.solver.duel import Duel, Floats

CHALLENGE, BID = 0, 1


def strategy_from(duel: Duel, player: int, weights: Floats) -> Floats:
    """Each move's chance, in proportion to its weight. Moves that all weigh nothing are equal."""
    strategy = np.maximum(weights, 1e-100)
    if player == 0:
        strategy[CHALLENGE, 0] = 0  # Nobody has bid yet.
    bids, total = strategy[BID], strategy[CHALLENGE].copy()
    for _, _, parents, children in duel.steps_of[player]:
        total[parents] += bids[children]
    strategy[CHALLENGE] /= total
    for _, _, parents, children in duel.steps_of[player]:
        bids[children] /= total[parents]
    return strategy


def plan_of(duel: Duel, player: int, strategy: Floats) -> Floats:
    """For each of the player's moves, the chance that they make it and all that lead to it."""
    plan = np.ones_like(strategy)
    at_turn, after_bid = plan
    for bidder, _, parents, children in duel.steps:
        if bidder == player:
            np.multiply(at_turn[parents], strategy[BID, children], out=after_bid[children])
        else:
            at_turn[children] = after_bid[parents]
    plan[CHALLENGE] *= strategy[CHALLENGE]
    return plan


def values_against(
    duel: Duel, player: int, other_plan: Floats, strategy: Floats | None = None
) -> tuple[Floats, Floats]:
    """The counterfactual values of the player's moves, and of their nodes.

    They follow `strategy`, or without one make the best response.
    """
    moves = np.zeros_like(other_plan)
    challenges, bids = moves
    for bidder, bid, _, children in duel.steps:
        if bidder == player:
            np.matmul(other_plan[CHALLENGE, children], duel.payoffs[bid], out=bids[children])
        else:
            np.matmul(other_plan[BID, children], -duel.payoffs[bid], out=challenges[children])
    if strategy is None:
        nodes = challenges.copy()
        if player == 0:
            nodes[0] = -np.inf
    else:
        nodes = challenges * strategy[CHALLENGE]
    for bidder, _, parents, children in reversed(duel.steps):
        if bidder != player:
            bids[parents] += nodes[children]
        elif strategy is None:
            np.maximum(nodes[parents], bids[children], out=nodes[parents])
        else:
            nodes[parents] += strategy[BID, children] * bids[children]
    return moves, nodes


def winnings(duel: Duel, player: int, other_plan: Floats, strategy: Floats | None = None) -> float:
    """What the player wins a round on average, where a win is 1 and a loss is -1."""
    moves, nodes = values_against(duel, player, other_plan, strategy)
    # The root is the opener's first row, which is where the other player keeps their bids' values.
    return float((nodes if player == 0 else moves[BID])[0].sum())
