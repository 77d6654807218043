"""What a seat may know. Nothing here is a secret from whoever is handed it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from bluffhouse.rules.awaits import Phase
from bluffhouse.rules.moves import Bid, Card, Hand, SeatMove, Side, Suit

Options = Mapping[str, int | bool]
Fields = dict[str, Any]
"""What a round or a penalty adds to a view or a reveal, by the fields' names."""


class Claim(Struct, frozen=True, gc=False):
    """A play as the table sees it: who put down how many cards."""

    seat: int
    count: int


class Slices(Struct, frozen=True, gc=False):
    balloons: int
    bombs: int


class Reveal(Struct, frozen=True, gc=False):
    """A verdict as bots are told it. `spin` and `damage` follow as the losers pay."""

    challenger: int
    accused: int
    strong: bool
    forced: bool
    losers: tuple[int, ...]
    # How many dice counted toward the bid, or how many of the turned cards were true.
    found: int
    hands: tuple[Hand, ...] = ()
    bids: tuple[Bid, ...] = ()
    suit: Suit | None = None
    plays: tuple[Claim, ...] = ()
    cards: tuple[Card, ...] = ()
    wheel: Slices | None = None
    spin: Side | None = None
    damage: int = 0
    # The kind of call that ended the round, if a challenge did not.
    call: str | None = None

    @property
    def victor(self) -> int:
        return self.accused if self.challenger in self.losers else self.challenger

    @property
    def bluff(self) -> bool:
        return self.found < (self.bids[-1].count if self.bids else len(self.cards))


class View(Struct, frozen=True):
    """The game from one seat, or from no seat at all."""

    game: str
    options: Options
    seat: int | None
    phase: Phase
    to_move: tuple[int, ...]
    legal: tuple[SeatMove, ...]
    health: tuple[int, ...] | None
    opener: int
    wheel: Slices | None
    vote: Side | None
    hand: Hand
    hand_sizes: tuple[int, ...]
    # Every challenge of the game so far, oldest first.
    reveals: tuple[Reveal, ...]
    bids: tuple[Bid, ...] = ()
    suit: Suit | None = None
    plays: tuple[Claim, ...] = ()
    # The cards that this seat has put down in this round, play by play.
    played: tuple[tuple[Card, ...], ...] = ()
    passed: bool = False
    # A house rule that is in force for this round alone, and whether it makes the dice strict.
    twist: str | None = None
    strict: bool = False
    # By seat, where losers sip: the cups that they have left.
    cups: tuple[int, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def wild(self) -> bool:
        return bool(self.options.get("wild", True)) and not self.strict


# What a view holds where no part of the game has anything to say.
BLANK: Fields = {"wheel": None, "vote": None, "hand": ()}
