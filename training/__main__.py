"""python -m training: run it from the root of the repository."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from bluffhouse.bots import load_bot
from bluffhouse.bots.arena import Match, play_game, standings
from bluffhouse.bots.shark import Shark
from bluffhouse.bots.shark.duel import save_solutions
from bluffhouse.bots.shark.network import WEIGHTS, Network
from training.exploit import exploit
from training.league import COURSES, TABLES, train
from training.measure import measure, measure_named
from training.players import Fixed, Player, Simple, fresh_network

_FOLDER = click.Path(file_okay=False, path_type=Path)
_POSITIVE = click.IntRange(min=1)
seed_option = click.option("--seed", type=click.IntRange(min=0), default=0)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Train the shark, and test it."""


@main.command()
@click.option("--only", type=click.Choice(list(COURSES)), multiple=True, help="Just this network.")
@click.option("--steps", type=_POSITIVE, help="For each network, in place of its full course.")
@click.option("--out", type=_FOLDER, default=WEIGHTS, help="Where the weights go.")
@seed_option
def weights(only: tuple[str, ...], steps: int | None, out: Path, seed: int) -> None:
    """Make the shark's weights."""
    out.mkdir(parents=True, exist_ok=True)
    if not only:
        save_solutions(out)
    for number, (name, course) in enumerate(COURSES.items()):
        if only and name not in only:
            continue
        tables = course.lay_tables(TABLES, np.random.default_rng([seed, number]))
        if course.starts_from is None:
            network = fresh_network(tables)
        elif (start := out / f"{course.starts_from}.npz").exists():
            network = Network.load(start)
        else:
            raise click.ClickException(f"{name} starts from {start}: make that first.")
        began, total = time.process_time(), steps or course.steps
        with click.progressbar(range(total), label=name, file=sys.stderr) as bar:
            train(course, tables, network, (step / total for step in bar))
        network.save(out / f"{name}.npz")
        click.echo(f"{name}: {total} steps in {time.process_time() - began:.0f} CPU seconds")


@main.command()
@click.argument("game", type=click.Choice(["cards", "sifter"]))
@click.argument("against", type=click.Choice(["shark", "novice"]))
@click.option("--seconds", type=click.FloatRange(min=0), default=600, help="Of CPU time.")
@click.option("--games", type=_POSITIVE, default=1000, help="To measure the result by.")
@click.option("--out", type=_FOLDER, required=True, help="Where its weights go.")
@seed_option
def learner(game: str, against: str, seconds: float, games: int, out: Path, seed: int) -> None:
    """Train a fresh learner against three bots, then play it against them by the real rules."""
    opponent: Player = Fixed(Shark().networks[game]) if against == "shark" else Simple()
    tables = COURSES[game].lay_tables(2 * TABLES, np.random.default_rng(seed))
    out.mkdir(parents=True, exist_ok=True)
    exploit(tables, opponent, _cpu_time(seconds)).save(out / f"{game}.npz")

    match = Match(game, ("learner", *[against] * 3), games, seed)
    bots = [Shark(out), *[load_bot(against)] * 3]
    result = standings(match, [play_game(match, bots, number) for number in range(games)])[0]
    click.echo(f"The learner lost {result.rounds_lost} of four-player rounds.")
    click.echo(f"It won {result.games_won} of games.")


@main.command()
@click.argument("game", type=click.Choice(["cards", "sifter"]))
@click.option("--scale", type=click.FloatRange(min=0), default=1.0, help="Of the number of games.")
@click.option("--jobs", type=_POSITIVE, default=1)
@seed_option
def figures(game: str, scale: float, jobs: int, seed: int) -> None:
    """Measure each bot against three of another: rounds lost, then games won."""
    for row in measure(game, scale, seed, jobs):
        click.echo(row)


@main.command()
@click.argument("bot")
@click.argument("rival")
@click.option("--games", type=_POSITIVE, default=400)
@click.option("--jobs", type=_POSITIVE, default=1)
@seed_option
def named(bot: str, rival: str, games: int, jobs: int, seed: int) -> None:
    """Measure the games that BOT wins against a table of RIVAL, in each named game."""
    for row in measure_named(bot, rival, games, seed, jobs):
        click.echo(row)


def _cpu_time(seconds: float) -> Iterator[float]:
    began, steps = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        yield spent / seconds
        steps += 1
    click.echo(f"{steps} steps in {spent:.0f} CPU seconds")


if __name__ == "__main__":
    main()
