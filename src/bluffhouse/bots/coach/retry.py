"""One turn of a finished game, to be played again."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.coach.choices import open_choices
from bluffhouse.bots.coach.judge import Judgement
from bluffhouse.bots.coach.position import Position, position
from bluffhouse.bots.coach.turns import chosen_moves, judge_at
from bluffhouse.records import Record
from bluffhouse.refusal import Refused
from bluffhouse.rules import Vote


class Retry(Struct, frozen=True):
    position: Position
    # Of every choice that was open. Their `advice` is left out: the review has it.
    judgements: tuple[Judgement, ...]
    # Which of them was made.
    made: int


def retry(record: Record, move: int) -> Retry:
    for chosen in chosen_moves(record, islice(record.steps(), move + 1)):
        if chosen.index == move and not isinstance(chosen.move, Vote):
            game, seat = chosen.game, chosen.move.seat
            judge, choices = judge_at(game, seat), open_choices(game.view(seat))
            judgements = tuple(replace(judge.judge(each), advice=()) for each in choices)
            return Retry(position(game, seat), judgements, choices.index(chosen.choice))
    raise Refused("not_found", f"Move {move} is not a turn in which a player had a choice.")
