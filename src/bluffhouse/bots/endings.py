"""What a challenge or a call would do, as far as a seat can tell. The rules say who is to blame."""

from collections.abc import Callable, Iterator
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.facts import card_terms, still_in
from bluffhouse.rules import Bid, Call, Challenge, EndingMove, Play, View
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.odds import dice_terms
from bluffhouse.rules.rounds.cards import truth_of
from bluffhouse.rules.rounds.round import Blame
from bluffhouse.rules.verdict import Shown, Truth, Verdict


class Ending(Struct, frozen=True, gc=False):
    """All that matters of a verdict to the rest of the game."""

    losers: tuple[int, ...]
    # Those of them who pay a strong penalty.
    strongly: tuple[int, ...] = ()
    # The seat that wins a life back.
    rewarded: int | None = None

    @classmethod
    def of(cls, view: View, blame: Blame, move: EndingMove, truth: Truth, regains: bool) -> Self:
        verdict = Verdict(move, False, truth, tuple(blame(move, truth, still_in(view))))
        strongly = tuple(filter(verdict.falls_strongly_on, verdict.losers))
        is_rewarded = regains and move.seat not in verdict.losers
        return cls(verdict.losers, strongly, move.seat if is_rewarded else None)

    def risk(self, view: View) -> float:
        """To the view's seat: 1 if it loses alone, and 0 if one rival does. Under 0 is better yet.

        A loss of its own weighs as much as a loss for each of its rivals.
        """
        players, lost = len(still_in(view)), view.seat in self.losers
        mine = lost - (self.rewarded is not None and self.rewarded == view.seat)
        return ((players - 1) * mine - (len(self.losers) - lost) + 1) / players


def call_ending(view: View, call: Call, found: int) -> Ending:
    """If this many dice count toward the standing bid."""
    [rule] = [each for each in dice_terms(view).calls if each.kind == call.kind]
    is_hurt = view.health is not None and view.health[call.seat] < rulebook_of(view).lives
    truth = Truth(view.bids[-1], (Shown(call.seat, (), (), found),))
    return Ending.of(view, rule.blame, call, truth, rule.rewards and is_hurt)


def call_odds(
    view: View, call: Call, odds: Callable[[Bid], float]
) -> Iterator[tuple[Ending, float]]:
    """The ending and the chance of each count, given the chance that any bid is true."""
    found, at_least = 0, 1.0
    while at_least:
        more = odds(replace(view.bids[-1], count=found + 1))
        yield call_ending(view, call, found), at_least - more
        found, at_least = found + 1, more


def risk_of_call(view: View, call: Call, odds: Callable[[Bid], float]) -> float:
    return sum(p * ending.risk(view) for ending, p in call_odds(view, call, odds))


def card_ending(view: View, challenge: Challenge, play: Play) -> Ending:
    truth = truth_of(play, view.suit)
    return Ending.of(view, card_terms(view).blame, challenge, truth, regains=False)
