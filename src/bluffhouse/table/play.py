"""Moves at a table: a person's, a bot's, and those that the table makes when a wait is over."""

from bluffhouse.bots import TABLE_DEFAULT, choose, load_bot
from bluffhouse.chance import Dealer, game_key
from bluffhouse.refusal import Refused
from bluffhouse.rules import Challenge, Pass, SeatMove
from bluffhouse.rules.awaits import Chance, Players
from bluffhouse.table import hunches, manners, presence
from bluffhouse.table.clock import start_wait, strong_is_late, timing
from bluffhouse.table.events import happen
from bluffhouse.table.log import Held, Moved, PauseOver, StrongClosed
from bluffhouse.table.table import InGame, check_turn_is_open


def person_moves(table: InGame, turn: int, move: SeatMove, move_id: str) -> InGame:
    check_turn_is_open(table, turn)
    stage, awaits = table.stage, table.stage.game.awaits
    if move.seat in awaits.must:
        if stage.held:
            raise Refused("challenge_held", "You have challenged, and that is final.")
        if awaits.timer == "forced":
            raise Refused("must_challenge", "The table is making this challenge for you.")
        if type(move) is Challenge and move.strong and strong_is_late(table):
            raise Refused("strong_too_late", "Too late for a strong challenge.")
    table = _make_or_hold(table, Moved(move, move_id))
    # Everybody sees a person come back, which would give a held challenge away.
    return table if table.stage.held else presence.come_back(table, table.company.at(move.seat))


def bot_seat(table: InGame) -> int | None:
    """The first seat whose move is a bot's to make."""
    stage, awaits = table.stage, table.stage.game.awaits
    if not (awaits.timer == "forced" or stage.held or stage.showing):
        for seat in awaits.must:
            if table.company.at(seat).played_by_bot:
                return seat
    return None


def bot_moves(table: InGame) -> InGame:
    seat, stage = bot_seat(table), table.stage
    if seat is None or stage.bot_at is None or stage.bot_at > table.now:
        return table
    if (move := stage.decided) is None:
        bot, view = load_bot(table.company.at(seat).bot or TABLE_DEFAULT), stage.game.view(seat)
        move = choose(bot, view, table.rng)
        if (at := manners.moves_at(table, bot, view, move)) > table.now:
            return table.with_stage(bot_at=at, decided=move)
    if isinstance(move, Challenge) and strong_is_late(table):
        move = Challenge(seat)
    moved = Moved(move, by=None if stage.line_up[seat].bot else "bot")
    return _make_or_hold(table.with_stage(bot_at=None), moved)


def close_strong_window(table: InGame) -> InGame:
    held = table.stage.held
    if not held:
        return happen(table, StrongClosed())
    [seat] = table.stage.game.to_move
    person = table.company.at(seat)
    table = _make(table, Moved(Challenge(seat), by=held.by))
    return table if held.by or person.bot else presence.come_back(table, person)


def move_on(table: InGame) -> InGame:
    """The wait is over, and the game is not."""
    game, awaits = table.stage.game, table.stage.game.awaits
    if not isinstance(awaits, Players):
        return _make(table, _chance(table))
    if table.stage.showing:
        return start_wait(happen(table, PauseOver()))
    for seat in awaits.must:
        move = table.rng.choice(game.timeout_moves(seat))
        table = _make(table, Moved(move, by="rules" if awaits.timer == "forced" else "clock"))
        if awaits.timer not in ("secret", "forced") and not isinstance(move, Pass):
            table = presence.count_timeout(table, table.company.at(seat))
    return table


def open_play(table: InGame) -> InGame:
    """Starts the next wait. Chance does not wait, unless there is something to watch."""
    while isinstance(awaits := table.stage.game.awaits, Chance) and not awaits.pause:
        table = happen(table, _chance(table))
    return start_wait(table)


def _make_or_hold(table: InGame, moved: Moved) -> InGame:
    stage = table.stage
    if (
        table.stage.game.awaits.timer == "strong_before_turn"
        and moved.move == Challenge(stage.game.to_move[0])
        and timing(table).holds
        and not stage.strong_closed
    ):
        return happen(table, Held(moved.id, moved.by))
    return _make(table, moved)


def _make(table: InGame, moved: Moved) -> InGame:
    was_secret = table.stage.game.awaits.timer == "secret"
    table = happen(table, moved)
    if table.stage.hunches:
        table = hunches.settle(table)
    # Those who choose in secret share one wait.
    return table if was_secret and table.stage.game.awaits.timer == "secret" else open_play(table)


def _chance(table: InGame) -> Moved:
    key = game_key(table.seed, map(bytes.fromhex, table.stage.salts))
    return Moved(Dealer(key).move(table.stage.game))
