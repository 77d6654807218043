"""A table's state, and how events change it.

Every field holds a frozen value, so a copy is cheap. Each step works on a copy (`at`), which
becomes the table only once its `Write` is stored. A refused or unstored step is simply dropped.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.chance import KEY_BYTES
from bluffhouse.refusal import Refused
from bluffhouse.rules import Deal, Game, Pass, Spin, Vote
from bluffhouse.table.codes import new_secret
from bluffhouse.table.company import Company
from bluffhouse.table.log import (
    Event,
    Held,
    Moved,
    Receipt,
    Snapshot,
    StrongClosed,
    WheelStopped,
    Write,
)
from bluffhouse.table.messages import MadeForYou
from bluffhouse.table.settings import Settings

_encode = msgspec.json.Encoder().encode
_read_snapshot = msgspec.json.Decoder(Snapshot).decode
_read_events = msgspec.json.Decoder(tuple[Event, ...]).decode


class Clock(Struct, frozen=True, gc=False):
    """The wait that is running, in milliseconds on the server's clock."""

    since: int = 0
    deadline: int | None = None
    strong_until: int | None = None


class Table(Snapshot, kw_only=True):
    """A snapshot, and what is never stored: it is worked out again after a restart."""

    code: str
    # For seeds, bots and timeouts. Deals and spins never come from it.
    rng: Random
    now: int
    # Only for dating records.
    calendar: Callable[[], datetime] = partial(datetime.now, UTC)
    sequence: int = 0
    game: Game | None = None
    # The version at the latest `announce`.
    announced: int = 0

    clock: Clock = Clock()
    # Nothing is due before this, bots' moves aside.
    due_at: int = 0
    stopped_at: int | None = None
    bot_at: int | None = None
    start_at: int | None = None
    # The token hashes of the open sockets; and by person, since when they have had none.
    connected: frozenset[str] = frozenset()
    absent_since: Mapping[int, int] = {}
    attendance_of: tuple[Company, frozenset[str]] | None = None
    # By person: the turns in a row that they have let run out.
    timeouts: Mapping[int, int] = {}
    # By seat: the latest move that was made for its person.
    made_for: Mapping[int, MadeForYou] = {}

    unsaved: tuple[Event, ...] = ()
    needs_snapshot: bool = False
    unsaved_records: tuple[tuple[str, bytes], ...] = ()

    @classmethod
    def create(cls, code: str, settings: Settings, creator: str, rng: Random, now: int) -> Self:
        return cls(
            settings=settings.checked(),
            company=Company.founded(creator, settings.players),
            seed=rng.randbytes(KEY_BYTES),
            game_id=new_secret(rng),
            code=code,
            rng=rng,
            now=now,
            needs_snapshot=True,
        )

    @classmethod
    def restore(cls, code: str, log: Sequence[tuple[int, bytes]], rng: Random, now: int) -> Self:
        """From its stored entries, each with its sequence number. The clock is not yet wound."""
        try:
            (first, snapshot), *later = log
            saved = msgspec.structs.asdict(_read_snapshot(snapshot))
            table = cls(**saved, code=code, rng=rng, now=now, sequence=first)
            # The first release stored no line-up, and let somebody in the queue host a game.
            table.company = table.company.hosted(in_game=bool(table.match))
            line_up = table.company.line_up()
            if table.match:
                table.match = replace(table.match, line_up=table.match.line_up or line_up)
                table.game = table.settings.new_game()
                for move in table.match.moves:
                    table.game = table.game.apply(move)
            for sequence, events in later:
                table.sequence += 1
                if sequence != table.sequence:
                    raise ValueError("an entry is missing")
                for event in _read_events(events):
                    table._evolve(event)
        except (ValueError, TypeError, LookupError, AssertionError, Refused):
            # The cause is left out: it could quote a hand.
            raise Refused("damaged_table", "This table's stored game is damaged.") from None
        return table

    def at(self, now: int) -> Self:
        """A copy to work on."""
        return replace(self, now=now)

    def happen(self, event: Event) -> None:
        self._evolve(event)
        self.unsaved += (event,)

    def announce(self) -> None:
        """Notes a change, other than an event of play, that all may see."""
        self.version = self.announced = self.version + 1
        self.needs_snapshot = True

    def set_company(self, company: Company) -> None:
        if not (self.match or self.outcome):
            company = company.moved_up()
        if (company := company.hosted(in_game=bool(self.match))) != self.company:
            self.company = company
            self.receipts = {key: it for key, it in self.receipts.items() if key in company.people}
            self.announce()

    def has_stored(self, token_hash: str | None, turn: int, move_id: str) -> bool:
        person = self.company.holder(token_hash)
        receipt = self.receipts.get(person.id) if person else None
        return receipt is not None and receipt.turn == turn and move_id in receipt.ids

    def take_write(self) -> Write | None:
        """What must be stored before anybody sees this copy."""
        if self.needs_snapshot:
            body = _encode(Snapshot(**{f: getattr(self, f) for f in Snapshot.__struct_fields__}))
        elif self.unsaved:
            body = _encode(self.unsaved)
        else:
            return None
        self.sequence += 1
        write = Write(self.code, self.sequence, body, self.needs_snapshot, self.unsaved_records)
        self.unsaved, self.needs_snapshot, self.unsaved_records = (), False, ()
        return write

    def _evolve(self, event: Event) -> None:
        assert self.match
        assert self.game
        match event:
            case Moved(move, move_id, by):
                self.game = self.game.apply(move)
                if not isinstance(move, Deal | Spin):
                    self._keep_receipt(move.seat, move_id)
                    if by:
                        made = MadeForYou(len(self.match.moves), by, move)
                        self.made_for = {**self.made_for, move.seat: made}
                        self.match = replace(
                            self.match, makers=self.match.makers | {made.index: by}
                        )
                self.match = replace(
                    self.match,
                    moves=(*self.match.moves, move),
                    held=False,
                    strong_closed=False,
                    spinning=isinstance(move, Spin),
                )
                if not isinstance(move, Vote | Pass | Spin):
                    self.turn += 1
            case Held(move_id, by):
                self._keep_receipt(self.game.to_move[0], move_id)
                self.match = replace(self.match, held=True, held_by=by)
                # It is a secret, so the version must not tell of it.
                return
            case StrongClosed():
                self.match = replace(self.match, strong_closed=True)
            case WheelStopped():
                self.match = replace(self.match, spinning=False)
                self.turn += 1
        self.version += 1

    def _keep_receipt(self, seat: int, move_id: str | None) -> None:
        if move_id is not None:
            person = self.company.at(seat).id
            earlier = self.receipts.get(person)
            ids = earlier.ids if earlier and earlier.turn == self.turn else ()
            self.receipts = self.receipts | {person: Receipt(self.turn, (*ids, move_id))}
