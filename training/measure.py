"""The figures in docs/performance.md: the shipped bots, by the real rules."""

from collections.abc import Iterator
from itertools import product

from bluffhouse.bots.arena import Match, Share, play_match, standings
from bluffhouse.table.named_games import NAMED_GAMES

YARDSTICK_GAMES = ("sifter", "cards", "dudo")
STYLES = (
    *("Trusting", "Creeper", "Parrot", "Liar", "Bully", "Sheriff", "Believer", "Avenger"),
    *("Chameleon", "Leaper", "Counter", "Clockwork", "Coward", "Farmer"),
)
_GAMES_OF_A_STYLE = 100


def _won(match: Match, jobs: int) -> Share | None:
    return standings(match, list(play_match(match, jobs)))[0].games_won


def measure_yardsticks(games: int, seed: int, jobs: int) -> Iterator[str]:
    for rival in ("regular", "novice"):
        matches = (Match(game, ("shark", *[rival] * 3), games, seed) for game in YARDSTICK_GAMES)
        yield f"| {rival} | {' | '.join(str(_won(match, jobs)) for match in matches)} |"


def measure(game: str, scale: float, seed: int, jobs: int) -> Iterator[str]:
    games = max(1, round(_GAMES_OF_A_STYLE * scale))
    for style in STYLES:
        match = Match(game, ("shark", *[f"training.styles:{style}"] * 3), games, seed)
        yield f"| {style} | {_won(match, jobs)} |"


def measure_named(bot: str, rival: str, games: int, seed: int, jobs: int) -> Iterator[str]:
    """A row for each game that a host can pick by name, at a small table and a big one."""
    for (name, named), seats in product(NAMED_GAMES.items(), (4, 8)):
        settings = named.settings(seats)
        match = Match(settings.game, (bot, *[rival] * (seats - 1)), games, seed, settings.options)
        yield f"| {name} | {seats} | {_won(match, jobs)} |"
