"""The counting behind a claim's odds, which a player could do at the table."""

from msgspec import Struct

from bluffhouse.bots.facts import unseen_cards
from bluffhouse.rules import Bid, View
from bluffhouse.rules.odds import bid_odds, dice_terms
from bluffhouse.rules.rounds.cards import count_true


class DiceCount(Struct, frozen=True, tag="dice", tag_field="of"):
    count: int
    face: int
    zhai: bool
    # What the seat's own hand adds toward that bid, and how many dice it cannot see.
    held: int
    unseen: int
    odds: float


class CardCount(Struct, frozen=True, tag="cards", tag_field="of"):
    # All that the last player has put down in this round.
    claimed: int
    # The true cards that the seat was not dealt.
    elsewhere: int


Grounds = DiceCount | CardCount


def count_dice(view: View, bid: Bid) -> DiceCount:
    held, unseen = dice_terms(view).worth(view.hand, bid), sum(view.hand_sizes) - len(view.hand)
    return DiceCount(bid.count, bid.face, bid.zhai, held, unseen, bid_odds(view, bid))


def count_standing(view: View) -> Grounds:
    if view.bids:
        return count_dice(view, view.bids[-1])
    claimed = sum(play.count for play in view.plays if play.seat == view.plays[-1].seat)
    return CardCount(claimed, count_true(unseen_cards(view), view.suit))
