"""How long each named game takes, and how long anybody is idle: `python -m benchmarks.party`."""

import argparse
from statistics import median, quantiles

from bluffhouse.rules.games import PLAYERS
from bluffhouse.table.named_games import NAMED_GAMES
from tests.table.party import play_party


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seats", type=int, nargs="+", default=PLAYERS)
    parser.add_argument("--only", nargs="+", default=NAMED_GAMES, choices=NAMED_GAMES)
    asked = parser.parse_args()
    print("Game      Seats  Minutes: median, 90th percentile  Longest idle, s: median, worst")
    for name in asked.only:
        named = NAMED_GAMES[name]
        for players in asked.seats:
            games = [play_party(named.settings(players), seed) for seed in range(asked.games)]
            minutes, idle = [seconds / 60 for seconds, _ in games], [each for _, each in games]
            length = f"{median(minutes):15.1f} {quantiles(minutes, n=10)[-1]:5.1f}"
            print(f"{name:9} {players:5}  {length} {median(idle):34.0f} {max(idle):5.0f}")


if __name__ == "__main__":
    main()
