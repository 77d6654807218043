"""What the host chooses about a table, and the times that follow from its pace."""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules import Game, new_game
from bluffhouse.rules.games import GAMES

# A table plays to a winner, so its games are those in which players go out.
TAVERN_GAMES = [name for name in GAMES if new_game(name).health]
TavernGame = Annotated[str, Meta(extra_json_schema={"enum": TAVERN_GAMES})]
Pace = Literal["standard", "relaxed", "untimed", "instant"]

STRONG_GRACE_MS = 300
SALT_WAIT_MS = 1000


class Timing(Struct, frozen=True, kw_only=True):
    """In milliseconds. None is no limit."""

    vote: int | None = 8000
    turn: int | None = 10_000
    strong: int | None = 3000
    # Whether a normal challenge of a play must wait for the strong window to close.
    holds: bool = True
    # Pauses: before a challenge that the table makes, on the reveal, and on a loser's luck.
    forced: int = 1500
    reveal: int = 4500
    penalty: int = 5500
    # A bot takes from half of this to all of it, so it is never late for a strong challenge.
    bot: int = 2600
    # How long a person has no socket before they count as away.
    away: int = 30_000


TIMINGS: dict[Pace, Timing] = {
    "standard": Timing(),
    "relaxed": Timing(
        vote=24_000, turn=30_000, strong=9000, reveal=7000, penalty=7500, bot=4000, away=60_000
    ),
    "untimed": Timing(vote=None, turn=None, strong=None, holds=False, away=180_000),
    "instant": Timing(holds=False, forced=0, reveal=0, penalty=0, bot=0),
}


class Settings(Struct, frozen=True):
    game: TavernGame
    pace: Pace = "standard"
    players: int = 4
    options: dict[str, Any] = {}

    def new_game(self) -> Game:
        return new_game(self.game, self.players, self.options)

    def checked(self) -> Self:
        """The same, with every option spelled out. Refuses what no table can play."""
        if self.game not in TAVERN_GAMES:
            games = " or ".join(TAVERN_GAMES)
            raise Refused("bad_setup", f"A table plays {games}, not {self.game!r}.")
        return replace(self, options=dict(self.new_game().options))
