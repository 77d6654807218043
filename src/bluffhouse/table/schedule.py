"""What a table does by itself. A deadline is an input like any other, taken in its turn."""

from collections.abc import Callable
from operator import itemgetter

from bluffhouse.table import games, play, presence
from bluffhouse.table.clock import only_bots_left, run_clock, timing
from bluffhouse.table.table import Table

NEVER = 1 << 62
Duty = tuple[int, Callable[[Table], None]]
_when = itemgetter(0)


def _next_duty(table: Table) -> Duty | None:
    """The earliest thing that the table must do, bots' moves aside, and when."""
    duties: list[Duty] = []
    if table.match and table.stopped_at is None:
        if table.clock.strong_until is not None and not table.match.strong_closed:
            duties.append((table.clock.strong_until, play.close_strong_window))
        if table.clock.deadline is not None:
            duties.append((table.clock.deadline, play.end_wait))
    if table.start_at is not None:
        duties.append((table.now if games.salts_are_in(table) else table.start_at, games.begin))
    if (departure := presence.next_departure(table)) is not None:
        duties.append((departure, presence.mark_away))
    return min(duties, key=_when) if duties else None


def catch_up(table: Table) -> None:
    """Does all that is due by `table.now`. Call it before an input, and after."""
    while True:
        presence.take_attendance(table)
        if table.match:
            watched = not presence.deserted(table) or only_bots_left(table)
            run_clock(table, watched and not table.match.paused)
        duty = _next_duty(table)
        if duty is None or duty[0] > table.now:
            break
        duty[1](table)
    table.due_at = duty[0] if duty else NEVER
    _schedule_bot(table)


def _schedule_bot(table: Table) -> None:
    if table.stopped_at is not None or play.bot_seat(table) is None:
        table.bot_at = None
    elif table.bot_at is None:
        longest = timing(table).bot
        if table.game and table.game.phase == "vote":
            # Bots vote one after another, and nobody wants to wait for three.
            longest //= 3
        table.bot_at = table.now + table.rng.randint(longest // 2, longest)
