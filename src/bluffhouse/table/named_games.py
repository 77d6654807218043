"""The few games that a host picks from by name. Each is a game and options that suit the seats."""

from msgspec import Struct

from bluffhouse.rules import Options
from bluffhouse.rules.games import PLAYERS
from bluffhouse.table.settings import Settings


class NamedGame(Struct, frozen=True):
    game: str
    options: Options
    # What changes from that many seats on. A big table needs fewer lives or a closing time.
    when_crowded: dict[int, Options]
    # For 2 to 8 seats at the standard pace: the medians that `python -m benchmarks.party` prints.
    minutes: tuple[int, ...]

    def settings(self, players: int) -> Settings:
        options = dict(self.options)
        for seats, changes in self.when_crowded.items():
            options |= changes if players >= seats else {}
        return Settings(self.game, players=players, options=options).checked()


NAMED_GAMES = {
    "cards": NamedGame(
        "cards",
        {},
        {5: {"health": 2, "rounds": 15}, 6: {"rounds": 12}, 7: {"rounds": 9}},
        (4, 7, 10, 8, 8, 7, 8),
    ),
    "sifter": NamedGame(
        "sifter", {}, {5: {"health": 2, "rounds": 15}, 7: {"rounds": 12}}, (2, 5, 8, 6, 7, 7, 8)
    ),
    "dudo": NamedGame(
        "dudo",
        {"calza": True},
        {5: {"dice": 4}, 6: {"dice": 3}, 8: {"rounds": 20}},
        (2, 5, 8, 8, 7, 9, 10),
    ),
    "bar_dice": NamedGame(
        "liars-dice", {"zhai": True, "combos": True, "rounds": 12}, {}, (4, 4, 6, 6, 7, 8, 8)
    ),
    "six_cups": NamedGame(
        "cards",
        {"roulette": True, "devil": True},
        {5: {"rounds": 14}, 6: {"rounds": 11}, 7: {"rounds": 9}},
        (2, 4, 7, 10, 9, 9, 10),
    ),
}


def listed() -> list[dict[str, object]]:
    """For the pages: each game's settings and minutes at each number of seats."""
    return [
        {
            "name": name,
            "game": named.game,
            "seats": [
                {"players": players, "options": named.settings(players).options, "minutes": minutes}
                for players, minutes in zip(PLAYERS, named.minutes, strict=True)
            ],
        }
        for name, named in NAMED_GAMES.items()
    ]
