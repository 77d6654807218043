"""A game as its list of moves, chance included."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.records.makers import MadeBy, Maker
from bluffhouse.refusal import Refused
from bluffhouse.rules import Game, Move, SeatMove, new_game

FORMAT = 1


class Fair(Struct, frozen=True):
    """What anybody needs to recompute a game's deals and spins, in hex."""

    commitment: str
    seed: str
    salts: tuple[str, ...] = ()


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    players: int
    options: dict[str, Any] = {}
    # By seat, when the game began: who sat there, and the kind of built-in bot if it was one.
    names: tuple[str | None, ...] | None = None
    bots: tuple[str | None, ...] | None = None
    moves: tuple[Move, ...]
    made_by: MadeBy | None = None
    fair: Fair | None = None
    abandoned: bool = False
    # In ISO 8601.
    ended: str | None = None

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        try:
            return cls.from_dict(msgspec.json.decode(text, type=dict[str, Any]))
        except (ValueError, RecursionError) as error:
            raise Refused("bad_record", f"This is not a record: {error}.") from None

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """Refuses by name what it does not know, lest it be replayed as something else."""
        _check_format(fields.get("format"))
        raw_moves = fields.get("moves")
        if not isinstance(raw_moves, list):
            raise Refused("bad_record", "A record needs a list of `moves`.")
        try:
            record = msgspec.convert({**fields, "moves": ()}, cls)
        except ValueError as error:
            raise Refused("bad_record", f"This record cannot be read: {error}.") from None
        for field, by_seat in (("names", record.names), ("bots", record.bots)):
            if by_seat is not None and len(by_seat) != record.players:
                raise Refused("bad_record", f"`{field}` must have one entry for each player.")
        moves: list[Move] = []
        for index, raw in enumerate(raw_moves):
            try:
                moves.append(read_move(raw))
            except Refused as refusal:
                # An earlier move may be illegal, and the first fault is the one to name.
                replace(record, moves=tuple(moves)).replay()
                raise Refused(refusal.code, refusal.message, index) from None
        return replace(record, moves=tuple(moves))

    def to_json(self) -> bytes:
        return msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(self)})

    def name(self, seat: int) -> str:
        return (self.names and self.names[seat]) or f"Player {seat + 1}"

    def makers(self) -> dict[int, Maker]:
        """By index, who made each move that was made for somebody."""
        return self.made_by.by_index() if self.made_by else {}

    def played_by_bot(self, seat: int) -> bool:
        """Whether a stand-in or a replacement made more of the seat's moves than its person did."""
        makers = self.makers()
        made = [makers.get(i) for i, it in enumerate(self.moves) if getattr(it, "seat", -1) == seat]
        return made.count("bot") > made.count(None)

    def steps(self) -> Iterator[tuple[Game, Move, Game]]:
        """Each move, with the game before it and after it."""
        game = new_game(self.game, self.players, self.options)
        for index, move in enumerate(self.moves):
            try:
                after = game.apply(move)
            except Refused as refusal:
                raise Refused(refusal.code, refusal.message, index) from None
            yield game, move, after
            game = after

    def replay(self) -> Game:
        """The game after the last move."""
        game = new_game(self.game, self.players, self.options)
        for _, _, game in self.steps():  # noqa: B007
            pass
        return game


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise Refused("bad_record", f"A record needs `format`: {FORMAT}, not {number!r}.")
    if number > FORMAT:
        raise Refused(
            "newer_format",
            f"This record has format {number}; this Bluffhouse reads up to {FORMAT}.",
        )


def read_move(fields: object) -> Move:
    try:
        move: Move = msgspec.convert(fields, Move)
    except ValueError as error:
        raise Refused("bad_move", f"That is not a known move: {error}.") from None
    return move


def without_seat(move: SeatMove) -> dict[str, Any]:
    """A move as a client sends it and as `advise` lists it."""
    fields: dict[str, Any] = msgspec.to_builtins(move)
    del fields["seat"]
    return fields
