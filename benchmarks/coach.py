"""Checks the coach on each named game, with as many of each yardstick at the table.

    scripts/uv run python benchmarks/coach.py [GAMES [SEATS]]

A coach worth heeding faults weak bots more than strong ones, reads a claim better than the hand
alone does, and faults the moves that tend to lose.
"""

import sys
import time
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean

from bluffhouse.bots.arena import Match, play_match
from bluffhouse.bots.coach import review
from bluffhouse.bots.roster import YARDSTICKS
from bluffhouse.story import story
from bluffhouse.table.named_games import NAMED_GAMES


def measure(name: str, games: int = 30, seats: int = 4) -> None:
    rng, bots = Random(1), (list(YARDSTICKS) * seats)[:seats]
    settings = NAMED_GAMES[name].settings(seats)
    faulted: dict[str, list[bool]] = defaultdict(list)
    lost: dict[str, list[bool]] = defaultdict(list)
    errors: dict[str, list[float]] = defaultdict(list)
    seconds, rounds = 0.0, 0
    for seed in range(games):
        rng.shuffle(bots)
        [outcome] = play_match(Match(settings.game, tuple(bots), 1, seed, settings.options))
        record = outcome.record
        assert record
        started = time.process_time()
        reviewed = review(record)
        seconds += time.process_time() - started
        end, steps = record.replay(), story(record).steps
        rounds += end.rounds
        faced = {step.index: earlier.claim for earlier, step in pairwise(steps)}
        for decision in reviewed.decisions:
            if decision.move not in faced:
                continue
            judged = decision.judgement
            faulted[bots[decision.seat]].append(judged.is_mistake)
            lost[judged.grade].append(decision.seat in end.reveals[decision.round - 1].losers)
            if (claim := faced[decision.move]) and judged.odds and judged.read:
                errors["the hand alone"].append((judged.odds - (not claim.bluff)) ** 2)
                errors["the coach's read"].append((judged.read - (not claim.bluff)) ** 2)
    print(f"{name}: {games} games, {40 * seconds / rounds:.2f} s of CPU for 40 rounds")
    for title, table in (
        ("Share of turns called a mistake or blunder", faulted),
        ("Share of rounds then lost, by grade", lost),
        ("Brier score of the standing claim's odds", errors),
    ):
        ranked = sorted(table, key=lambda key: fmean(table[key]))
        cells = (f"{key} {fmean(table[key]):.3f} (n={len(table[key])})" for key in ranked)
        print(f"  {title}: {', '.join(cells)}")


if __name__ == "__main__":
    for each in NAMED_GAMES:
        measure(each, *map(int, sys.argv[1:]))
