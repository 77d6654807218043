"""A review in English, for people at a terminal. The pages have sentences of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.judge import Grade, Judgement, Remark
from bluffhouse.bots.coach.review import Decision, Review
from bluffhouse.records import Record
from bluffhouse.records.telling import dice_words, hand_words, printable
from bluffhouse.rules import new_game

_WORST_SHOWN = 5
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60
_RISKS = "loses about {risk} of rounds. Better to {better}, which loses about {better_risk}."
_SENTENCES: dict[Remark, str] = {
    "same": "The {bot}'s first choice too.",
    "in_the_mix": "The {bot} does this too, some of the time.",
    "close": "The {bot} would {better}, but little is lost.",
    "rash_challenge": f"That {{ending}} {_RISKS}",
    "missed_challenge": "The claim was about {read} likely to be true, and going on loses about "
    "{risk} of rounds. Better to {better}.",
    "too_strong": "A big stake on a claim about {read} likely to be true. Better to {better}.",
    "too_timid": "The claim was only about {read} likely to be true. Better to {better}.",
    "overbid": "That bid was only {bid_odds} likely to be true. Better to {better}.",
    "weak_bid": f"That bid {_RISKS}",
    "needless_lie": "There was no need to lie yet. Better to {better}.",
    "weak_play": f"That play {_RISKS}",
}


def percent(chance: float | None) -> str:
    """Never rounds a doubt into a certainty."""
    return f"{min(max(chance, 0.01), 0.99):.0%}" if chance and chance < 1 else f"{chance or 0:.0%}"


def choice_words(choice: Choice) -> str:
    match choice.do:
        case "balloon" | "bomb":
            return f"vote {choice.do.title()}"
        case "bid":
            return f"bid {dice_words(choice.count, choice.face)}{' zhai' * choice.zhai}"
        case "play" if choice.card:
            return f"play the {hand_words([choice.card])}"
        case "play":
            parts = ((choice.count - choice.lies, "true"), (choice.lies, "false"))
            cards = (f"{count} {kind} card{'s' * (count > 1)}" for count, kind in parts if count)
            return f"play {' and '.join(cards)}"
        case "challenge" | "strong":
            return "challenge strongly" if choice.do == "strong" else "challenge"
        case "call":
            return f"call {choice.kind.replace('_', ' ')}" if choice.kind else "wait"


def sentence(judgement: Judgement, adviser: str) -> str:
    figures = ("read", "bid_odds", "risk", "better_risk")
    return _SENTENCES[judgement.remark].format(
        bot=adviser,
        ending="call" if judgement.choice.do == "call" else "challenge",
        better=choice_words(judgement.better),
        **{name: percent(getattr(judgement, name)) for name in figures},
    )


def tell_review(record: Record, review: Review, every_decision: bool) -> Iterator[str]:
    names = [printable(record.name(seat)) for seat in range(record.players)]
    prize = "game" if new_game(record.game, record.players, record.options).health else "round"
    yield "The coach judges each decision by what that player could know, not by how it turned out."
    yield "Its figures are estimates."
    yield from ("", "Worst mistakes" if review.mistakes else "No clear mistakes.")
    for index in review.mistakes[:_WORST_SHOWN]:
        yield from _decision(review.decisions[index], review, names, prize)
    if review.chances:
        yield from ("", f"Chance of winning, from the start to round {len(review.chances) - 1}")
        for name, chances in zip(names, zip(*review.chances, strict=True), strict=True):
            yield f"  {_sparkline(chances)} {percent(chances[-1]):>4}  {name}"
    yield from ("", "".join(f"{grade.title():>12}" for grade in get_args(Grade)))
    for seat, name in enumerate(names):
        judged = (each.judgement for each in review.decisions if each.seat == seat)
        turns = Counter(each.grade for each in judged if each.risk is not None)
        yield "".join(f"{turns[grade]:>12}" for grade in get_args(Grade)) + f"  {name}"
    if every_decision:
        yield from ("", "Every decision")
        for decision in review.decisions:
            yield from _decision(decision, review, names, prize)


def _decision(
    decision: Decision, review: Review, names: Sequence[str], prize: str
) -> Iterator[str]:
    judged = decision.judgement
    cost = f", {judged.cost:.1%} less chance to win the {prize}" if judged.cost >= 0.0005 else ""
    made = choice_words(judged.choice)
    yield f"  Round {decision.round}, {names[decision.seat]}: {made} ({judged.grade}{cost})"
    yield f"    {sentence(judged, review.adviser)}"
    if judged.odds is not None:
        yield (
            f"    Odds of the standing claim: {percent(judged.odds)} by the hand alone, "
            f"about {percent(judged.read)} given the play so far."
        )
    advice = ", ".join(f"{choice_words(each.choice)} {percent(each.p)}" for each in judged.advice)
    yield f"    The {review.adviser}: {advice}."


def _sparkline(chances: Sequence[float]) -> str:
    """A bar for each round, or for evenly spread rounds of a long game. Blank once out."""
    last = len(chances) - 1
    columns = min(last, _CHART_WIDTH)
    shown = [chances[round(column * last / max(columns, 1))] for column in range(columns + 1)]
    return "".join(_BARS[min(int(p * len(_BARS)), len(_BARS) - 1)] if p else " " for p in shown)
