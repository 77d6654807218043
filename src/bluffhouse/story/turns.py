"""The turns that people played themselves, each with the coach's opinion and what came of it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from bluffhouse.bots.coach import Judgement
from bluffhouse.bots.coach.turns import Step, chosen_moves
from bluffhouse.records import Record
from bluffhouse.rules import ClaimMove, EndingMove, View, Vote
from bluffhouse.rules.verdict import Truth, Verdict


class RoundEnd(Struct, frozen=True):
    verdict: Verdict
    # In the record's moves: the last claim, and the challenge or the call.
    claim: int
    ending: int


class Turn(Struct, frozen=True):
    # In the record's moves.
    index: int
    # From 1.
    round: int
    seat: int
    view: View
    judgement: Judgement
    # About the claim that it faced, and about the one that stood after it.
    faced: Truth | None
    left: Truth | None
    # None if the game was abandoned in this round.
    end: RoundEnd | None

    @property
    def is_decisive(self) -> bool:
        return self.end is not None and self.index in (self.end.claim, self.end.ending)

    @property
    def lost_round(self) -> bool:
        return self.end is not None and self.seat in self.end.verdict.losers


def round_ends(steps: Sequence[Step]) -> list[RoundEnd]:
    ends, claim = [], 0
    for index, (_, move, after) in enumerate(steps):
        if isinstance(move, ClaimMove):
            claim = index
        elif isinstance(move, EndingMove) and after.verdict:
            ends.append(RoundEnd(after.verdict, claim, index))
    return ends


def own_turns(
    record: Record, steps: Sequence[Step], ends: Sequence[RoundEnd], seat: int
) -> Iterator[Turn]:
    for chosen in chosen_moves(record, steps):
        game, after = chosen.game, steps[chosen.index][-1]
        if chosen.move.seat == seat and game.round and not isinstance(chosen.move, Vote):
            yield Turn(
                index=chosen.index,
                round=game.rounds + 1,
                seat=seat,
                view=game.view(seat),
                judgement=chosen.judged(),
                faced=None if game.round.claimant() is None else game.round.truth(),
                left=after.round.truth() if after.round else None,
                end=ends[game.rounds] if game.rounds < len(ends) else None,
            )
