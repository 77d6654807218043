"""How well the hint foretells the rivals' claims: `python -m benchmarks.hint`.

Each judged claim is one that a seat had a choice about, at tables of rivals drawn at random.
The weights are fitted on games of other seeds than those that are measured.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.sampling import mean_of, played
from bluffhouse import View, claim_odds
from bluffhouse.bots import RIVALS
from bluffhouse.bots.hint import clues, hint
from bluffhouse.table.named_games import NAMED_GAMES

GAMES_EACH = 100
SEATS = (2, 3, 4, 4, 4, 4, 6, 8)
BANDS = 4


class Judged(NamedTuple):
    game: int
    claimant: str
    view: View
    is_true: bool


def judged_claims(name: str, games: int, seed: str) -> Iterator[Judged]:
    rng = Random(f"{name}/{seed}")
    for number in range(games):
        settings = NAMED_GAMES[name].settings(SEATS[number % len(SEATS)])
        table = rng.sample(RIVALS, settings.players)
        for game, _ in played(settings.game, table, rng, settings.options):
            truth = game.round.truth() if game.round and game.phase == "turn" else None
            if truth and not game.forced_move():
                yield Judged(
                    number, table[truth.claim.seat], game.view(game.to_move[0]), not truth.bluff
                )


def brier(claims: Sequence[Judged], odds: Sequence[float | None]) -> str:
    errors = [
        (p - claim.is_true) ** 2 for claim, p in zip(claims, odds, strict=True) if p is not None
    ]
    return f"{mean_of([claim.game for claim in claims], errors):.3f}"


def measure(name: str, claims: Sequence[Judged]) -> None:
    hints = [hint(claim.view) or 0.0 for claim in claims]
    plain = brier(claims, [claim_odds(claim.view) for claim in claims])
    print(f"\n{name}: {len(claims)} claims. Brier score {brier(claims, hints)}; claim_odds {plain}")
    bands, errors = defaultdict(list), defaultdict(list)
    for claim, said in zip(claims, hints, strict=True):
        bands[min(BANDS - 1, int(said * BANDS))].append((claim.game, claim.is_true, said))
        errors[claim.claimant].append((said - claim.is_true) ** 2)
    for band, found in sorted(bands.items()):
        games, truths, said_of = zip(*found, strict=True)
        span = f"{band / BANDS:4.0%} to {(band + 1) / BANDS:4.0%}"
        true = f"{mean_of(games, truths):.0%}"
        print(f"  {span}: {len(found):5} claims, put at {fmean(said_of):3.0%}, true {true}")
    print(
        "  By claimant:", *(f"{each} {fmean(errors[each]):.3f}" for each in RIVALS if errors[each])
    )


def fit(claims: Sequence[Judged]) -> tuple[float, ...]:
    """Logistic regression, by Newton's method."""
    rows = [(found, each.is_true) for each in claims if type(found := clues(each.view)) is tuple]
    given, true = (np.array(column, float) for column in zip(*rows, strict=True))
    weights = np.zeros(given.shape[1])
    for _ in range(20):
        odds = 1 / (1 + np.exp(-given @ weights))
        weights += np.linalg.solve(given.T * (odds * (1 - odds)) @ given, given.T @ (true - odds))
    return tuple(weights.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fit", action="store_true", help="print weights for bots/hint.py")
    asked = parser.parse_args()
    games = max(2, round(GAMES_EACH * asked.scale))
    if asked.fit:
        kinds = defaultdict(list)
        for name in NAMED_GAMES:
            for claim in judged_claims(name, games, f"fitted/{asked.seed}"):
                kinds["dice" if claim.view.bids else "cards"].append(claim)
        print({kind: fit(claims) for kind, claims in kinds.items()})
        return
    for name in NAMED_GAMES:
        measure(name, list(judged_claims(name, games, f"measured/{asked.seed}")))


if __name__ == "__main__":
    main()
