"""How moves are written. `parse_move` reads each of these back."""

import re
from collections.abc import Iterator

from msgspec.structs import fields

from bluffhouse.records.telling import move_words
from bluffhouse.rules import Bid, Pass, SeatMove, View
from bluffhouse.rules.offers import BidOffer, offers

MARKS = tuple(field.name for field in fields(Bid) if field.type is bool)
"""The words that house rules let a bid carry after its face."""


def marks_of(bid: Bid) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if getattr(bid, mark))


def move_text(move: SeatMove) -> str:
    """As an order: "bid 3 fours"."""
    return "pass" if isinstance(move, Pass) else re.sub(r"s\b", "", move_words(move), count=1)


def bid_text(bid: Bid) -> str:
    return move_text(bid).removeprefix("bid ")


def legal_lines(view: View) -> Iterator[str]:
    """Every legal move, with each ladder of bids given by its lowest."""
    for offer in offers(view.legal):
        if isinstance(offer, BidOffer):
            for bid in offer.lowest:
                yield move_text(bid) + f" (any count up to {offer.most})" * (bid.count < offer.most)
    yield from (move_text(move) for move in view.legal if not isinstance(move, Bid))
