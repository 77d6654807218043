"""Checks the daily puzzle's answers by playing them out against real bots.

    scripts/uv run python benchmarks/puzzles.py [DAYS [DEALS]]

A puzzle has already passed this check against the regular, though on other deals.
"""

import sys
import time
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import median

from bluffhouse import load_bot
from bluffhouse.bots.coach.puzzle import puzzle_turns
from bluffhouse.bots.coach.rehearsal import lead


def main(days: int = 6, deals: int = 100) -> None:
    rng, turns, seconds = Random(1), [], []
    for day in range(days):
        started = time.process_time()
        turns += puzzle_turns(date(2027, 1, 1) + timedelta(day))
        seconds.append(time.process_time() - started)
    print(f"{days} puzzles: {median(seconds):.1f} s of CPU each, and at most {max(seconds):.1f} s")
    print(dict(Counter(question.theme for _, question in turns)))
    for name in "novice", "regular", "shark":
        leads = []
        for game, asked in turns:
            view, wrong = game.view(asked.position.seat), [it.choice for it in asked.answers]
            right = wrong.pop(asked.right)
            leads.append((lead(view, right, wrong, load_bot(name), deals, rng), asked.theme))
        upsets = [f"{theme} by {-by:.0%}" for by, theme in leads if by < 0]
        print(
            f"Against {name}: unbeaten in {len(leads) - len(upsets)} of {len(leads)}, "
            f"ahead by a median of {median(by for by, _ in leads):.0%}. Beaten: {upsets}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
