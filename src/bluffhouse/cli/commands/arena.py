import os
import sys
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from bluffhouse.bots import load_bot
from bluffhouse.cli.inputs import echo_json
from bluffhouse.refusal import Refused
from bluffhouse.rules import new_game
from bluffhouse.rules.games import GAMES, house_rules_of

_POSITIVE = click.IntRange(min=1)
_FILE = click.Path(dir_okay=False, path_type=Path)
_OPTIONS = "\b\nFor --option:\n" + "\n".join(
    f"  {game}: {', '.join(house_rules_of(game))}" for game in GAMES
)


@click.command("arena", context_settings={"show_default": True}, epilog=_OPTIONS)
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option("--game", type=click.Choice(list(GAMES)), default="sifter")
@click.option("--games", type=_POSITIVE, default=400, metavar="N", help="How many to play.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--option", "pairs", metavar="NAME=VALUE", multiple=True, help="As in zhai=true.")
@click.option("--health", type=int, help="Short for --option health=N.")
@click.option("--dice", type=int, help="Short for --option dice=N.")
@click.option("--wild/--strict", default=None, help="Short for --option wild=true or false.")
@click.option(
    "--rounds", type=_POSITIVE, default=20, metavar="N", help="Stops a game that has no end."
)
@click.option("--jobs", type=_POSITIVE, metavar="N", help="Processes: one per core unless given.")
@click.option("--records", type=_FILE, help="Write the games here, one to a line.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    bots: tuple[str, ...],
    game: str,
    games: int,
    seed: int,
    pairs: tuple[str, ...],
    rounds: int,
    jobs: int | None,
    records: Path | None,
    as_json: bool,
    **chosen: int | bool | None,
) -> None:
    """Play bots against each other, and compare them.

    Name one BOT for each seat, 2 to 8 in all: random, novice, regular, shark, or your own as
    module:Class.
    """
    from concurrent.futures import BrokenExecutor

    from bluffhouse.bots.arena import Match, play_match, standings

    options = _options(pairs, {name: value for name, value in chosen.items() if value is not None})
    try:
        match = Match(game, bots, games, seed, new_game(game, len(bots), options).options, rounds)
        for name in bots:
            load_bot(name)
        playing = play_match(match, min(jobs or os.cpu_count() or 1, games))
        hidden = not sys.stderr.isatty()
        outcomes = []
        with (
            Path(records or os.devnull).open("wb") as written,
            click.progressbar(playing, games, "Playing", hidden, file=sys.stderr) as bar,
        ):
            for outcome in bar:
                assert outcome.record
                written.write(outcome.record.to_json() + b"\n")
                outcomes.append(replace(outcome, record=None))
        results = standings(match, outcomes)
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
    if any(len(losers) != 1 for outcome in outcomes for losers in outcome.losers):
        mean = sum(each.rounds_lost.share for each in results) / len(bots)
        click.echo(
            f"Some rounds had no loser or several, so an even share of rounds is {mean:.1%}."
        )


def _options(pairs: tuple[str, ...], options: dict[str, int | bool]) -> dict[str, int | bool]:
    """Adds each NAME=VALUE. The rules say which names and values there are."""
    for pair in pairs:
        name, _, value = pair.partition("=")
        if name in options:
            raise click.UsageError(f"The option {name!r} is given twice.")
        try:
            options[name] = msgspec.json.decode(value, type=int | bool)
        except msgspec.DecodeError:
            fault = f"{pair!r} is not NAME=VALUE, with a whole number, true or false."
            raise click.BadParameter(fault, param_hint="--option") from None
    return options
