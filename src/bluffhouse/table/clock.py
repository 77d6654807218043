"""What a table is waiting for, and until when."""

from msgspec.structs import replace

from bluffhouse.table.settings import STRONG_GRACE_MS, TIMINGS, Timing
from bluffhouse.table.table import Clock, Table


def only_bots_left(table: Table) -> bool:
    """Whether no person is still in, or still watching the spin that put them out."""
    if not (table.match and table.game):
        return False
    spinners = table.game.reveals[-1].losers if table.match.spinning else ()
    for seat, playing in enumerate(table.game.playing):
        if (playing or seat in spinners) and not table.company.at(seat).bot:
            return False
    return True


def timing(table: Table) -> Timing:
    return TIMINGS["instant" if only_bots_left(table) else table.settings.pace]


def wind(table: Table) -> None:
    """Starts the wait for whatever comes next, from the beginning."""
    game, match, times, now = table.game, table.match, timing(table), table.now
    wait = strong = None
    if not (game and match):
        pass
    elif match.spinning:
        wait = times.spin
    elif game.phase == "spin":
        wait = times.reveal
    elif game.phase == "vote":
        wait = times.vote
    elif game.forced_move():
        wait = times.forced
    elif times.turn and times.strong:
        wait, can = times.turn, game.choices().can
        if "strong" in can and not match.strong_closed:
            strong = now + times.strong
            # Where one may pass, the normal window follows the strong one instead of holding it.
            wait += times.strong if "pass" in can else 0
    table.clock = Clock(now, None if wait is None else now + wait, strong)
    table.stopped_at = table.bot_at = None


def delay(table: Table, ms: int) -> None:
    def later(time: int | None) -> int | None:
        return None if time is None else time + ms

    clock = table.clock
    table.clock = Clock(clock.since + ms, later(clock.deadline), later(clock.strong_until))
    table.bot_at = later(table.bot_at)


def renew_deadline(table: Table) -> None:
    """Gives the whole wait again, but never the strong window."""
    if table.stopped_at is None:
        strong_until = table.clock.strong_until
        wind(table)
        table.clock = replace(table.clock, strong_until=strong_until)


def run_clock(table: Table, running: bool) -> None:
    if not running and table.stopped_at is None:
        table.stopped_at = table.now
    elif running and table.stopped_at is not None:
        delay(table, table.now - table.stopped_at)
        table.stopped_at = None


def ms_until(table: Table, time: int | None) -> int | None:
    now = table.now if table.stopped_at is None else table.stopped_at
    return None if time is None else max(0, time - now)


def strong_is_late(table: Table) -> bool:
    assert table.match
    until = table.clock.strong_until
    return table.match.strong_closed if until is None else table.now > until + STRONG_GRACE_MS
