"""The moments of a game that are worth a toast."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.bots.coach.turns import Chosen, Step
from bluffhouse.bots.endings import call_odds
from bluffhouse.records import Maker, Record
from bluffhouse.rules import Bid, Call, ClaimMove, EndingMove, Game, Move, SeatMove
from bluffhouse.rules.odds import bid_odds, claim_odds
from bluffhouse.rules.verdict import Payment, Truth, Verdict

HonourKind = Literal["boldest_bluff", "best_call", "luckiest_spin"]
_KINDS: tuple[HonourKind, ...] = ("boldest_bluff", "best_call", "luckiest_spin")


class Honour(Struct, frozen=True):
    kind: HonourKind
    seat: int
    # From 1.
    round: int
    # The index in the record's moves.
    move: int
    # A bluffed bid, or a called claim: its plain odds to this seat. A spin or a sip: its own odds.
    odds: float | None = None
    # The claim that was made or called: how many, of which face (None for cards), and how many
    # there really were.
    count: int | None = None
    face: int | None = None
    found: int | None = None
    # A bluff: who faced it, and whether they called it. A call: whose claim it was.
    against: int | None = None
    caught: bool = False
    # A spin or a sip: the mild outcomes and the harsh, and whether those would have put it out.
    balloons: int | None = None
    bombs: int | None = None
    saved: bool = False
    zhai: bool = False
    # The kind of call, if it was not a challenge. Then `odds` are those of the call being right.
    call: str | None = None


# An honour that might be given, after how much it is deserved.
_Candidate = tuple[tuple[float, ...], Honour]


def honours(record: Record, steps: Sequence[Step] = ()) -> tuple[Honour, ...]:
    """At most one of each kind. Of equal feats the later wins, as more was at stake.

    A caller that has the record's `steps` spares it another replay.
    """
    best: dict[HonourKind, _Candidate] = {}
    for merit, honour in _candidates(record, steps or list(record.steps())):
        if honour.kind not in best or merit >= best[honour.kind][0]:
            best[honour.kind] = merit, honour
    return tuple(best[kind][1] for kind in _KINDS if kind in best)


def _candidates(record: Record, steps: Sequence[Step]) -> Iterator[_Candidate]:
    makers = record.makers()
    # By seat, who made its latest move.
    latest: dict[int, Maker | None] = {}
    for index, (before, move, after) in enumerate(steps):
        if isinstance(move, SeatMove):
            latest[move.seat] = makers.get(index)
        if index in makers:
            continue
        if after.round and isinstance(move, ClaimMove) and index + 1 < len(record.moves):
            yield from _bluff(index, after, after.round.truth(), answer=record.moves[index + 1])
        elif after.verdict and isinstance(move, EndingMove):
            yield from _call(index, move, before, after.verdict)
        for payment in after.paid_since(before):
            if latest.get(payment.seat) != "bot":
                yield from _escape(index, payment, before)


def _claimed(truth: Truth) -> dict[str, Any]:
    claim = truth.claim
    on = {"face": claim.face, "zhai": claim.zhai} if isinstance(claim, Bid) else {}
    return {"count": truth.claimed, "found": truth.found, **on}


def _bluff(index: int, after: Game, truth: Truth | None, answer: Move) -> Iterator[_Candidate]:
    if not (truth and truth.bluff):
        return
    claim = truth.claim
    verdict = after.apply(answer).verdict if isinstance(answer, EndingMove) else None
    caught = verdict is not None and claim.seat in verdict.losers
    against = verdict.ending.seat if verdict else after.to_move[0]
    odds = bid_odds(after.view(claim.seat), claim) if isinstance(claim, Bid) else None
    # A likely bid that turns out false is bad luck, not a bluff.
    meant, boldness = (
        (True, truth.claimed - truth.found) if odds is None else (odds < 0.5, 1 - odds)
    )
    honour = Honour("boldest_bluff", claim.seat, after.rounds + 1, index, odds, **_claimed(truth))
    yield (meant, not caught, boldness), replace(honour, against=against, caught=caught)


def _call(index: int, ending: EndingMove, before: Game, verdict: Verdict) -> Iterator[_Candidate]:
    if verdict.victor != ending.seat or verdict.forced:
        return
    # A rash challenge or call that came off is luck, and the coach says so on the same page.
    if not Chosen(index, before, ending).judged().is_sound:
        return
    truth, view = verdict.truth, before.view(ending.seat)
    honour = Honour("best_call", ending.seat, before.rounds + 1, index, **_claimed(truth))
    if isinstance(ending, Call):
        endings = call_odds(view, ending, partial(bid_odds, view))
        danger = sum(p for each, p in endings if ending.seat in each.losers)
        honour = replace(honour, odds=1 - danger, call=ending.kind)
    else:
        danger = claim_odds(view) or 0.0
        honour = replace(honour, odds=danger)
    yield (danger, verdict.strong), replace(honour, against=truth.claim.seat)


def _escape(index: int, payment: Payment, before: Game) -> Iterator[_Candidate]:
    """Chance gave a loser the mildest that it could, and they are still in."""
    if payment.move is None:
        return
    seat, outcomes = payment.seat, before.penalty.outcomes(payment.seat)
    left = {each: before.apply(each).penalty.lives[seat] for each in set(outcomes)}
    if left[payment.move] > min(left.values()):
        mild = outcomes.count(payment.move)
        odds, saved = mild / len(outcomes), 0 in left.values()
        honour = Honour("luckiest_spin", seat, before.rounds + 1, index, odds, saved=saved)
        yield (1 - odds, saved), replace(honour, balloons=mild, bombs=len(outcomes) - mild)
