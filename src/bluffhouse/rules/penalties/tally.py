"""The loser drinks, and nobody is ever out."""

from typing import ClassVar

from bluffhouse.rules.moves import PenaltyMove
from bluffhouse.rules.penalties.penalty import Penalty, PenaltyKind


class Tally(Penalty, frozen=True):
    kind: ClassVar[PenaltyKind] = "tally"

    @property
    def health(self) -> None:
        return None

    def cost(self, outcome: PenaltyMove | None, strong: bool) -> int:
        return 0

    def most_lost(self, strong: bool) -> int:
        return 0
