"""Moves as the coach compares them: two plays with as many true and false cards are one choice."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.bot import Bot
from bluffhouse.rules import Bid, Call, Challenge, Pass, Play, View, Vote
from bluffhouse.rules.rounds.cards import count_true


class Choice(Struct, frozen=True, gc=False):
    do: Literal["balloon", "bomb", "bid", "play", "challenge", "strong", "call"]
    # Of dice or of cards.
    count: int = 0
    face: int = 0
    # How many of the cards are false.
    lies: int = 0
    # Of a call.
    kind: str = ""

    @property
    def bid(self) -> Bid:
        return Bid(0, self.count, self.face)

    @property
    def challenges(self) -> bool:
        return self.do in ("challenge", "strong")


def choice_of(move: Vote | Bid | Play | Challenge | Call, view: View) -> Choice:
    match move:
        case Vote():
            return Choice(move.side)
        case Bid():
            return Choice("bid", move.count, move.face)
        case Play():
            count = len(move.cards)
            return Choice("play", count, lies=count - count_true(move.cards, view.suit))
        case Challenge():
            return Choice("strong" if move.strong else "challenge")
        case Call():
            return Choice("call", kind=move.kind)


def weigh_choices(bot: Bot, view: View) -> dict[Choice, float]:
    """The bot's distribution, likeliest first. A pass gives way to the plays that follow it."""
    odds: dict[Choice, float] = defaultdict(float)
    for move, p in bot.weigh(view).items():
        if isinstance(move, Pass):
            plays = tuple(each for each in view.legal if isinstance(each, Play))
            for choice, then in weigh_choices(bot, replace(view, passed=True, legal=plays)).items():
                odds[choice] += p * then
        else:
            odds[choice_of(move, view)] += float(p)
    return dict(sorted(odds.items(), key=lambda each: -each[1]))
