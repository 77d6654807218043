"""What the game asks of a penalty. Each overrides only what is particular to it."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Phase, Players
from bluffhouse.rules.moves import Move, PenaltyMove, SeatMove
from bluffhouse.rules.verdict import Verdict
from bluffhouse.rules.view import Fields

PenaltyKind = Literal["wheel", "tally", "six_cups", "lose_a_die"]


class Penalty(Struct, frozen=True, gc=False):
    kind: ClassVar[PenaltyKind]
    has_strong: ClassVar[bool] = False
    # Names chance's part in paying, where it has one: the phase, and the generator's label.
    chance: ClassVar[Phase]

    # By seat. Whoever has none is out.
    lives: tuple[int, ...]

    @property
    def health(self) -> tuple[int, ...] | None:
        """None where nobody is ever out."""
        return self.lives

    def hand_sizes(self, full: int) -> tuple[int, ...]:
        return tuple([full if left else 0 for left in self.lives])

    def for_round(self) -> Self:
        """As it is before each deal."""
        return self

    def seen_by_all(self) -> Fields:
        """For every view."""
        return {}

    def secrets_of(self, seat: int) -> Fields:
        """For that seat's view alone."""
        return {}

    def revealed(self, verdict: Verdict) -> Fields:
        """For the reveal, as far as the losers have paid."""
        return {}

    # The players' moves before a deal

    def awaits(self) -> Players | None:
        return None

    def legal_moves(self, seat: int) -> tuple[SeatMove, ...]:
        """The first is made for whoever lets the time run out."""
        return ()

    def objection(self, move: Move) -> Refused | None:
        """Explains a move that is not legal now, if it is of the kind that is awaited."""
        return None

    def apply(self, move: SeatMove) -> Self:
        return self

    # Paying

    def outcomes(self, loser: int) -> tuple[PenaltyMove, ...]:
        """Chance picks one, each as likely as the next. With none, the loser pays at once."""
        return ()

    def cost(self, outcome: PenaltyMove | None, strong: bool) -> int:
        """In lives."""
        return 1

    def paid(self, loser: int, outcome: PenaltyMove | None, strong: bool) -> Self:
        left = max(0, self.lives[loser] - self.cost(outcome, strong))
        return self.with_lives(loser, left)

    def with_lives(self, seat: int, lives: int) -> Self:
        return replace(self, lives=(*self.lives[:seat], lives, *self.lives[seat + 1 :]))

    def most_lost(self, strong: bool) -> int:
        """What the worst luck would cost."""
        return max(self.stakes(strong).values(), default=1)

    def stakes(self, strong: bool) -> dict[str, int]:
        """What each outcome would cost, by the name that a screen knows it by."""
        return {}

    def heir(self, verdict: Verdict) -> int:
        """Who opens the next round, when the one loser of this one is out."""
        seats, [loser] = len(self.lives), verdict.losers
        return next(it % seats for it in range(loser, loser + seats) if self.lives[it % seats])
