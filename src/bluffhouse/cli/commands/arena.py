import os
import sys

import click
import msgspec

from bluffhouse.bots import load_bot
from bluffhouse.cli.inputs import echo_json
from bluffhouse.refusal import Refused
from bluffhouse.rules import new_game
from bluffhouse.rules.games import GAMES

_POSITIVE = click.IntRange(min=1)


@click.command("arena", context_settings={"show_default": True})
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option("--game", type=click.Choice(list(GAMES)), default="sifter")
@click.option("--games", type=_POSITIVE, default=400, metavar="N", help="How many to play.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--health", type=int, help="In cards and sifter: 1 to 5, and 3 unless given.")
@click.option("--dice", type=int, help="In liars-dice: 1 to 5 each, and 5 unless given.")
@click.option("--wild/--strict", default=None, help="In liars-dice: wild unless given.")
@click.option("--rounds", type=_POSITIVE, default=20, metavar="N", help="In liars-dice: per game.")
@click.option("--jobs", type=_POSITIVE, metavar="N", help="Processes: one per core unless given.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    bots: tuple[str, ...],
    game: str,
    games: int,
    seed: int,
    rounds: int,
    jobs: int | None,
    as_json: bool,
    **chosen: int | bool | None,
) -> None:
    """Play bots against each other, and compare them.

    Name one BOT for each seat: random, novice, regular, shark, or your own as module:Class.
    """
    from concurrent.futures import BrokenExecutor

    from bluffhouse.bots.arena import Match, play_match, standings

    options = {name: value for name, value in chosen.items() if value is not None}
    try:
        match = Match(game, bots, games, seed, new_game(game, len(bots), options).options, rounds)
        for name in bots:
            load_bot(name)
        playing = play_match(match, min(jobs or os.cpu_count() or 1, games))
        hidden = not sys.stderr.isatty()
        with click.progressbar(playing, games, "Playing", hidden, file=sys.stderr) as outcomes:
            results = standings(match, list(outcomes))
    except Refused as refusal:
        raise click.ClickException(refusal.message) from None
    except BrokenExecutor:
        raise click.ClickException("A process died while its bots were playing.") from None

    if as_json:
        setup = {"game": game, "options": match.options, "games": games, "seed": seed}
        echo_json({**setup, "bots": msgspec.to_builtins(results)})
        return
    width = max(map(len, ("Bot", *bots)))
    click.echo(f"{'Bot':{width}}  {'Games won':26}  Rounds lost at a full table")
    for each in results:
        click.echo(f"{each.bot:{width}}  {each.games_won or '-'!s:26}  {each.rounds_lost}")
    played = f"{games:,} × {game}, seed {seed}"
    click.echo(f"{played}. An even share is {1 / len(bots):.1%}; in brackets, 95% intervals.")
