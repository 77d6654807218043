"""How long a rival thinks, and how it reacts.

Apart from a style's tell, nothing here that goes with a claim looks at the rival's hand.
"""

from random import Random
from typing import Literal

from msgspec.structs import replace

from bluffhouse.bots.hint import hint
from bluffhouse.bots.rivals.styles import Style
from bluffhouse.rules import Bid, ClaimMove, EndingMove, SeatMove, View
from bluffhouse.rules.odds import bid_odds
from bluffhouse.rules.rounds.cards import count_true

Emote = Literal["laugh", "hmm", "doubt", "sweat", "cheers", "clap"]

# How hard it is to open a round. With dice there is more to choose from.
_FIRST_PLAY, _FIRST_BID = 0.7, 0.92
# The hesitation of a tell: before a bluff, and before the truth.
_PAUSES = {"dithers": (1.0, 0.1), "rushes": (0.0, 0.8)}
# Turns are many, so each is less cause to emote than a verdict is.
_PER_TURN = 0.25


def is_bluff(view: View, claim: ClaimMove) -> bool:
    """A play with a false card, or a bid that its maker's hand makes likelier false than true."""
    if isinstance(claim, Bid):
        return bid_odds(view, claim) < 0.5
    return count_true(claim.cards, view.suit) < len(claim.cards)


def hesitation(style: Style, view: View, move: SeatMove) -> float:
    if len(view.legal) == 1 or not isinstance(move, ClaimMove | EndingMove):
        return 0.0
    if isinstance(move, ClaimMove):
        if style.tell in _PAUSES:
            return _PAUSES[style.tell][not is_bluff(view, move)]
        view = _as_the_table_sees(view)
    truth = hint(view)
    opening = _FIRST_PLAY if view.suit else _FIRST_BID
    closeness = opening if truth is None else 1 - abs(2 * truth - 1)
    # Every choice is harder on the last life.
    return 0.8 * closeness**3 + 0.2 * _is_on_last_life(view)


def remark(style: Style, view: View, move: SeatMove, rng: Random) -> Emote | None:
    is_claim = isinstance(move, ClaimMove)
    if isinstance(move, ClaimMove) and style.tell == "laughs":
        return "laugh" if is_bluff(view, move) else None
    if len(view.legal) == 1 or view.phase != "turn" or rng.random() >= style.chatter * _PER_TURN:
        return None
    return rng.choice(("cheers", "hmm")) if is_claim else "doubt"


def reaction(style: Style, view: View, rng: Random) -> Emote | None:
    if not view.reveals or rng.random() >= style.chatter:
        return None
    reveal = view.reveals[-1]
    if view.seat in reveal.losers:
        return "sweat" if reveal.damage else "clap"
    if view.seat != reveal.victor:
        return None
    # A laugh that is a tell must mean nothing else.
    return "laugh" if reveal.damage and style.tell != "laughs" else "cheers"


def _as_the_table_sees(view: View) -> View:
    return replace(view, seat=None, hand=(), played=())


def _is_on_last_life(view: View) -> bool:
    return view.health is not None and view.health[view.to_move[0]] == 1
