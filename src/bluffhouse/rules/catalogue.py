"""The list of games and house rules, from which the pages draw their setup sheet and rules."""

from msgspec import Struct

from bluffhouse.rules.games import GAMES, PLAYERS, house_rules_of, new_game
from bluffhouse.rules.penalties.penalty import PenaltyKind
from bluffhouse.rules.rounds.round import RoundKind
from bluffhouse.rules.view import Options


class ListedOption(Struct, frozen=True):
    name: str
    default: int | bool | None
    values: tuple[int | bool, ...]
    needs: Options
    excludes: tuple[str, ...]


class ListedGame(Struct, frozen=True):
    name: str
    players: tuple[int, ...]
    round_kind: RoundKind
    penalty: PenaltyKind
    options: tuple[ListedOption, ...]


CATALOGUE = tuple(
    ListedGame(
        name,
        tuple(PLAYERS),
        book.terms.kind,
        book.penalty.kind,
        tuple(
            ListedOption(it.name, it.default, it.values, it.needs, it.excludes)
            for it in house_rules_of(name).values()
        ),
    )
    for name, book in GAMES.items()
)

CALLS = sorted(
    {
        call
        for game in CATALOGUE
        for option in game.options
        if option.default is False
        for call in new_game(game.name, options={option.name: True}).rules.terms.endings
    }
)
"""The kinds of call that house rules add."""
