"""Judges one decision. It is given the seat's view and no hand but its own, so luck cannot count.

A move is a mistake only when two opinions agree: the adviser would rarely make it, and playing
the round out shows that it costs something against what the adviser would do.
"""

from collections.abc import Callable
from functools import cached_property, partial
from statistics import fmean
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.coach.cards import CardGuess
from bluffhouse.bots.coach.chances import chance_after
from bluffhouse.bots.coach.choices import Choice, weigh_choices
from bluffhouse.bots.coach.dice import DiceGuess
from bluffhouse.bots.coach.endurance import strong_share
from bluffhouse.bots.coach.grounds import Grounds, count_dice, count_standing
from bluffhouse.bots.coach.guess import ORDINARY, Endings, Guess, Temper
from bluffhouse.bots.endings import Ending
from bluffhouse.bots.facts import still_in
from bluffhouse.rules import View
from bluffhouse.rules.odds import bid_odds, claim_odds, terms_of
from bluffhouse.rules.penalties.penalty import Penalty

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Remark = Literal[
    "same",
    "in_the_mix",
    "close",
    "rash_challenge",
    "missed_challenge",
    "too_strong",
    "too_timid",
    "overbid",
    "weak_bid",
    "needless_lie",
    "weak_play",
]

_GUESSES: dict[str, Callable[[View, Temper], Guess]] = {"cards": CardGuess, "dice": DiceGuess}
# The adviser's choices: those it makes this often are never faulted, and rarer ones are ignored.
IN_THE_MIX = 0.05
_RARE = 0.02
_MOST_ADVICE = 6
# By cost, as a share of what losing the round rather than winning it costs.
_GRADES: tuple[tuple[float, Grade], ...] = (
    (0.4, "blunder"),
    (0.22, "mistake"),
    (0.1, "inaccuracy"),
)


class Advice(Struct, frozen=True):
    choice: Choice
    p: float


class Judgement(Struct, frozen=True):
    choice: Choice
    grade: Grade
    # Which sentence to say. Its figures are the other fields.
    remark: Remark
    # The adviser's choice that the sentence names.
    better: Choice
    # What the adviser would do, likeliest first.
    advice: tuple[Advice, ...]
    # The chance of winning given up: the game's, or where nobody is ever out, the round's.
    cost: float = 0.0
    # That the standing claim was true: by the seat's hand alone, and allowing for the play so far.
    odds: float | None = None
    read: float | None = None
    # That the bid made was true, by the seat's hand alone.
    bid_odds: float | None = None
    # That the seat would lose the round, after its choice and after `better`.
    risk: float | None = None
    better_risk: float | None = None
    # The count behind the bid made or, where it is the point, behind the standing claim.
    grounds: Grounds | None = None

    @property
    def is_sound(self) -> bool:
        return self.grade in ("best", "good")

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


def guess_of(view: View, temper: Temper = ORDINARY) -> Guess:
    return _GUESSES[terms_of(view).kind](view, temper)


