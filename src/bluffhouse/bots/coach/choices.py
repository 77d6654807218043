"""Moves as the coach compares them: two plays with as many true and false cards are one choice."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.facts import card_terms
from bluffhouse.rules import Bid, Call, Card, Challenge, Pass, Play, View, Vote
from bluffhouse.rules.rounds.cards import count_true


class Choice(Struct, frozen=True, gc=False):
    do: Literal["balloon", "bomb", "bid", "play", "challenge", "strong", "call"]
    # Of dice or of cards.
    count: int = 0
    face: int = 0
    # How many of the cards are false.
    lies: int = 0
    # Of a call. With none, it is to let the chance of a call out of turn go by.
    kind: str = ""
    zhai: bool = False
    # The card played, if it is one that goes with no other.
    card: Card | None = None

    @property
    def bid(self) -> Bid:
        return Bid(0, self.count, self.face, self.zhai)

    @property
    def challenges(self) -> bool:
        return self.do in ("challenge", "strong")

    @property
    def ends_round(self) -> bool:
        return self.challenges or bool(self.kind)


WAIT = Choice("call")


def choice_of(move: Vote | Bid | Play | Challenge | Call, view: View) -> Choice:
    match move:
        case Vote():
            return Choice(move.side)
        case Bid():
            return Choice("bid", move.count, move.face, zhai=move.zhai)
        case Play():
            count, [card, *_] = len(move.cards), move.cards
            lies = count - count_true(move.cards, view.suit)
            alone = card if card in card_terms(view).alone else None
            return Choice("play", count, lies=lies, card=alone)
        case Challenge():
            return Choice("strong" if move.strong else "challenge")
        case Call():
            return Choice("call", kind=move.kind)


def open_choices(view: View) -> list[Choice]:
    choices = [choice_of(move, view) for move in view.legal if not isinstance(move, Pass)]
    return list(dict.fromkeys(choices if view.seat in view.to_move else [*choices, WAIT]))


def weigh_choices(bot: Bot, view: View) -> dict[Choice, float]:
    """The bot's distribution, likeliest first. A pass gives way to the plays that follow it."""
    if view.seat not in view.to_move:
        # No bot moves out of turn.
        return {WAIT: 1.0}
    odds: dict[Choice, float] = defaultdict(float)
    for move, p in bot.weigh(view).items():
        if isinstance(move, Pass):
            plays = tuple(each for each in view.legal if isinstance(each, Play))
            for choice, then in weigh_choices(bot, replace(view, passed=True, legal=plays)).items():
                odds[choice] += p * then
        else:
            odds[choice_of(move, view)] += float(p)
    return dict(sorted(odds.items(), key=lambda each: -each[1]))
