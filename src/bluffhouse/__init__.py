"""Bluffing games as a library. The names in `__all__` are the whole public API."""

from bluffhouse.bots import Bot, choose, load_bot
from bluffhouse.bots.text import describe, parse_move
from bluffhouse.chance import Dealer
from bluffhouse.records import Record
from bluffhouse.refusal import Refused
from bluffhouse.rules import (
    Bid,
    Call,
    Challenge,
    Deal,
    Game,
    Move,
    Pass,
    Play,
    Reveal,
    SeatMove,
    Sip,
    Spin,
    View,
    Vote,
    new_game,
)
from bluffhouse.rules.odds import claim_odds

__all__ = [
    "Bid",
    "Bot",
    "Call",
    "Challenge",
    "Deal",
    "Dealer",
    "Game",
    "Move",
    "Pass",
    "Play",
    "Record",
    "Refused",
    "Reveal",
    "SeatMove",
    "Sip",
    "Spin",
    "View",
    "Vote",
    "choose",
    "claim_odds",
    "describe",
    "load_bot",
    "new_game",
    "parse_move",
]
