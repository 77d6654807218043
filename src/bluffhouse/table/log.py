"""What a table stores: a snapshot, then the events of play since. These shapes are a file format.

The log holds what was decided, never why or when, so that a later version with other timers or
bots reads it the same. Add fields with defaults; never rename one or change its meaning.
"""

from msgspec import Struct

from bluffhouse.records import Maker
from bluffhouse.rules import Bid, Challenge, Move, Play, Reveal
from bluffhouse.table.company import Company
from bluffhouse.table.messages import EarlierGame, Sitter
from bluffhouse.table.settings import Settings

CLAIMS = (Bid, Play)


class Receipt(Struct, frozen=True, gc=False):
    """The ids of a person's stored moves in their latest turn."""

    turn: int
    ids: tuple[str, ...]


class Match(Struct, frozen=True, gc=False):
    """A game that is being played."""

    salts: tuple[str, ...]
    moves: tuple[Move, ...] = ()
    # The player to move has made a normal challenge that waits for its window.
    held: bool = False
    strong_closed: bool = False
    # The wheel has been spun, and the table is still watching it.
    spinning: bool = False
    paused: bool = False
    line_up: tuple[Sitter, ...] = ()
    # By index: who made each move that was made for somebody. And who made the held challenge.
    makers: dict[int, Maker] = {}
    held_by: Maker | None = None

    def maker_of_latest(self, kinds: tuple[type, ...], before: int | None = None) -> Maker | None:
        return self.makers.get(self.latest(kinds, before))

    def latest(self, kinds: tuple[type, ...], before: int | None = None) -> int:
        """The index of the last move of these kinds, or -1."""
        earlier = reversed(range(len(self.moves) if before is None else before))
        return next((index for index in earlier if isinstance(self.moves[index], kinds)), -1)

    def reveal_makers(self) -> tuple[Maker | None, Maker | None]:
        """Who made the claim that was challenged last, and who made that challenge."""
        challenge = self.latest((Challenge,))
        return self.maker_of_latest(CLAIMS, challenge), self.makers.get(challenge)


class Outcome(Struct, frozen=True, gc=False):
    """What the table still shows of the game that has just ended."""

    game_id: str
    names: tuple[str | None, ...]
    health: tuple[int, ...]
    winner: int | None
    knocked_out: tuple[int, ...]
    rounds: int
    last_reveal: Reveal | None
    reveal_makers: tuple[Maker | None, Maker | None] = (None, None)
    line_up: tuple[Sitter, ...] = ()
    won_by_bot: bool = False


class Snapshot(Struct, kw_only=True, gc=False, tag="table"):
    settings: Settings
    company: Company
    # Of the game that is being played, or else of the next.
    seed: bytes
    game_id: str
    version: int = 1
    turn: int = 1
    locked: bool = False
    code_hidden: bool = False
    receipts: dict[int, Receipt] = {}
    match: Match | None = None
    outcome: Outcome | None = None
    # The latest last.
    earlier_games: tuple[EarlierGame, ...] = ()


class Moved(Struct, frozen=True, gc=False, omit_defaults=True, tag="moved"):
    move: Move
    # The client's name for it, when a person made it.
    id: str | None = None
    by: Maker | None = None


class Held(Struct, frozen=True, gc=False, omit_defaults=True, tag="held"):
    id: str | None = None
    by: Maker | None = None


class StrongClosed(Struct, frozen=True, gc=False, tag="strong_closed"):
    pass


class WheelStopped(Struct, frozen=True, gc=False, tag="wheel_stopped"):
    pass


Event = Moved | Held | StrongClosed | WheelStopped


class Write(Struct, frozen=True, gc=False):
    """One entry for a table's log, to be stored whole or not at all."""

    code: str
    sequence: int
    # A JSON list of events, or a snapshot.
    body: bytes
    # A snapshot takes the place of all earlier entries.
    is_snapshot: bool
    # The records, by id, of games that ended with this entry.
    records: tuple[tuple[str, bytes], ...] = ()
