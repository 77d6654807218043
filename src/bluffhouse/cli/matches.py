"""What `arena` and `league` share: their options, and playing with no finished game lost."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.arena import Match, Outcome, play_games
from bluffhouse.bots.entrants import find_bot
from bluffhouse.bots.logbook import Logbook
from bluffhouse.bots.transcripts import Tally
from bluffhouse.cli.entrants import FILE, transcripts_option
from bluffhouse.cli.inputs import echo_json
from bluffhouse.refusal import Refused
from bluffhouse.rules import Game, new_game
from bluffhouse.rules.games import GAMES, house_rules_of

POSITIVE = click.IntRange(min=1)
_EPILOG = "\b\nFor --option:\n" + "\n".join(
    f"  {game}: {', '.join(house_rules_of(game))}" for game in GAMES
)
_PARAMETERS = (
    click.argument("bots", metavar="BOT...", nargs=-1, required=True),
    click.option("--game", type=click.Choice(list(GAMES)), default="sifter"),
    click.option("--games", type=POSITIVE, default=400, metavar="N", help="How many to play."),
    click.option("--seed", type=int, default=0, help="The same seed gives the same games."),
    click.option("--option", "pairs", metavar="NAME=VALUE", multiple=True, help="As in zhai=true."),
    click.option("--health", type=int, help="Short for --option health=N."),
    click.option("--dice", type=int, help="Short for --option dice=N."),
    click.option("--wild/--strict", default=None, help="Short for --option wild=true or false."),
    click.option(
        "--jobs", type=POSITIVE, metavar="N", help="Processes: one per core unless given."
    ),
    click.option("--records", type=FILE, help="Write the games here, one to a line."),
    click.option("--resume", is_flag=True, help="Play only the games that --records lacks."),
    transcripts_option,
    click.option("--json", "as_json", is_flag=True, help="Print one line of JSON."),
)


def match_command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """A command that is given the `Flags`, and any options of its own."""

    def decorate(function: Callable[..., None]) -> click.Command:
        for parameter in reversed(_PARAMETERS):
            function = parameter(function)
        settings = {"show_default": True}
        return click.command(name, context_settings=settings, epilog=_EPILOG)(function)

    return decorate


class Flags(Struct):
    bots: tuple[str, ...]
    game: str
    games: int
    seed: int
    pairs: tuple[str, ...]
    health: int | None
    dice: int | None
    wild: bool | None
    jobs: int | None
    records: Path | None
    resume: bool
    transcripts: Path | None
    as_json: bool

    def new_game(self, players: int) -> Game:
        """The rules say which options and values there are."""
        short = {"health": self.health, "dice": self.dice, "wild": self.wild}
        options = {name: value for name, value in short.items() if value is not None}
        for pair in self.pairs:
            name, _, value = pair.partition("=")
            if name in options:
                raise click.UsageError(f"The option {name!r} is given twice.")
            try:
                options[name] = msgspec.json.decode(value, type=int | bool)
            except msgspec.DecodeError:
                fault = f"{pair!r} is not NAME=VALUE, with a whole number, true or false."
                raise click.BadParameter(fault, param_hint="--option") from None
        try:
            return new_game(self.game, players, options)
        except Refused as refusal:
            raise click.ClickException(refusal.message) from None


Report = Callable[[Match, Sequence[Outcome]], Iterator[str]]


def run(match: Match, flags: Flags, table: Report, rows: Callable[..., Sequence[Any]]) -> None:
    """Plays, and prints the table or its rows as JSON. A stop still shows what was finished."""
    if flags.resume and not flags.records:
        raise click.UsageError("--resume needs --records, to know what has been played.")
    if flags.transcripts:
        if flags.records and flags.records.resolve() == flags.transcripts.resolve():
            raise click.UsageError("--records and --transcripts must be different files.")
        match = replace(match, transcripts=str(flags.transcripts))
    outcomes: list[Outcome] = []
    try:
        _play(match, flags, outcomes)
    except (Refused, OSError, KeyboardInterrupt) as error:
        if outcomes:
            click.echo(f"Stopped after {len(outcomes):,} of {match.games:,} games.", err=True)
            click.echo(_words(match, outcomes, table), err=True)
            if flags.records and flags.records.is_file():
                click.echo(f"They are in {flags.records}. Add --resume to go on.", err=True)
        if isinstance(error, Refused):
            raise click.ClickException(error.message) from None
        raise
    outcomes.sort(key=lambda outcome: outcome.number)
    if not flags.as_json:
        click.echo(_words(match, outcomes, table))
        return
    setup = {"game": match.game, "options": match.options, "games": match.games, "seed": match.seed}
    if match.seats:
        setup["seats"] = match.seats
    result = {**setup, "bots": rows(match, outcomes)}
    if tallies := _tallies(match, outcomes):
        result["models"] = tallies
    echo_json(msgspec.to_builtins(result))


def _play(match: Match, flags: Flags, outcomes: list[Outcome]) -> None:
    for name in match.bots:
        find_bot(name)
    with ExitStack() as stack:
        logbook = None
        if flags.records:
            logbook = stack.enter_context(closing(Logbook(flags.records, match, flags.resume)))
            outcomes += (each for each in logbook.earlier if each.number < match.games)
        numbers = sorted(set(range(match.games)) - {each.number for each in outcomes})
        jobs = min(flags.jobs or os.cpu_count() or 1, match.games)
        playing = stack.enter_context(closing(play_games(match, numbers, jobs)))
        hidden = not sys.stderr.isatty()
        with click.progressbar(playing, len(numbers), "Playing", hidden, file=sys.stderr) as bar:
            for outcome in bar:
                if logbook:
                    logbook.add(outcome)
                outcomes.append(replace(outcome, record=None))


def _words(match: Match, outcomes: Sequence[Outcome], table: Report) -> str:
    counts = (f"{name}: {tally}." for name, tally in _tallies(match, outcomes).items())
    return "\n".join([*table(match, outcomes), *counts])


def _tallies(match: Match, outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    totals: dict[str, Tally] = {}
    for outcome in outcomes:
        for bot, tally in outcome.tallies.items():
            totals[match.bots[bot]] = totals.get(match.bots[bot], Tally()) + tally
    return totals
