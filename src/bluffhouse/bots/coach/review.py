"""A whole game, judged decision by decision."""

from collections.abc import Iterator

from msgspec import Struct

from bluffhouse.bots.coach.chances import Health, win_chance
from bluffhouse.bots.coach.choices import choice_of
from bluffhouse.bots.coach.judge import Judgement, judge
from bluffhouse.bots.roster import ADVISER, load_bot
from bluffhouse.records import Record
from bluffhouse.rules import Challenge, Pass, SeatMove, Spin, View, new_game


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
    # Each seat's chance of winning, at the start and after each round. Empty without health.
    chances: tuple[tuple[float, ...], ...]


def review(record: Record) -> Review:
    """The same record always gets the same review."""
    start = new_game(record.game, record.players, record.options)
    spun = [after for _, move, after in record.steps() if isinstance(move, Spin)]
    decisions = tuple(_decisions(record))
    judged = [decision.judgement for decision in decisions]
    mistakes = [i for i, each in enumerate(judged) if each.grade in ("mistake", "blunder")]
    return Review(
        adviser=ADVISER,
        decisions=decisions,
        mistakes=tuple(sorted(mistakes, key=lambda i: -judged[i].cost)),
        chances=tuple(_chances(game.health) for game in (start, *spun) if game.health),
    )


def is_sound(challenge: Challenge, view: View) -> bool:
    """Whether a review would find no fault with this challenge."""
    return judge(view, choice_of(challenge, view), load_bot(ADVISER)).grade in ("best", "good")


def _chances(health: Health) -> tuple[float, ...]:
    return tuple(round(win_chance(health, seat), 4) for seat in range(len(health)))


def _decisions(record: Record) -> Iterator[Decision]:
    adviser, makers, before_pass = load_bot(ADVISER), record.makers(), None
    for index, (game, move, _) in enumerate(record.steps()):
        if index in makers:
            # It was made for them, so it is no decision of theirs.
            before_pass = None
        elif isinstance(move, Pass):
            # A pass and its play are one decision: nothing is learnt between them.
            before_pass = game
        elif isinstance(move, SeatMove) and not game.forced_move():
            view, before_pass = (before_pass or game).view(move.seat), None
            judgement = judge(view, choice_of(move, view), adviser)
            yield Decision(index, game.rounds + 1, move.seat, judgement)
