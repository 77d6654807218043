"""Times the solver against OpenSpiel's C++ CFR+, on OpenSpiel's game: one die each, sixes wild.

    scripts/uv run --group benchmarks python benchmarks/solver.py

Both run to the same exploitability, in CPU time. OpenSpiel is not charged for building its tree
or for measuring itself; Bluffhouse is. OpenSpiel also measures Bluffhouse's strategy, which shows
that the two mean the same game and the same exploitability.
"""

import statistics
import time
from typing import Any

import pyspiel

from bluffhouse.bots.solver import Duel, Solution, solve

TARGET = 1e-3
RUNS = 5


def time_ours() -> tuple[Solution, float]:
    started = time.process_time()
    solution = solve(Duel(1, wild_face=6), TARGET)
    return solution, time.process_time() - started


def time_open_spiel(game: Any) -> tuple[int, float, float]:
    solver = pyspiel.CFRPlusSolver(game)
    iterations, seconds, exploitability = 0, 0.0, 1.0
    while exploitability > TARGET:
        # Measuring is slow, so it is done at every iteration only near the end.
        for _ in range(10 if exploitability > 1.5 * TARGET else 1):
            started = time.process_time()
            solver.evaluate_and_update_policy()
            seconds += time.process_time() - started
            iterations += 1
        exploitability = pyspiel.exploitability(game, solver.average_policy())
    return iterations, seconds, exploitability


def as_open_spiel_policy(game: Any, solution: Solution) -> dict[str, list[tuple[int, float]]]:
    ladder = solution.duel.bids
    policy = {}
    states = [game.new_initial_state().child(die).child(die) for die in range(6)]
    while states:
        state = states.pop()
        die, _, *bids = state.history()
        odds = solution.moves([die + 1], [ladder[bid] for bid in bids])
        actions = [(ladder.index(bid) if bid else len(ladder), p) for bid, p in odds.items()]
        policy[state.information_state_string()] = actions
        states += [state.child(action) for action, _ in actions if action < len(ladder)]
    return policy


def main() -> None:
    game = pyspiel.load_game("liars_dice")
    runs = [time_ours() for _ in range(RUNS)]
    solution, ours = runs[0][0], statistics.median(seconds for _, seconds in runs)
    checked = pyspiel.exploitability(game, as_open_spiel_policy(game, solution))
    print(
        f"Bluffhouse DCFR: {solution.iterations} iterations, {ours:.3f} s (median of {RUNS}), "
        f"exploitability {solution.exploitability:.6e} (OpenSpiel measures {checked:.6e})",
        flush=True,
    )
    iterations, theirs, exploitability = time_open_spiel(game)
    print(f"OpenSpiel CFR+:  {iterations} iterations, {theirs:.1f} s, {exploitability:.6e}")
    print(f"Bluffhouse is {theirs / ours:.0f} times as fast.")


if __name__ == "__main__":
    main()
