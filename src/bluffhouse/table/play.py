"""Moves at a table: a person's, a bot's, and those that the table makes when a wait is over."""

from bluffhouse.bots import TABLE_DEFAULT, choose, load_bot
from bluffhouse.chance import Dealer, game_key
from bluffhouse.records import Maker
from bluffhouse.refusal import Refused
from bluffhouse.rules import Challenge, Move, Pass, SeatMove, Vote
from bluffhouse.table import presence
from bluffhouse.table.clock import strong_is_late, timing, wind
from bluffhouse.table.games import finish
from bluffhouse.table.log import Held, Moved, StrongClosed, WheelStopped
from bluffhouse.table.table import Table


def person_moves(table: Table, turn: int, move: SeatMove, move_id: str) -> None:
    game, match = table.game, table.match
    if not (game and match):
        raise Refused("not_now", "No game is being played.")
    if turn != table.turn or match.spinning:
        raise Refused("turn_closed", "That turn is over: the table has moved on.")
    if match.paused:
        raise Refused("paused", "The host has paused the game.")
    if move.seat in game.to_move:
        if match.held:
            raise Refused("challenge_held", "You have challenged, and that is final.")
        if game.forced_move():
            raise Refused("must_challenge", "The table is making this challenge for you.")
        if move == Challenge(move.seat, strong=True) and strong_is_late(table):
            raise Refused("strong_too_late", "Too late for a strong challenge.")
    _make_or_hold(table, move, move_id)
    # Everybody sees a person come back, which would give a held challenge away.
    if table.match and not table.match.held:
        presence.come_back(table, table.company.at(move.seat))


def bot_seat(table: Table) -> int | None:
    """The first seat whose move is a bot's to make."""
    game, match = table.game, table.match
    if game and match and not (match.spinning or match.held):
        for seat in game.to_move:
            if table.company.at(seat).played_by_bot:
                return None if game.forced_move() else seat
    return None


def bot_moves(table: Table) -> None:
    seat = bot_seat(table)
    assert seat is not None
    assert table.game
    bot = load_bot(table.company.at(seat).bot or TABLE_DEFAULT)
    move = choose(bot, table.game.view(seat), table.rng)
    if isinstance(move, Challenge) and strong_is_late(table):
        move = Challenge(seat)
    table.bot_at = None
    assert table.match
    _make_or_hold(table, move, by=None if table.match.line_up[seat].bot else "bot")


def close_strong_window(table: Table) -> None:
    assert table.game
    assert table.match
    if not table.match.held:
        table.happen(StrongClosed())
        return
    seat = table.game.to_move[0]
    person = table.company.at(seat)
    in_person = person.id in table.receipts and table.receipts[person.id].turn == table.turn
    _make(table, Challenge(seat), by=table.match.held_by)
    if in_person:
        presence.come_back(table, person)


def end_wait(table: Table) -> None:
    game, match = table.game, table.match
    assert game
    assert match
    if match.spinning and game.over:
        finish(table)
    elif match.spinning:
        table.happen(WheelStopped())
        wind(table)
    elif game.phase == "spin":
        _make(table, _chance(table))
    elif game.phase == "vote":
        for seat in game.to_move:
            _make(table, Vote(seat, "balloon"), by="clock")
    elif forced := game.forced_move():
        _make(table, forced, by="rules")
    else:
        assert game.round
        move = table.rng.choice(game.round.timeout_moves())
        _make(table, move, by="clock")
        if not isinstance(move, Pass):
            presence.count_timeout(table, table.company.at(move.seat))


def _make_or_hold(
    table: Table, move: SeatMove, move_id: str | None = None, by: Maker | None = None
) -> None:
    assert table.game
    assert table.match
    if (
        move == Challenge(move.seat)
        and move.seat in table.game.to_move
        and timing(table).holds
        and not table.match.strong_closed
        and "pass" in table.game.choices().can
    ):
        table.happen(Held(move_id, by))
    else:
        _make(table, move, move_id, by)


def _make(table: Table, move: Move, move_id: str | None = None, by: Maker | None = None) -> None:
    table.happen(Moved(move, move_id, by))
    assert table.game
    if isinstance(move, Vote):
        if table.game.phase == "vote":
            return
        table.happen(Moved(_chance(table)))
    wind(table)


def _chance(table: Table) -> Move:
    assert table.game
    assert table.match
    return Dealer(game_key(table.seed, map(bytes.fromhex, table.match.salts))).move(table.game)
