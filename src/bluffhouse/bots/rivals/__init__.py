"""Eight opponents with character: one way of choosing a move, and a table of styles."""

from bluffhouse.bots.rivals.rival import Rival
from bluffhouse.bots.rivals.styles import STYLES

# Easiest first.
RIVALS = tuple(STYLES)

__all__ = ["RIVALS", "Rival"]
