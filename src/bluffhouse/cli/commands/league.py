from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

import click

from bluffhouse.bots.arena import Match, Outcome
from bluffhouse.cli.matches import Flags, match_command, run

_USUAL_SEATS = 4


@match_command("league")
@click.option("--seats", type=int, metavar="N", help="At each table: up to 4 unless given.")
def command(seats: int | None, **given: Any) -> None:
    """Rate any number of bots, from games at mixed tables.

    Name each BOT once, as for arena. The number of games is rounded up so that every bot has
    every seat equally often.
    """
    from bluffhouse.bots.league import league_table

    flags = Flags(**given)
    bots = flags.bots
    if twice := [name for name in bots if bots.count(name) > 1]:
        raise click.UsageError(f"The bot {twice[0]!r} is named twice.")
    game = flags.new_game(min(_USUAL_SEATS, len(bots)) if seats is None else seats)
    if game.players > len(bots):
        raise click.UsageError(f"{game.players} seats need at least {game.players} bots.")
    if not game.has_an_end:
        raise click.UsageError("Ratings need a game with an end: add --option rounds=N.")
    games = ceil(flags.games / len(bots)) * len(bots)
    match = Match(flags.game, bots, games, flags.seed, game.options, seats=game.players)
    run(match, flags, _table, league_table)


def _table(match: Match, outcomes: Sequence[Outcome]) -> Iterator[str]:
    from bluffhouse.bots.league import AVERAGE, league_table

    width = max(map(len, ("Bot", *match.bots)))
    yield f"{'Bot':{width}}  {'Rating':21}  Games  Mean place  Games won"
    for row in league_table(match, outcomes):
        rating = f"{row.rating:4.0f} ({row.low:.0f} to {row.high:.0f})"
        results = f"{row.games_won.of:5}  {row.mean_place:10.2f}  {row.games_won}"
        yield f"{row.bot:{width}}  {rating:21}  {results}"
    played = f"{len(outcomes):,} × {match.game} at {match.seats} seats, seed {match.seed}"
    yield f"{played}. The average rating is {AVERAGE}; in brackets, 95% intervals."
