"""Who is really there, and when a bot stands in."""

from bluffhouse.table.clock import wind
from bluffhouse.table.company import CREATOR, Person
from bluffhouse.table.settings import TIMINGS
from bluffhouse.table.table import Table

TIMEOUTS_BEFORE_STAND_IN = 3


def take_attendance(table: Table) -> None:
    if table.attendance_of == (table.company, table.connected):
        return
    table.attendance_of = (table.company, table.connected)
    table.absent_since = {
        person.id: table.absent_since.get(person.id, table.now)
        for person in table.company.people.values()
        if person.token_hash not in table.connected and person.present
    }


def next_departure(table: Table) -> int | None:
    if not table.absent_since:
        return None
    return min(table.absent_since.values()) + TIMINGS[table.settings.pace].away


def mark_away(table: Table) -> None:
    """Gives up on whoever has been without a socket for longest."""
    person = min(table.absent_since, key=table.absent_since.__getitem__)
    table.set_company(table.company.changed(person, away=True))


def deserted(table: Table) -> bool:
    # The host's role passes to whoever is present, so the host is absent only when all are.
    host = table.company.people.get(table.company.host or CREATOR)
    return not (host and host.present)


def come_back(table: Table, person: Person) -> None:
    if person.id in table.timeouts:
        table.timeouts = {key: n for key, n in table.timeouts.items() if key != person.id}
    if person.away or person.stand_in:
        if deserted(table):
            wind(table)
        table.set_company(table.company.changed(person.id, away=False, stand_in=False))


def count_timeout(table: Table, person: Person) -> None:
    table.timeouts = {**table.timeouts, person.id: table.timeouts.get(person.id, 0) + 1}
    if table.timeouts[person.id] >= TIMEOUTS_BEFORE_STAND_IN and not person.bot:
        table.set_company(table.company.changed(person.id, stand_in=True))
