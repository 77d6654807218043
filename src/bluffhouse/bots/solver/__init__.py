"""Solves two-player Liar's dice exactly: every history of bids, every hand, no sampling."""

from bluffhouse.bots.solver.cfr import Solution, judge, solve
from bluffhouse.bots.solver.duel import Duel, TooBig

__all__ = ["Duel", "Solution", "TooBig", "judge", "solve"]
