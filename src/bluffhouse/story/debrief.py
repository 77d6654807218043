"""What a finished game has to say to each person who played it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from bluffhouse.bots.coach.position import SeenClaim
from bluffhouse.bots.coach.turns import Step
from bluffhouse.records import Maker, Record
from bluffhouse.rules import Bid, Call
from bluffhouse.rules.verdict import Truth
from bluffhouse.story.lesson import Lesson, lesson
from bluffhouse.story.turns import RoundEnd, Turn, own_turns, round_ends

Downfall = Literal["wrong_challenge", "wrong_call", "caught", "exact_call", "devil"]
# The least of them first.
Feat = Literal["sound", "bluff", "trap", "catch", "exact"]
_FEATS: tuple[Feat, ...] = ("sound", "bluff", "trap", "catch", "exact")


class Exit(Struct, frozen=True):
    """The round that put a player out."""

    how: Downfall
    # From 1.
    round: int
    # The index in the record's moves of the move that lost it.
    move: int
    # The other party, the claim at stake, and how many there really were.
    against: int
    claim: SeenClaim
    found: int
    # Who made the player's losing move, if they did not.
    made_by: Maker | None = None


class Highlight(Struct, frozen=True):
    feat: Feat
    round: int
    move: int
    # Whose claim was answered, or who answered the player's. None if nobody did.
    against: int | None
    claim: SeenClaim


class Debrief(Struct, frozen=True):
    seat: int
    # From 1. None if the game was abandoned.
    place: int | None
    # The rounds that they played to the end, and those of them that they lost.
    rounds: int
    lost: int
    exit: Exit | None
    best: Highlight | None
    lesson: Lesson


class Debriefs(Struct, frozen=True):
    # For each seat in which no built-in bot began the game.
    seats: tuple[Debrief, ...]


def debriefs(record: Record) -> Debriefs:
    steps, bots = list(record.steps()), record.bots or (None,) * record.players
    return Debriefs(tuple(_debrief(record, steps, at) for at, bot in enumerate(bots) if not bot))


def _debrief(record: Record, steps: Sequence[Step], seat: int) -> Debrief:
    game, ends = steps[-1][-1] if steps else record.replay(), round_ends(steps)
    turns = list(own_turns(record, steps, ends, seat))
    lost = [number for number, end in enumerate(ends, 1) if seat in end.verdict.losers]
    is_out = seat in game.knocked_out
    return Debrief(
        seat=seat,
        place=game.places[seat] if game.places else None,
        rounds=lost[-1] if is_out else len(ends),
        lost=len(lost),
        exit=_exit(record, seat, lost[-1], ends[lost[-1] - 1]) if is_out else None,
        best=max(_highlights(turns), key=lambda each: each[0], default=((), None))[1],
        lesson=lesson(turns),
    )


def _exit(record: Record, seat: int, number: int, end: RoundEnd) -> Exit:
    verdict, truth = end.verdict, end.verdict.truth
    is_call, move = isinstance(verdict.ending, Call), end.ending
    how: Downfall = "exact_call" if is_call else "devil"
    made_by = None
    if verdict.ending.seat == seat:
        how = "wrong_call" if is_call else "wrong_challenge"
        made_by = "rules" if verdict.forced else record.makers().get(move)
    elif truth.claim.seat == seat and not is_call:
        how, move, made_by = "caught", end.claim, record.makers().get(end.claim)
    return Exit(how, number, move, verdict.victor, _seen(truth), truth.found, made_by)


def _highlights(turns: Sequence[Turn]) -> Iterator[tuple[tuple[float, ...], Highlight]]:
    """Each after how much it is deserved. A mistake that came off is luck, and no feat."""
    for turn in turns:
        judged = turn.judgement
        truth = turn.faced if judged.choice.ends_round else turn.left
        if truth and not judged.is_mistake and not (turn.is_decisive and turn.lost_round):
            feat, against = _feat(turn, truth)
            if feat != "sound" or judged.is_sound:
                merit = _FEATS.index(feat), judged.is_sound, judged.risk or 0, turn.index
                yield merit, Highlight(feat, turn.round, turn.index, against, _seen(truth))


def _feat(turn: Turn, truth: Truth) -> tuple[Feat, int | None]:
    """Of a move that did not lose the round."""
    choice, odds = turn.judgement.choice, turn.judgement.bid_odds
    if choice.ends_round:
        return "exact" if choice.kind else "catch", truth.claim.seat
    if turn.end and turn.is_decisive and not truth.bluff:
        answer = turn.end.verdict.ending
        if not isinstance(answer, Call):
            return "trap", answer.seat
    # A likely bid that turns out false is bad luck, not a bluff.
    return "bluff" if truth.bluff and (odds or 0) < 0.5 else "sound", None


def _seen(truth: Truth) -> SeenClaim:
    claim = truth.claim
    if isinstance(claim, Bid):
        return SeenClaim(claim.seat, claim.count, claim.face, claim.zhai)
    return SeenClaim(claim.seat, truth.claimed, cards=claim.cards)
