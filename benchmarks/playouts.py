"""Random playouts through the public rules API, against OpenSpiel's C++ `liars_dice` from Python.

uv run --group benchmarks python -m benchmarks.playouts
"""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import pyspiel

from bluffhouse import new_game

ROUNDS, RUNS = 20_000, 7


def bluffhouse(dice: int) -> int:
    rng, decisions = Random(0), 0
    start = new_game("liars-dice", 2, {"dice": dice})
    for _ in range(ROUNDS):
        game = start.apply(start.draw(rng.randrange))
        while moves := game.legal_moves():
            game = game.apply(rng.choice(moves))
            decisions += 1
    return decisions


def open_spiel(dice: int) -> int:
    rng, decisions = Random(0), 0
    game = pyspiel.load_game("liars_dice", {"numdice": dice})
    for _ in range(ROUNDS):
        state = game.new_initial_state()
        # The cheapest way to deal: every face is as likely, so skip asking for the odds.
        for _ in range(2 * dice):
            state.apply_action(rng.randrange(6))
        while moves := state.legal_actions():
            state.apply_action(rng.choice(moves))
            decisions += 1
    return decisions


def rate(playouts: Callable[[int], int], dice: int) -> float:
    start = time.process_time()
    return playouts(dice) / (time.process_time() - start)


def main() -> None:
    for dice in (5, 1):
        runs = [(rate(bluffhouse, dice), rate(open_spiel, dice)) for _ in range(RUNS)]
        ours, theirs = map(median, zip(*runs, strict=True))
        print(
            f"{dice} dice each: Bluffhouse {ours:,.0f} decisions a second, "
            f"OpenSpiel {theirs:,.0f}, ratio {ours / theirs:.2f}"
        )


if __name__ == "__main__":
    main()
