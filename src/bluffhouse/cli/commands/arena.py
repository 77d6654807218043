from collections.abc import Iterator, Sequence
from typing import Any

import click

from bluffhouse.bots.arena import Match, Outcome, standings
from bluffhouse.cli.matches import POSITIVE, Flags, match_command, run


@match_command("arena")
@click.option(
    "--rounds", type=POSITIVE, default=20, metavar="N", help="Stops a game that has no end."
)
def command(rounds: int, **given: Any) -> None:
    """Play bots against each other, and compare them.

    Name one BOT for each seat, 2 to 8 in all: a built-in one such as novice, regular or shark,
    your own as module:Class, or a language model as MODEL@URL or FILE.toml.
    """
    flags = Flags(**given)
    options = flags.new_game(len(flags.bots)).options
    match = Match(flags.game, flags.bots, flags.games, flags.seed, options, rounds)
    run(match, flags, _table, standings)


def _table(match: Match, outcomes: Sequence[Outcome]) -> Iterator[str]:
    results, bots = standings(match, outcomes), match.bots
    width = max(map(len, ("Bot", *bots)))
    yield f"{'Bot':{width}}  {'Games won':26}  Rounds lost at a full table"
    for each in results:
        yield f"{each.bot:{width}}  {each.games_won or '-'!s:26}  {each.rounds_lost}"
    played = f"{len(outcomes):,} × {match.game}, seed {match.seed}"
    yield f"{played}. An even share is {1 / len(bots):.1%}; in brackets, 95% intervals."
    if any(len(losers) != 1 for outcome in outcomes for losers in outcome.losers):
        mean = sum(each.rounds_lost.share for each in results) / len(bots)
        yield f"Some rounds had no loser or several, so an even share of rounds is {mean:.1%}."
