"""Judges one decision. It is given the seat's view and not the game, so luck cannot come into it.

A move is a mistake only when two opinions agree: the adviser would rarely make it, and playing
the round out shows that it costs something against what the adviser would do.
"""

from functools import cache
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.coach.cards import CardGuess
from bluffhouse.bots.coach.chances import STRONG_SHARE, win_chance_after
from bluffhouse.bots.coach.choices import Choice, weigh_choices
from bluffhouse.bots.coach.dice import DiceGuess
from bluffhouse.bots.coach.guess import Floats, Guess
from bluffhouse.rules import View
from bluffhouse.rules.odds import bid_odds, claim_odds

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

# The adviser's choices: those it makes this often are never faulted, and rarer ones are ignored.
_IN_THE_MIX = 0.05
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
    # The chance of winning given up: the game's, or in a game without an end, the round's.
    cost: float = 0.0
    # That the standing claim was true: by the seat's hand alone, and allowing for the play so far.
    odds: float | None = None
    read: float | None = None
    # That the bid made was true, by the seat's hand alone.
    bid_odds: float | None = None
    # That the seat would lose the round, after its choice and after `better`.
    risk: float | None = None
    better_risk: float | None = None


def judge(view: View, choice: Choice, adviser: Bot) -> Judgement:
    odds = weigh_choices(adviser, view)
    favourite = next(iter(odds))
    mix = {each: p for each, p in list(odds.items())[:_MOST_ADVICE] if p >= _RARE}
    mix = mix or {favourite: odds[favourite]}
    remark: Remark = "in_the_mix" if odds.get(choice, 0) >= _IN_THE_MIX else "close"
    if odds.get(choice) == odds[favourite]:
        remark, favourite = "same", choice
    grade: Grade = "good" if remark == "close" else "best"
    advice = tuple(Advice(each, round(p, 3)) for each, p in mix.items())
    # A vote moves one slice of a wheel that anybody may spin: never enough to fault it.
    judgement = Judgement(choice, grade, remark, favourite, advice)
    return judgement if view.phase == "vote" else _play_out(view, judgement, mix)


def _play_out(view: View, judgement: Judgement, mix: dict[Choice, float]) -> Judgement:
    """Adds the figures, and faults the choice if they bear the adviser out."""
    guess: Guess = CardGuess(view) if view.suit else DiceGuess(view)
    choice, play_out = judgement.choice, cache(guess.play_out)
    if judgement.grade != "best":
        worth = _worth(view)
        gain = {each: float(((play_out(each) - play_out(choice)) * worth).sum()) for each in mix}
        cost = max(0.0, sum(p * gain[each] for each, p in mix.items()) / sum(mix.values()))
        judgement = replace(judgement, cost=_figure(cost))
        if grades := [grade for share, grade in _GRADES if cost >= share * _stake(view, worth)]:
            better = max(mix, key=lambda each: mix[each] * gain[each])
            remark = _fault(view, choice, better, mix)
            # A sound challenge is no mistake, though it could have hit harder.
            grade = grades[-1 if remark == "too_timid" else 0]
            judgement = replace(judgement, grade=grade, remark=remark, better=better)
    odds = claim_odds(view)
    return replace(
        judgement,
        odds=None if odds is None else _figure(odds),
        read=None if odds is None else _figure(guess.truth()),
        bid_odds=_figure(bid_odds(view, choice.bid)) if choice.face else None,
        risk=_figure(play_out(choice)[view.seat].sum()),
        better_risk=_figure(play_out(judgement.better)[view.seat].sum()),
    )


def _worth(view: View) -> Floats:
    """The seat's chance of winning after each ending of the round, by `[loser, strong]`."""
    assert view.seat is not None
    seats = range(view.players)
    if not (view.health and view.wheel):
        return np.array([[float(loser != view.seat)] * 2 for loser in seats])
    bomb = view.wheel.bombs / (view.wheel.bombs + view.wheel.balloons)
    return np.array(
        [
            [win_chance_after(view.health, view.seat, loser, bomb, strong) for strong in (0, 1)]
            for loser in seats
        ]
    )


def _stake(view: View, worth: Floats) -> float:
    """What it costs to lose this round rather than see a rival lose it."""
    by_loser = worth @ [1 - STRONG_SHARE, STRONG_SHARE]
    still_in = view.health or view.hand_sizes
    rivals = [seat for seat, left in enumerate(still_in) if left and seat != view.seat]
    return float(by_loser[rivals].mean() - by_loser[view.seat])


def _figure(chance: float) -> float:
    return round(float(chance), 4)


def _fault(view: View, choice: Choice, better: Choice, mix: dict[Choice, float]) -> Remark:
    if choice.challenges and better.challenges:
        return "too_strong" if choice.do == "strong" else "too_timid"
    if choice.challenges or better.challenges:
        return "rash_challenge" if choice.challenges else "missed_challenge"
    if choice.do == "bid":
        return "overbid" if bid_odds(view, choice.bid) < 0.5 else "weak_bid"
    would_lie = sum(p for each, p in mix.items() if each.lies) >= _IN_THE_MIX
    return "needless_lie" if choice.lies and not (better.lies or would_lie) else "weak_play"
