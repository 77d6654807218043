"""What the game asks of a round, be it bids or cards."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, Protocol, Self

from msgspec import Struct

from bluffhouse.refusal import Refused
from bluffhouse.rules.moves import Challenge, Deal, Hand, Pass, TurnMove
from bluffhouse.rules.view import Options, Reveal, View

Below = Callable[[int], int]
"""A source of chance: given n, a fair number from 0 to n - 1."""


Action = Literal["vote", "bid", "play", "pass", "challenge", "strong"]


class Choices(Struct, frozen=True, gc=False):
    """The legal moves in brief, as a player's buttons need them."""

    can: tuple[Action, ...]
    # The lowest count for each face, or the most cards.
    bounds: dict[int, int] | int | None = None


def answers(moves: Sequence[TurnMove]) -> tuple[Action, ...]:
    """The ways among these moves to answer a claim without making another."""
    names: list[Action] = []
    for move in moves:
        if type(move) is Challenge:
            names.append("strong" if move.strong else "challenge")
        elif type(move) is Pass:
            names.append("pass")
    return tuple(names)


class Round(Protocol):
    @property
    def hands(self) -> tuple[Hand, ...]: ...

    @property
    def turn(self) -> int: ...

    @classmethod
    def draw(cls, options: Options, playing: Sequence[bool], below: Below) -> Deal:
        """A fair deal to the seats that are still playing."""

    @classmethod
    def dealt(cls, options: Options, playing: Sequence[bool], deal: Deal, opener: int) -> Self:
        """The round that this deal begins. Refuses a deal that `draw` could never give."""

    def legal_moves(self) -> tuple[TurnMove, ...]: ...

    def choices(self) -> Choices: ...

    def forced_move(self) -> Challenge | None:
        """The challenge that leaves the player to move no choice, if there is one."""

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        """When time runs out, one of these is made at random."""

    def apply(self, move: TurnMove) -> Self | Reveal:
        """Takes a move by the seat whose turn it is. A challenge ends the round."""

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        """For each of a hand: whether it would support the claim."""

    def show(self, view: View) -> View:
        """Adds what the view's seat has seen of this round."""


def next_holder(hands: Sequence[Hand], seat: int) -> int:
    """The next seat clockwise that has something in its hand."""
    seat = (seat + 1) % len(hands)
    while not hands[seat]:
        seat = (seat + 1) % len(hands)
    return seat


@cache
def _hand_sizes(playing: tuple[bool, ...], size: int) -> list[int]:
    return [size * still_in for still_in in playing]


def check_hand_sizes(deal: Deal, playing: Sequence[bool], size: int) -> None:
    sizes, dealt = _hand_sizes(tuple(playing), size), [*map(len, deal.hands)]
    if dealt != sizes:
        raise Refused("bad_deal", f"The hands must have sizes {sizes}, not {dealt}.")
