"""The Tavern's penalty: secret votes build a wheel, and the round's loser spins it."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.moves import Side, Spin, Vote
from bluffhouse.rules.round import Below
from bluffhouse.rules.view import Slices

SIDES: tuple[Side, ...] = ("balloon", "bomb")
SLICES_BEFORE_VOTES = 2


def damage(lands: Side, strong: bool) -> int:
    """The health that a spin costs."""
    return (lands == "bomb") + strong


class Wheel(Struct, frozen=True, gc=False):
    waiting_for: tuple[int, ...]
    votes: tuple[Vote, ...] = ()

    @classmethod
    def open(cls, playing: Sequence[bool]) -> Self:
        return cls(tuple(seat for seat, still_in in enumerate(playing) if still_in))

    def apply(self, vote: Vote) -> Self:
        if vote.side not in SIDES:
            raise Refused("bad_move", f"A vote is for balloon or bomb, not {vote.side!r}.")
        if self.vote_of(vote.seat):
            raise Refused("already_voted", "A vote cannot be changed.")
        if type(vote.seat) is not int or vote.seat not in self.waiting_for:
            raise Refused("not_your_turn", "Only players who are still in may vote.")
        waiting_for = tuple(seat for seat in self.waiting_for if seat != vote.seat)
        return replace(self, waiting_for=waiting_for, votes=(*self.votes, vote))

    def vote_of(self, seat: int | None) -> Side | None:
        for vote in self.votes:
            if vote.seat == seat:
                return vote.side
        return None

    def slices(self) -> Slices | None:
        """The finished wheel. Until all have voted there is none: it would give votes away."""
        if self.waiting_for:
            return None
        bombs = [vote.side for vote in self.votes].count("bomb")
        return Slices(SLICES_BEFORE_VOTES + len(self.votes) - bombs, SLICES_BEFORE_VOTES + bombs)

    def draw(self, below: Below) -> Spin:
        slices = self.slices()
        assert slices
        return Spin("bomb" if below(slices.balloons + slices.bombs) < slices.bombs else "balloon")
