"""What a game is waiting for. The table, the dealer and the verifier all follow it."""

from typing import ClassVar, Literal

from msgspec import Struct

Phase = Literal["vote", "deal", "turn", "spin", "sip", "over"]
AWAITED: dict[Phase, str] = {"vote": "The players are voting", "turn": "A player's turn comes next"}

Timer = Literal[
    # Several choose at once, in secret.
    "secret",
    "turn",
    # A strong challenge is open at the start of the turn, or in a window of its own before it.
    "strong_within_turn",
    "strong_before_turn",
    # There is one move, and a table makes it.
    "forced",
]

Pause = Literal["reveal", "penalty"]
"""What has just happened, which people want to see before anything else does."""


class Players(Struct, frozen=True, gc=False):
    phase: Phase
    timer: Timer
    must: tuple[int, ...]
    # Those who may move out of turn.
    may: tuple[int, ...] = ()
    pause: Pause | None = None


class _NoPlayer(Struct, frozen=True, gc=False):
    timer: ClassVar[None] = None
    must: ClassVar[tuple[int, ...]] = ()
    may: ClassVar[tuple[int, ...]] = ()


class Chance(_NoPlayer, frozen=True):
    phase: Phase
    # Names the fair generator's stream for this move.
    label: str
    pause: Pause | None = None


class Nothing(_NoPlayer, frozen=True):
    phase: Phase = "over"
    pause: Pause | None = None


Awaits = Players | Chance | Nothing
