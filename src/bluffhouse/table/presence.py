"""Who is really there, and when a bot stands in."""

from bluffhouse.table.clock import wind
from bluffhouse.table.company import Person
from bluffhouse.table.settings import TIMINGS
from bluffhouse.table.table import Table

TIMEOUTS_BEFORE_STAND_IN = 3
# Everybody is waiting for the host of a paused game, so the role passes on sooner.
PAUSED_HOST_AWAY_MS = 20_000


def take_attendance(table: Table) -> None:
    if table.attendance_of == (table.company, table.connected):
        return
    table.attendance_of = (table.company, table.connected)
    table.absent_since = {
        person.id: table.absent_since.get(person.id, table.now)
        for person in table.company.people.values()
        if person.token_hash not in table.connected and not (person.bot or person.away)
    }


def next_departure(table: Table) -> int | None:
    return min(_departures(table))[0] if table.absent_since else None


def _departures(table: Table) -> list[tuple[int, int]]:
    """When each person without a socket will count as away, and who."""
    awaited = table.company.host if table.match and table.match.paused else None
    patience = TIMINGS[table.settings.pace].away
    return [
        (since + (PAUSED_HOST_AWAY_MS if person == awaited else patience), person)
        for person, since in table.absent_since.items()
    ]


def mark_away(table: Table) -> None:
    _, person = min(_departures(table))
    table.set_company(table.company.changed(person, away=True))


def deserted(table: Table) -> bool:
    return not any(person.present for person in table.company.people.values())


def wake(table: Table) -> None:
    """After the server has stood still. That time is nobody's fault, so every wait starts anew."""
    table.absent_since = dict.fromkeys(table.absent_since, table.now)
    wind(table)


def arrive(table: Table, person: Person) -> None:
    """Their device is back. A phone reconnects by itself, so they may not be."""
    if person.away:
        if deserted(table):
            wind(table)
        here = table.company.changed(person.id, away=False, leaving=False, overslept=False)
        table.set_company(here)


def come_back(table: Table, person: Person) -> None:
    """They have acted in person."""
    if person.id in table.timeouts:
        table.timeouts = {key: n for key, n in table.timeouts.items() if key != person.id}
    arrive(table, person)
    if person.stand_in:
        table.set_company(table.company.changed(person.id, stand_in=False))


def count_timeout(table: Table, person: Person) -> None:
    table.timeouts = {**table.timeouts, person.id: table.timeouts.get(person.id, 0) + 1}
    if table.timeouts[person.id] >= TIMEOUTS_BEFORE_STAND_IN and not person.bot:
        table.set_company(table.company.changed(person.id, stand_in=True))
