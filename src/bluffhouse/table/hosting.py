"""The host's controls."""

import msgspec
from msgspec.structs import replace

from bluffhouse.bots import BUILT_IN, TABLE_DEFAULT
from bluffhouse.refusal import Refused
from bluffhouse.table import games
from bluffhouse.table import messages as sent
from bluffhouse.table.company import CREATOR, Person
from bluffhouse.table.log import Match
from bluffhouse.table.settings import SALT_WAIT_MS, Settings
from bluffhouse.table.table import Table


def handle(table: Table, request: sent.HostRequest) -> None:
    match request:
        case sent.Start():
            _between_games(table)
            if table.start_at is None:
                table.start_at = table.now + SALT_WAIT_MS
        case sent.OpenLobby():
            _to_lobby(table)
        case sent.Configure():
            _configure(table, request)
        case sent.Lock():
            table.locked = request.locked
            table.announce()
        case sent.HideCode():
            table.code_hidden = request.hidden
            table.announce()
        case sent.Pause():
            table.match = replace(_in_game(table), paused=request.paused)
            table.announce()
        case sent.Abandon():
            _in_game(table)
            games.finish(table)
        case sent.AddBot():
            _add_bot(table, _built_in(request.bot or TABLE_DEFAULT))
        case sent.ChooseBot():
            if not table.company.person(request.person).bot:
                raise Refused("no_such_person", "That is a person, not a bot.")
            bot = _built_in(request.bot)
            table.set_company(table.company.changed(request.person, bot=bot, filler=False))
        case sent.Remove():
            _remove(table, table.company.person(request.person))
        case sent.StandIn():
            person = _seated_person(table, request.person)
            table.set_company(table.company.changed(person.id, stand_in=True))
        case sent.HandOver():
            _hand_over(table, _seated_person(table, request.person), request.to)


def may_ask(table: Table, person: Person, request: sent.HostRequest) -> bool:
    match request:
        case sent.Pause(paused=False):
            return table.company.may_resume(person)
        case sent.Remove(person=removed) if removed == CREATOR != person.id:
            if table.company.may_host(person.id):
                raise Refused("creator_stays", "Whoever made the table cannot be removed from it.")
    return table.company.may_host(person.id)


def _between_games(table: Table) -> None:
    if table.match:
        raise Refused("game_running", "That must wait until this game is over.")


def _in_game(table: Table) -> Match:
    if not table.match:
        raise Refused("not_now", "No game is being played.")
    return table.match


def _to_lobby(table: Table) -> None:
    _between_games(table)
    games.open_lobby(table)


def _built_in(bot: str) -> str:
    # Never `module:Class`: a guest must not choose what the server imports.
    if bot not in BUILT_IN:
        raise Refused("no_such_bot", f"There is no bot {bot!r}: try {', '.join(BUILT_IN)}.")
    return bot


def _seated_person(table: Table, person_id: int) -> Person:
    person = table.company.person(person_id)
    if person.bot or person.id not in table.company.seats:
        raise Refused("no_such_person", "That is not a person in a seat.")
    return person


def _configure(table: Table, request: sent.Configure) -> None:
    _to_lobby(table)
    asked = msgspec.structs.asdict(request)
    changes = {name: asked[name] for name in Settings.__struct_fields__ if asked[name] is not None}
    table.settings = replace(table.settings, **changes).checked()
    if table.settings.players != len(table.company.seats):
        table.set_company(table.company.resized(table.settings.players))
    table.announce()


def _add_bot(table: Table, bot: str) -> None:
    _to_lobby(table)
    if None not in table.company.seats:
        raise Refused("seats_taken", "Every seat is taken.")
    table.set_company(table.company.with_bot(table.company.seats.index(None), bot))


def _remove(table: Table, person: Person) -> None:
    seat, company = table.company.seat_of(person.id), table.company.without(person.id)
    if table.match and seat is not None:
        company = company.with_bot(seat, TABLE_DEFAULT, filler=True)
    table.set_company(company)


def _hand_over(table: Table, person: Person, to: int) -> None:
    company = table.company
    new_phone, seat = company.people.get(to), company.seats.index(person.id)
    is_playing = table.match and to in company.seats
    if not new_phone or new_phone.bot or is_playing or to in (CREATOR, person.id):
        raise Refused("bad_handover", "Join with the new phone first, then pick it from the list.")
    if person.token_hash in table.connected and not person.away:
        raise Refused("seat_in_use", "That player's device is still connected.")
    company = company.handed_over(person, new_phone)
    if table.match:
        line_up = list(table.match.line_up)
        line_up[seat] = replace(line_up[seat], person=company.at(seat).id)
        table.match = replace(table.match, line_up=tuple(line_up))
    table.set_company(company)
