"""A whole game, judged decision by decision."""

from msgspec import Struct

from bluffhouse.bots.coach.chances import chances
from bluffhouse.bots.coach.judge import Judgement
from bluffhouse.bots.coach.turns import chosen_moves
from bluffhouse.bots.roster import ADVISER
from bluffhouse.records import Record
from bluffhouse.rules import Game, new_game


class Decision(Struct, frozen=True):
    # The index in the record's moves.
    move: int
    # From 1.
    round: int
    seat: int
    judgement: Judgement


class Review(Struct, frozen=True):
    """All of it is an estimate, but for the odds that go by a hand alone."""

    # The bot whose advice this is.
    adviser: str
    decisions: tuple[Decision, ...]
    # The mistakes and blunders, costliest first, as indexes in `decisions`.
    mistakes: tuple[int, ...]
    # Each seat's chance of winning, at the start and after each round. Empty if nobody can win.
    chances: tuple[tuple[float, ...], ...]


def review(record: Record) -> Review:
    """The same record always gets the same review."""
    start, steps = new_game(record.game, record.players, record.options), list(record.steps())
    settled = [after for before, _, after in steps if after.rounds > before.rounds]
    decisions = tuple(
        Decision(each.index, each.game.rounds + 1, each.move.seat, each.judged())
        for each in chosen_moves(record, steps)
    )
    judged = [decision.judgement for decision in decisions]
    mistakes = [i for i, each in enumerate(judged) if each.is_mistake]
    return Review(
        adviser=ADVISER,
        decisions=decisions,
        mistakes=tuple(sorted(mistakes, key=lambda i: -judged[i].cost)),
        chances=tuple(map(_chances, (start, *settled))) if start.has_an_end else (),
    )


def _chances(game: Game) -> tuple[float, ...]:
    return tuple(round(float(chance), 4) for chance in chances(game))
