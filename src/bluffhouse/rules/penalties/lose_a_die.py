"""A player's health is the dice that they hold, and a loser gives one up."""

from typing import ClassVar

from bluffhouse.rules.penalties.penalty import Penalty, PenaltyKind


class LoseADie(Penalty, frozen=True):
    kind: ClassVar[PenaltyKind] = "lose_a_die"

    def hand_sizes(self, full: int) -> tuple[int, ...]:
        return self.lives
