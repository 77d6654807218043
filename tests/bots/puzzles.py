"""One day's puzzle, made once for all the tests."""

from datetime import date
from functools import cache, partial

from bluffhouse.bots.coach.puzzle import Puzzle, puzzle_turns

DAY = date(2027, 1, 1)
sample_turns = cache(partial(puzzle_turns, DAY))


def sample_puzzle():
    return Puzzle(DAY, tuple(question for _, question in sample_turns()))
