"""Each player has six cups, and one holds a sleeping draught. A loser sips from one."""

from typing import ClassVar, Self

from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Phase
from bluffhouse.rules.moves import Move, PenaltyMove, Sip
from bluffhouse.rules.penalties.penalty import Penalty, PenaltyKind
from bluffhouse.rules.view import Fields

CUPS = 6


class SixCups(Penalty, frozen=True):
    kind: ClassVar[PenaltyKind] = "six_cups"
    chance: ClassVar[Phase] = "sip"

    # The seat of every sip so far.
    sips: tuple[int, ...] = ()

    def seen_by_all(self) -> Fields:
        return {"cups": tuple([CUPS - self.sips.count(each) for each in range(len(self.lives))])}

    def objection(self, move: Move) -> Refused | None:
        if isinstance(move, Sip):
            return Refused("bad_move", "Only a loser sips, and the last cup is never safe.")
        return None

    def outcomes(self, loser: int) -> tuple[PenaltyMove, ...]:
        return (Sip(out=True),) + (Sip(out=False),) * (CUPS - self.sips.count(loser) - 1)

    def cost(self, outcome: PenaltyMove | None, strong: bool) -> int:
        return int(outcome == Sip(out=True))

    def paid(self, loser: int, outcome: PenaltyMove | None, strong: bool) -> Self:
        return replace(super().paid(loser, outcome, strong), sips=(*self.sips, loser))
