"""The Tavern's penalty: secret votes build a wheel, and each loser spins it."""

from typing import ClassVar, Self

from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Phase, Players
from bluffhouse.rules.moves import Move, PenaltyMove, SeatMove, Side, Spin, Vote
from bluffhouse.rules.penalties.penalty import Penalty, PenaltyKind
from bluffhouse.rules.verdict import Verdict
from bluffhouse.rules.view import Fields, Slices

SIDES: tuple[Side, ...] = ("balloon", "bomb")
SLICES_BEFORE_VOTES = 2


def damage(lands: Side, strong: bool) -> int:
    """The health that a spin costs."""
    return (lands == "bomb") + strong


class Wheel(Penalty, frozen=True):
    kind: ClassVar[PenaltyKind] = "wheel"
    has_strong: ClassVar[bool] = True
    chance: ClassVar[Phase] = "spin"

    waiting_for: tuple[int, ...] = ()
    # By seat.
    votes: tuple[Side | None, ...] = ()

    def for_round(self) -> Self:
        voters = tuple([seat for seat, left in enumerate(self.lives) if left])
        return replace(self, waiting_for=voters, votes=(None,) * len(self.lives))

    def seen_by_all(self) -> Fields:
        return {"wheel": self._slices()}

    def secrets_of(self, seat: int) -> Fields:
        return {"vote": self.votes[seat]}

    def revealed(self, verdict: Verdict) -> Fields:
        first = verdict.paid[0].move if verdict.paid else None
        return {"wheel": self._slices(), "spin": first.lands if isinstance(first, Spin) else None}

    def awaits(self) -> Players | None:
        return Players("vote", "secret", self.waiting_for) if self.waiting_for else None

    def legal_moves(self, seat: int) -> tuple[SeatMove, ...]:
        return Vote(seat, "balloon"), Vote(seat, "bomb")

    def objection(self, move: Move) -> Refused | None:
        match move:
            case Spin() if move.lands not in SIDES:
                return Refused("bad_move", f"A spin lands on balloon or bomb, not {move.lands!r}.")
            case Vote() if not self.waiting_for:
                return None
            case Vote() if move.side not in SIDES:
                return Refused("bad_move", f"A vote is for balloon or bomb, not {move.side!r}.")
            case Vote() if move.seat in range(len(self.votes)) and self.votes[int(move.seat)]:
                return Refused("already_voted", "A vote cannot be changed.")
            case Vote():
                return Refused("not_your_turn", "Only players who are still in may vote.")
        return None

    def apply(self, move: SeatMove) -> Self:
        assert isinstance(move, Vote)
        waiting_for = tuple([seat for seat in self.waiting_for if seat != move.seat])
        votes = (*self.votes[: move.seat], move.side, *self.votes[move.seat + 1 :])
        return replace(self, waiting_for=waiting_for, votes=votes)

    def outcomes(self, loser: int) -> tuple[PenaltyMove, ...]:
        slices = self._slices()
        assert slices
        return (Spin("bomb"),) * slices.bombs + (Spin("balloon"),) * slices.balloons

    def cost(self, outcome: PenaltyMove | None, strong: bool) -> int:
        assert isinstance(outcome, Spin)
        return damage(outcome.lands, strong)

    def stakes(self, strong: bool) -> dict[str, int]:
        return {side: damage(side, strong) for side in SIDES}

    def heir(self, verdict: Verdict) -> int:
        return verdict.victor

    def _slices(self) -> Slices | None:
        """The finished wheel. Until all have voted there is none: it would give votes away."""
        if self.waiting_for:
            return None
        balloons, bombs = self.votes.count("balloon"), self.votes.count("bomb")
        return Slices(SLICES_BEFORE_VOTES + balloons, SLICES_BEFORE_VOTES + bombs)
