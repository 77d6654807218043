"""Solves two-player Liar's dice exactly: every history of bids, every hand, no sampling."""

from bluffhouse.bots.solver.cfr import Solution, solve
from bluffhouse.bots.solver.duel import Duel, TooBig
from bluffhouse.bots.solver.play import is_solved, solved_moves

__all__ = ["Duel", "Solution", "TooBig", "is_solved", "solve", "solved_moves"]
