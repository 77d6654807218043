"""The one habit that cost a player most.

No single move shows a habit: a good player sometimes challenges on a whim too. So a habit is a
sort of move that the player made much more often than the adviser would have in the same turns,
and that went wrong. Sound moves that were merely unlucky are no habit.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Literal

from msgspec import Struct

from bluffhouse.bots.coach import Choice
from bluffhouse.bots.coach.judge import Remark
from bluffhouse.rules.odds import bid_odds
from bluffhouse.rules.rounds.cards import count_true
from bluffhouse.story.turns import Turn

Habit = Literal["challenges", "calls", "strong", "long_shots", "lies", "hoards", "trusts", "timid"]

# How many standard deviations from the adviser's mix are not put down to chance.
_MARKED = 2.0
# Keeps one departure from an adviser that never wavers from counting as marked.
_LEAST_VARIANCE = 0.3


class Lesson(Struct, frozen=True):
    # With no habit: `slips` if there were mistakes, `sound` if none, and `absent` with no turns.
    habit: Habit | Literal["slips", "sound", "absent"]
    # The turns that show it, and those of them that went wrong. With no habit: all, and mistakes.
    times: int
    wrong: int
    # The index in the record's moves of the turn that is most worth trying again.
    move: int | None = None


class _Sort(Struct, frozen=True):
    has: Callable[[Turn, Choice], bool]
    went_wrong: Callable[[Turn], bool]
    # What the coach says when a move of this sort goes too far.
    faults: tuple[Remark, ...]
    # It is no bad habit while no more than this share of them go wrong.
    tolerated: float = 0


def _backfired(turn: Turn) -> bool:
    return turn.is_decisive and turn.lost_round


def _was_caught(turn: Turn) -> bool:
    """In this round, at this turn or a later one."""
    verdict = turn.end.verdict if turn.end and turn.lost_round else None
    return verdict is not None and verdict.truth.bluff and verdict.truth.claim.seat == turn.seat


def _keeps_only_false_cards(turn: Turn, choice: Choice) -> bool:
    true = count_true(turn.view.hand, turn.view.suit)
    return choice.do == "play" and not choice.lies and choice.count == true < len(turn.view.hand)


def _lies_by_choice(turn: Turn, choice: Choice) -> bool:
    return choice.lies > 0 and (choice.lies > 1 or count_true(turn.view.hand, turn.view.suit) > 0)


# Of two that weigh the same, the first is named.
_SORTS: dict[Habit, _Sort] = {
    "challenges": _Sort(lambda _, choice: choice.challenges, _backfired, ("rash_challenge",), 0.4),
    "calls": _Sort(lambda _, choice: bool(choice.kind), _backfired, ("rash_challenge",), 0.4),
    "strong": _Sort(lambda _, choice: choice.do == "strong", _backfired, ("too_strong",), 0.3),
    "long_shots": _Sort(
        lambda turn, choice: choice.do == "bid" and bid_odds(turn.view, choice.bid) < 0.5,
        lambda turn: turn.is_decisive and _was_caught(turn),
        ("overbid", "missed_challenge"),
    ),
    "lies": _Sort(_lies_by_choice, _backfired, ("needless_lie", "weak_play")),
    "trusts": _Sort(
        lambda turn, choice: turn.faced is not None and not choice.ends_round,
        lambda turn: turn.faced is not None and turn.faced.bluff,
        ("missed_challenge",),
    ),
    "hoards": _Sort(_keeps_only_false_cards, _was_caught, ("weak_play",)),
    "timid": _Sort(
        lambda _, choice: choice.do == "challenge",
        lambda turn: turn.judgement.remark == "too_timid" and not turn.lost_round,
        ("too_timid",),
    ),
}


def lesson(turns: Sequence[Turn]) -> Lesson:
    weighed = [found for habit in _SORTS if (found := _weigh(habit, turns))]
    if weighed:
        return max(weighed, key=lambda each: each[0])[1]
    mistakes = [turn for turn in turns if turn.judgement.is_mistake]
    if mistakes:
        return Lesson("slips", len(turns), len(mistakes), _costliest(mistakes))
    return Lesson("sound" if turns else "absent", len(turns), 0)


def _weigh(habit: Habit, turns: Sequence[Turn]) -> tuple[float, Lesson] | None:
    """Its weight counts the turns that went wrong and that the adviser would play otherwise."""
    sort = _SORTS[habit]
    shown = [turn for turn in turns if sort.has(turn, turn.judgement.choice)]
    wrong = [turn for turn in shown if sort.went_wrong(turn)]
    advised = [_advised(turn, sort) for turn in turns]
    excess = len(shown) - sum(advised)
    spread = sqrt(_LEAST_VARIANCE + sum(p * (1 - p) for p in advised))
    if len(shown) < 2 or len(wrong) <= sort.tolerated * len(shown) or excess < _MARKED * spread:
        return None
    weight = sum(1 - _advised(turn, sort) for turn in wrong)
    return weight, Lesson(habit, len(shown), len(wrong), _costliest(wrong))


def _advised(turn: Turn, sort: _Sort) -> float:
    """The chance that the adviser would have made a move of this sort, which excuses no fault."""
    if turn.judgement.remark in sort.faults and sort.has(turn, turn.judgement.choice):
        return 0
    advice = turn.judgement.advice
    return sum(it.p for it in advice if sort.has(turn, it.choice)) / sum(it.p for it in advice)


def _costliest(turns: Sequence[Turn]) -> int:
    return max(turns, key=lambda turn: (turn.judgement.cost, turn.judgement.risk or 0)).index
