"""The moves of a record that their players chose, and so can be judged for."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from bluffhouse.bots.coach.choices import Choice, choice_of
from bluffhouse.bots.coach.judge import Judge, Judgement
from bluffhouse.bots.roster import ADVISER, load_bot
from bluffhouse.records import Record
from bluffhouse.rules import ClaimMove, EndingMove, Game, Move, Pass, SeatMove, Vote

Step = tuple[Game, Move, Game]


class Chosen(Struct, frozen=True):
    # In the record's moves.
    index: int
    # As it stood when the player chose.
    game: Game
    move: Vote | ClaimMove | EndingMove

    @property
    def choice(self) -> Choice:
        return choice_of(self.move, self.game.view(self.move.seat))

    def judged(self) -> Judgement:
        return judge_at(self.game, self.move.seat).judge(self.choice)


def judge_at(game: Game, seat: int) -> Judge:
    return Judge(game.view(seat), game.penalty, load_bot(ADVISER))


def chosen_moves(record: Record, steps: Iterable[Step]) -> Iterator[Chosen]:
    makers, before_pass = record.makers(), None
    for index, (game, move, _) in enumerate(steps):
        if index in makers:
            # It was made for them, so it is no decision of theirs.
            before_pass = None
        elif isinstance(move, Pass):
            # A pass and its play are one decision: nothing is learnt between them.
            before_pass = game
        elif isinstance(move, SeatMove) and not game.forced_move():
            yield Chosen(index, before_pass or game, move)
            before_pass = None
