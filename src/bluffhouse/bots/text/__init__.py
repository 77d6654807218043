"""A game in plain English, for whoever plays by reading and writing."""

from bluffhouse.bots.text.parsing import parse_move
from bluffhouse.bots.text.position import describe

__all__ = ["describe", "parse_move"]
