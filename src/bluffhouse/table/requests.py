"""What a table does when a person asks something of it."""

from typing import Any

import msgspec
from msgspec import Struct

from bluffhouse.chance import commitment
from bluffhouse.refusal import Refused
from bluffhouse.rules import SeatMove
from bluffhouse.table import hosting, play, presence
from bluffhouse.table.company import Person
from bluffhouse.table.messages import (
    Back,
    Character,
    HostRequest,
    Leave,
    MakeMove,
    PickCharacter,
    Salt,
    Start,
    TableRequest,
)
from bluffhouse.table.names import clean_name
from bluffhouse.table.table import Table


def join(table: Table, token_hash: str, name: str, character: Character | None = None) -> None:
    known = table.company.holder(token_hash)
    if known and known.name:
        return
    if table.locked and not known:
        raise Refused("table_locked", "The host has locked this table.")
    table.set_company(table.company.joined(token_hash, clean_name(name), character))


def greet(table: Table, token_hash: str | None) -> None:
    if person := table.company.holder(token_hash):
        presence.arrive(table, person)


def handle(table: Table, token_hash: str | None, request: TableRequest) -> None:
    person = table.company.holder(token_hash)
    if isinstance(request, HostRequest):
        if not (person and hosting.may_ask(table, person, request)):
            raise Refused("not_host", "Only the host may do that.")
        hosting.handle(table, request)
        if isinstance(request, Start):
            presence.come_back(table, person)
        return
    if person is None:
        raise Refused("not_seated", "You are only watching. Join the table first.")
    match request:
        case MakeMove() if table.has_stored(token_hash, request.turn, request.id):
            pass
        case MakeMove():
            _move(table, person, request)
        case Salt():
            _salt(table, person, request)
        case PickCharacter():
            table.set_company(table.company.changed(person.id, character=request.character))
        case Back():
            presence.come_back(table, person)
        case Leave() if table.match and person.id in table.company.seats:
            table.set_company(table.company.changed(person.id, away=True, leaving=True))
        case Leave():
            table.set_company(table.company.left_by(person))


class _Sent(Struct):
    # msgspec prepares a Struct's types once, but a bare union's on every call.
    move: SeatMove


def _move(table: Table, person: Person, request: MakeMove) -> None:
    seat = table.company.seat_of(person.id)
    if seat is None:
        raise Refused("not_seated", "You have no seat in this game.")
    play.person_moves(table, request.turn, _seat_move(request.move, seat), request.id)


def _seat_move(fields: dict[str, Any], seat: int) -> SeatMove:
    if "seat" in fields:
        raise Refused("bad_move", "Leave `seat` out of a move: your token says who you are.")
    try:
        return msgspec.convert({"move": {**fields, "seat": seat}}, _Sent).move
    except ValueError as error:
        raise Refused("bad_move", f"That is not a player's move: {error}.") from None


def _salt(table: Table, person: Person, request: Salt) -> None:
    if table.match or request.commitment.lower() != commitment(table.seed):
        raise Refused("stale_salt", "That salt is not for the next game.")
    if person.salt != (salt := request.salt.lower()):
        # Stored but not announced: nobody sees a salt before the first vote.
        table.company = table.company.changed(person.id, salt=salt)
        table.needs_snapshot = True
