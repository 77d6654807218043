"""Seeded games between bots, and means whose intervals allow for one game's events being alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from bluffhouse import Bot, Game, Move, choose, load_bot, new_game
from bluffhouse.rules import Options


def played(
    name: str, table: Sequence[str | Bot], rng: Random, options: Options | None = None
) -> Iterator[tuple[Game, Move | None]]:
    """Each position of one game with the move that was made in it. The last has none."""
    bots = [load_bot(each) if isinstance(each, str) else each for each in table]
    game = new_game(name, len(bots), options)
    while not game.over:
        move: Move
        if game.to_move:
            seat = game.to_move[0]
            move = game.forced_move() or choose(bots[seat], game.view(seat), rng)
        else:
            move = game.draw(rng.randrange)
        yield game, move
        game = game.apply(move)
    yield game, None


class Mean(NamedTuple):
    value: float
    # Of the 95% interval.
    margin: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ±{self.margin:{spec}}"


def mean_of(games: Sequence[int], values: Sequence[float]) -> Mean:
    """`games` says which game each value came from."""
    mean = sum(values) / len(values)
    excess = defaultdict[int, float](float)
    for game, value in zip(games, values, strict=True):
        excess[game] += value - mean
    return Mean(mean, 1.96 * sqrt(sum(each**2 for each in excess.values())) / len(values))
