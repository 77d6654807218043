"""A whole game, judged decision by decision."""

from collections.abc import Iterator

from msgspec import Struct

from bluffhouse.bots.coach.chances import chances
from bluffhouse.bots.coach.choices import choice_of
from bluffhouse.bots.coach.judge import Judgement, judge
from bluffhouse.bots.roster import ADVISER, load_bot
from bluffhouse.records import Record
from bluffhouse.rules import Bid, EndingMove, Game, Pass, Play, SeatMove, Vote, new_game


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
    start = new_game(record.game, record.players, record.options)
    settled = [after for before, _, after in record.steps() if after.rounds > before.rounds]
    decisions = tuple(_decisions(record))
    judged = [decision.judgement for decision in decisions]
    mistakes = [i for i, each in enumerate(judged) if each.grade in ("mistake", "blunder")]
    return Review(
        adviser=ADVISER,
        decisions=decisions,
        mistakes=tuple(sorted(mistakes, key=lambda i: -judged[i].cost)),
        chances=tuple(map(_chances, (start, *settled))) if start.has_an_end else (),
    )


def is_sound(ending: EndingMove, game: Game) -> bool:
    """Whether a review would find no fault with this challenge or call, made in this position."""
    return _judge(game, ending).grade in ("best", "good")


def _judge(game: Game, move: Vote | Bid | Play | EndingMove) -> Judgement:
    view = game.view(move.seat)
    return judge(view, game.penalty, choice_of(move, view), load_bot(ADVISER))


def _chances(game: Game) -> tuple[float, ...]:
    return tuple(round(float(chance), 4) for chance in chances(game))


def _decisions(record: Record) -> Iterator[Decision]:
    makers, before_pass = record.makers(), None
    for index, (game, move, _) in enumerate(record.steps()):
        if index in makers:
            # It was made for them, so it is no decision of theirs.
            before_pass = None
        elif isinstance(move, Pass):
            # A pass and its play are one decision: nothing is learnt between them.
            before_pass = game
        elif isinstance(move, SeatMove) and not game.forced_move():
            judgement, before_pass = _judge(before_pass or game, move), None
            yield Decision(index, game.rounds + 1, move.seat, judgement)
