"""Players who never challenge or call, unless the rules force them to."""

from collections.abc import Callable, Mapping
from functools import partial

from bluffhouse import Bid, Bot, Play, SeatMove, View, Vote, load_bot
from bluffhouse.bots.hint import backing, log_odds
from bluffhouse.rules.odds import bid_odds
from bluffhouse.rules.rounds.cards import count_true

Taste = Callable[[int, int], tuple[int, int]]
"""Ranks a play by how many of its cards are true, and how many false."""


class Muzzled:
    """Another bot with its challenges and calls taken away."""

    def __init__(self, name: str) -> None:
        self.bot = load_bot(name)

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        odds = self.bot.weigh(view)
        kept = {move: p for move, p in odds.items() if p and isinstance(move, Bid | Play | Vote)}
        total = sum(kept.values())
        return {move: p / total for move, p in kept.items()} or HONEST.weigh(view)


class Plain:
    """Plays the cards that its taste ranks first, and makes the bid that is likeliest true."""

    def __init__(self, taste: Taste) -> None:
        self.taste = taste

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if view.phase == "vote":
            return load_bot("regular").weigh(view)
        bids = [move for move in view.legal[:24] if type(move) is Bid]
        plays = [move for move in view.legal if type(move) is Play]
        if bids:
            return {max(bids, key=partial(_likelihood, view)): 1.0}
        return {max(plays, key=partial(self._rank, view)) if plays else view.legal[0]: 1.0}

    def _rank(self, view: View, play: Play) -> tuple[int, int]:
        true = count_true(play.cards, view.suit)
        return self.taste(true, len(play.cards) - true)


def _likelihood(view: View, bid: Bid) -> float:
    return log_odds(bid_odds(view, bid)) + 0.6 * backing(view, bid.face)[0]


# All its true cards at once, and then the false ones as fast as it can.
HONEST = Plain(lambda true, false: (not false, true + false))
MEEK: dict[str, Callable[[], Bot]] = {
    "shark": partial(Muzzled, "shark"),
    "regular": partial(Muzzled, "regular"),
    "honest": lambda: HONEST,
    # One true card at a time, so that the round may end before it has to lie.
    "patient": partial(Plain, lambda true, false: (not false, false - true)),
    # Its false cards first, so as to go out on true ones.
    "sly": partial(Plain, lambda true, false: (false, -true if false else true)),
}
