"""Checks the coach against seeded games between the built-in bots, one of each at the table.

    scripts/uv run python benchmarks/coach.py [GAMES]

A coach worth heeding faults weak bots more than strong ones, reads a claim better than the hand
alone does, and faults the moves that tend to lose.
"""

import sys
import time
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean

from bluffhouse import Move, Record, choose, load_bot, new_game
from bluffhouse.bots import BUILT_IN
from bluffhouse.bots.coach import review
from bluffhouse.story import story


def play(mode: str, bots: list[str], rng: Random) -> Record:
    game, moves = new_game(mode, len(bots)), list[Move]()
    while not game.over:
        if game.to_move:
            seat = game.to_move[0]
            moves.append(choose(load_bot(bots[seat]), game.view(seat), rng))
        else:
            moves.append(game.draw(rng.randrange))
        game = game.apply(moves[-1])
    return Record(game=mode, players=len(bots), moves=tuple(moves))


def measure(mode: str, games: int) -> None:
    rng, bots = Random(1), (list(BUILT_IN) * 4)[:4]
    faulted: dict[str, list[bool]] = defaultdict(list)
    lost: dict[str, list[bool]] = defaultdict(list)
    errors: dict[str, list[float]] = defaultdict(list)
    seconds, rounds = 0.0, 0
    for _ in range(games):
        rng.shuffle(bots)
        record = play(mode, bots, rng)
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
            faulted[bots[decision.seat]].append(judged.grade in ("mistake", "blunder"))
            lost[judged.grade].append(decision.seat in end.reveals[decision.round - 1].losers)
            if (claim := faced[decision.move]) and judged.odds and judged.read:
                errors["the hand alone"].append((judged.odds - (not claim.bluff)) ** 2)
                errors["the coach's read"].append((judged.read - (not claim.bluff)) ** 2)
    print(f"{mode}: {games} games, {40 * seconds / rounds:.2f} s of CPU for 40 rounds")
    for title, table in (
        ("Share of turns called a mistake or blunder", faulted),
        ("Share of rounds then lost, by grade", lost),
        ("Brier score of the standing claim's odds", errors),
    ):
        ranked = sorted(table, key=lambda name: fmean(table[name]))
        cells = (f"{name} {fmean(table[name]):.3f} (n={len(table[name])})" for name in ranked)
        print(f"  {title}: {', '.join(cells)}")


if __name__ == "__main__":
    for each in ("sifter", "cards"):
        measure(each, int(sys.argv[1]) if sys.argv[1:] else 100)
