"""The games there are, and how a game's name and options become its parts."""

from functools import lru_cache

from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.game import Game
from bluffhouse.rules.house import HOUSE_RULES, dudo
from bluffhouse.rules.penalties.lose_a_die import LoseADie
from bluffhouse.rules.penalties.tally import Tally
from bluffhouse.rules.penalties.wheel import Wheel
from bluffhouse.rules.rounds.cards import CardTerms
from bluffhouse.rules.rounds.dice import DiceTerms
from bluffhouse.rules.rulebook import HouseRule, Rulebook
from bluffhouse.rules.view import Options, View

PLAYERS = range(2, 9)
GAMES = {
    book.name: book
    for book in (
        Rulebook("cards", "Card Mode", CardTerms(), Wheel),
        Rulebook("sifter", "Sifter Mode", DiceTerms(), Wheel),
        Rulebook("liars-dice", "Liar's dice", DiceTerms(), Tally),
        Rulebook("dudo", "Dudo", DiceTerms(bidding=dudo.BIDDING), LoseADie),
    )
}


def new_game(game: str, players: int = 4, options: Options | None = None) -> Game:
    """A game of `cards`, `sifter`, `liars-dice` or `dudo`, before its first move."""
    if game not in GAMES:
        raise Refused("bad_setup", f"There is no game {game!r}: try {', '.join(GAMES)}.")
    if type(players) is not int or players not in PLAYERS:
        span = f"{PLAYERS[0]} to {PLAYERS[-1]}"
        raise Refused("bad_setup", f"The game {game!r} takes {span} players, not {players!r}.")
    rules = house_rules_of(game)
    for name in options or {}:
        if name not in rules:
            raise Refused("bad_setup", f"The game {game!r} has no option {name!r}.")
        rules[name].check(options or {})
    return Game.begin(_rulebook(game, *(options or {}).items()), players)


def house_rules_of(game: str) -> dict[str, HouseRule]:
    return {rule.name: rule for rule in HOUSE_RULES if game in rule.games}


def rulebook_of(view: View) -> Rulebook:
    return _rulebook(view.game, *view.options.items())


@lru_cache(maxsize=1024)
def _rulebook(game: str, *options: tuple[str, int | bool]) -> Rulebook:
    book, chosen = GAMES[game], dict(options)
    for name, rule in house_rules_of(game).items():
        value = chosen.get(name, rule.default)
        if value is not None and (value != rule.default or game in rule.spelled_out_in):
            book = replace(book, options={**book.options, name: value})
        if value or rule.default:
            kept = {key: it for key, it in book.options.items() if key not in rule.excludes}
            book = rule.amend(replace(book, options=kept), value)
    return book
