"""What a move does. No clock, I/O or randomness."""

from bluffhouse.rules.game import Game
from bluffhouse.rules.games import new_game
from bluffhouse.rules.moves import (
    Bid,
    Call,
    Card,
    Challenge,
    ChanceMove,
    ClaimMove,
    Deal,
    EndingMove,
    Hand,
    Move,
    Pass,
    PenaltyMove,
    Play,
    SeatMove,
    Side,
    Spin,
    Suit,
    Vote,
)
from bluffhouse.rules.view import Claim, Options, Reveal, Slices, View

__all__ = [
    "Bid",
    "Call",
    "Card",
    "Challenge",
    "ChanceMove",
    "Claim",
    "ClaimMove",
    "Deal",
    "EndingMove",
    "Game",
    "Hand",
    "Move",
    "Options",
    "Pass",
    "PenaltyMove",
    "Play",
    "Reveal",
    "SeatMove",
    "Side",
    "Slices",
    "Spin",
    "Suit",
    "View",
    "Vote",
    "new_game",
]