class Judge:
    """Of the choices in one position, which share the adviser's opinion and the guess."""

    def __init__(self, view: View, penalty: Penalty, adviser: Bot) -> None:
        self._view, self._penalty, self._odds = view, penalty, weigh_choices(adviser, view)
        likeliest = list(self._odds.items())[:_MOST_ADVICE]
        self._mix = {each: p for each, p in likeliest if p >= _RARE} or dict(likeliest[:1])
        self._endings: dict[Choice, Endings] = {}

    def judge(self, choice: Choice) -> Judgement:
        odds, favourite = self._odds, next(iter(self._odds))
        remark: Remark = "in_the_mix" if odds.get(choice, 0) >= IN_THE_MIX else "close"
        if odds.get(choice) == odds[favourite]:
            remark, favourite = "same", choice
        grade: Grade = "good" if remark == "close" else "best"
        advice = tuple(Advice(each, round(p, 3)) for each, p in self._mix.items())
        judgement = Judgement(choice, grade, remark, favourite, advice)
        if self._view.phase == "vote":
            # It moves one slice of a wheel that anybody may spin: never enough to fault it.
            return judgement
        return self._with_figures(judgement if grade == "best" else self._with_cost(judgement))

    @cached_property
    def _guess(self) -> Guess:
        return guess_of(self._view)

    def _play_out(self, choice: Choice) -> Endings:
        if choice not in self._endings:
            self._endings[choice] = self._guess.play_out(choice)
        return self._endings[choice]

    def _with_cost(self, judgement: Judgement) -> Judgement:
        """Faults the choice if the figures bear the adviser out."""
        view, choice, mix = self._view, judgement.choice, self._mix
        worth = partial(_worth, view, self._penalty)
        made, stake = worth(self._play_out(choice)), _stake(view, self._penalty)
        gain = {each: worth(self._play_out(each)) - made for each in mix}
        cost = max(0.0, sum(p * gain[each] for each, p in mix.items()) / sum(mix.values()))
        judgement = replace(judgement, cost=_figure(cost))
        if grades := [grade for share, grade in _GRADES if cost >= share * stake]:
            better = max(mix, key=lambda each: mix[each] * gain[each])
            remark = _fault(view, choice, better, mix)
            # A sound challenge is no mistake, though it could have hit harder.
            grade = grades[-1 if remark == "too_timid" else 0]
            return replace(judgement, grade=grade, remark=remark, better=better)
        return judgement

    def _with_figures(self, judgement: Judgement) -> Judgement:
        view, choice, odds = self._view, judgement.choice, claim_odds(self._view)
        grounds: Grounds | None = count_dice(view, choice.bid) if choice.face else None
        if choice.ends_round or judgement.remark == "missed_challenge":
            grounds = count_standing(view)
        return replace(
            judgement,
            odds=None if odds is None else _figure(odds),
            read=None if odds is None else _figure(self._guess.truth()),
            bid_odds=_figure(bid_odds(view, choice.bid)) if choice.face else None,
            risk=risk_of(view, self._play_out(choice)),
            better_risk=risk_of(view, self._play_out(judgement.better)),
            grounds=grounds,
        )


def _worth(view: View, penalty: Penalty, endings: Endings) -> float:
    """The seat's chance of winning, if the round may end in these ways."""
    if not view.health:
        return sum(p * (1 - ending.risk(view)) for ending, p in endings.items())
    return sum(p * chance_after(penalty, ending, view.seat) for ending, p in endings.items())


def _stake(view: View, penalty: Penalty) -> float:
    """What it costs to lose this round rather than see a rival lose it."""
    strong = strong_share(penalty)
    by_loser = {
        seat: _worth(view, penalty, {Ending((seat,)): 1 - strong, Ending((seat,), (seat,)): strong})
        for seat in still_in(view)
    }
    assert view.seat is not None
    mine = by_loser.pop(view.seat)
    return fmean(by_loser.values()) - mine


def risk_of(view: View, endings: Endings) -> float:
    """That the seat loses the round."""
    return _figure(sum(p for ending, p in endings.items() if view.seat in ending.losers))


def _figure(chance: float) -> float:
    return round(float(chance), 4)


def _fault(view: View, choice: Choice, better: Choice, mix: dict[Choice, float]) -> Remark:
    if choice.challenges and better.challenges:
        return "too_strong" if choice.do == "strong" else "too_timid"
    if choice.ends_round or better.ends_round:
        return "rash_challenge" if choice.ends_round else "missed_challenge"
    if choice.do == "bid":
        return "overbid" if bid_odds(view, choice.bid) < 0.5 else "weak_bid"
    would_lie = sum(p for each, p in mix.items() if each.lies) >= IN_THE_MIX
    return "needless_lie" if choice.lies and not (better.lies or would_lie) else "weak_play"
