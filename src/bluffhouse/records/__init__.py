"""Reading, writing, checking and telling a game."""

from bluffhouse.records.makers import MadeBy, Maker
from bluffhouse.records.record import Fair, Record, read_move, without_seat
from bluffhouse.records.verify import find_unfairness

__all__ = ["Fair", "MadeBy", "Maker", "Record", "find_unfairness", "read_move", "without_seat"]
