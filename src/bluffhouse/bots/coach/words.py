"""A review in English, for people at a terminal. The pages have sentences of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.grounds import CardCount, Grounds
from bluffhouse.bots.coach.judge import Grade, Judgement, Remark
from bluffhouse.bots.coach.review import Decision, Review
from bluffhouse.records import Record
from bluffhouse.records.telling import dice_words, hand_words, printable
from bluffhouse.rules import new_game

_WORST_SHOWN = 5
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60
_REMARKS: dict[Remark, str] = {
    "same": "It is the {bot}'s first choice too.",
    "in_the_mix": "The {bot} does this too, some of the time.",
    "close": "Little is lost by it.",
    "rash_challenge": "That {ending} loses about {risk} of rounds.",
    "missed_challenge": "The claim was about {read} likely to be true, and going on loses about "
    "{risk} of rounds.",
    "too_strong": "That is a big stake on a claim about {read} likely to be true.",
    "too_timid": "The claim was only about {read} likely to be true.",
    "overbid": "That bid is a long shot, and loses about {risk} of rounds.",
    "weak_bid": "That bid loses about {risk} of rounds.",
    "needless_lie": "There was no need to lie yet.",
    "weak_play": "That play loses about {risk} of rounds.",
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
    remark = _REMARKS[judgement.remark].format(
        bot=adviser,
        ending="call" if judgement.choice.do == "call" else "challenge",
        read=percent(judgement.read),
        risk=percent(judgement.risk),
    )
    if judgement.grade == "best":
        return remark
    is_safer = (judgement.better_risk or 0) < (judgement.risk or 0) and not judgement.is_sound
    gain = f", which loses about {percent(judgement.better_risk)}" * is_safer
    return f"{remark} The {adviser} would {choice_words(judgement.better)}{gain}."


def _grounds(grounds: Grounds) -> str:
    if isinstance(grounds, CardCount):
        return (
            f"The last player had put down {grounds.claimed} in all, and {grounds.elsewhere} "
            "of the true cards lay outside this hand."
        )
    bid = dice_words(grounds.count, grounds.face) + " zhai" * grounds.zhai
    if grounds.held >= grounds.count:
        return f"This hand alone makes {bid}."
    if not grounds.odds:
        return f"With this hand, the table cannot hold {bid}."
    return (
        f"A bid of {bid} needs {grounds.count - grounds.held} from {grounds.unseen} unseen, "
        f"which happens {percent(grounds.odds)} of the time."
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
    if judged.grounds:
        yield f"    {_grounds(judged.grounds)}"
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
