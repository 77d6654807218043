"""The figures in docs/performance.md: the shipped bots, by the real rules."""

from collections.abc import Iterator
from itertools import product

from bluffhouse.bots.arena import Match, play_match, standings
from bluffhouse.table.named_games import NAMED_GAMES

# These shaped the choice of simple players to train on. The strangers shaped nothing.
_STUDIED = ("Creeper", "Parrot", "Liar", "Bully", "Sheriff", "Believer", "Avenger", "Chameleon")
_STRANGERS = ("Leaper", "Counter", "Clockwork", "Coward")
STYLES = _STUDIED + _STRANGERS
# One bot, the bot that it meets three of, and how many games tell them apart.
PAIRINGS = (
    ("novice", "random", 400),
    ("regular", "novice", 400),
    ("shark", "novice", 400),
    ("shark", "training.styles:Trusting", 400),
    ("shark", "regular", 3000),
    *(("shark", f"training.styles:{style}", 120) for style in STYLES),
)


def measure(game: str, scale: float, seed: int, jobs: int) -> Iterator[str]:
    """The rows of a Markdown table."""
    for bot, rival, games in PAIRINGS:
        match = Match(game, (bot, rival, rival, rival), max(1, round(games * scale)), seed)
        result = standings(match, list(play_match(match, jobs)))[0]
        cells = bot, rival.rpartition(":")[2], match.games, result.rounds_lost, result.games_won
        yield f"| {' | '.join(map(str, cells))} |"


def measure_named(bot: str, rival: str, games: int, seed: int, jobs: int) -> Iterator[str]:
    """A row for each game that a host can pick by name, at a small table and a big one."""
    for (name, named), seats in product(NAMED_GAMES.items(), (4, 8)):
        settings = named.settings(seats)
        match = Match(settings.game, (bot, *[rival] * (seats - 1)), games, seed, settings.options)
        result = standings(match, list(play_match(match, jobs)))[0]
        yield f"| {name} | {seats} | {result.games_won} |"
