"""The JSON bodies of the HTTP API. The pages' types are generated from these."""

from typing import Annotated

from msgspec import Meta, Struct

from bluffhouse.refusal import RefusalCode
from bluffhouse.table.company import Character
from bluffhouse.table.settings import Pace, TavernGame
from bluffhouse.table.view_types import EarlierGame, TablePhase


class Created(Struct):
    code: str
    token: str


class JoinRequest(Struct):
    name: str
    character: Character | None = None
    # A token of the caller's own: the creator's, or a fresh secret. Asking twice with the same
    # one takes a single seat.
    token: Annotated[str, Meta(pattern=r"\A[\w-]{22,128}\Z")] | None = None


class Joined(Struct):
    token: str


class TableInfo(Struct):
    code: str
    # The address that guests should open, which is what the QR code holds.
    link: str
    game: TavernGame
    pace: Pace
    phase: TablePhase
    locked: bool
    # The kinds of bot that the host may seat, weakest first.
    bots: tuple[str, ...]
    # `link` first. The host's own browser also gets one for each other network of that machine.
    links: tuple[str, ...]
    # The latest games that were played here, the oldest first.
    games: tuple[EarlierGame, ...]


class Problem(Struct):
    code: RefusalCode
    message: str
