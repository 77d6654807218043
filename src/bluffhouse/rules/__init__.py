"""What a move does. No clock, I/O or randomness."""

from bluffhouse.rules.game import Game, new_game
from bluffhouse.rules.moves import (
    Bid,
    Card,
    Challenge,
    Deal,
    Hand,
    Move,
    Pass,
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
    "Card",
    "Challenge",
    "Claim",
    "Deal",
    "Game",
    "Hand",
    "Move",
    "Options",
    "Pass",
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
