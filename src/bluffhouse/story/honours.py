"""The moments of a game that are worth a toast."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from bluffhouse.bots.coach import is_sound
from bluffhouse.records.record import Record
from bluffhouse.rules import Bid, Challenge, Game, Move, Play, Spin
from bluffhouse.rules.cards import count_true
from bluffhouse.rules.dice import count_dice
from bluffhouse.rules.odds import bid_odds, claim_odds

HonourKind = Literal["boldest_bluff", "best_call", "luckiest_spin"]
_KINDS: tuple[HonourKind, ...] = ("boldest_bluff", "best_call", "luckiest_spin")


class Honour(Struct, frozen=True):
    kind: HonourKind
    seat: int
    # From 1.
    round: int
    # The index in the record's moves.
    move: int
    # A bluffed bid, or a called claim: its plain odds to this seat. A spin: the odds of a balloon.
    odds: float | None = None
    # The claim that was made or called: how many, of which face (None for cards), and how many
    # there really were.
    count: int | None = None
    face: int | None = None
    found: int | None = None
    # A bluff: who faced it, and whether they called it. A call: whose claim it was.
    against: int | None = None
    caught: bool = False
    # A spin: the wheel, and whether a bomb would have put this seat out.
    balloons: int | None = None
    bombs: int | None = None
    saved: bool = False


# An honour that might be given, after how much it is deserved.
_Candidate = tuple[tuple[float, ...], Honour]


def honours(record: Record) -> tuple[Honour, ...]:
    """At most one of each kind. Of equal feats the later wins, as more was at stake."""
    best: dict[HonourKind, _Candidate] = {}
    for merit, honour in _candidates(record):
        if honour.kind not in best or merit >= best[honour.kind][0]:
            best[honour.kind] = merit, honour
    return tuple(best[kind][1] for kind in _KINDS if kind in best)


def _candidates(record: Record) -> Iterator[_Candidate]:
    makers = record.makers()
    for index, (before, move, after) in enumerate(record.steps()):
        if index in makers:
            continue
        if isinstance(move, Bid | Play) and index + 1 < len(record.moves):
            yield from _bluff(index, move, after, answer=record.moves[index + 1])
        elif isinstance(move, Challenge):
            yield from _call(index, move, before, after)
        elif isinstance(move, Spin):
            # A challenge is followed by its spin, and follows the claim.
            lost_by = index - (2 if after.reveals[-1].bluff else 1)
            if makers.get(lost_by) != "bot":
                yield from _spin(index, move, before, after)


def _bluff(index: int, claim: Bid | Play, after: Game, answer: Move) -> Iterator[_Candidate]:
    view = after.view(claim.seat)
    if isinstance(claim, Bid):
        count, face = claim.count, claim.face
        found = sum(count_dice(after.hand(seat), face, view.wild) for seat in range(view.players))
        odds = bid_odds(view, count, face)
        # A likely bid that turns out false is bad luck, not a bluff.
        meant, boldness = odds < 0.5, 1 - odds
    else:
        count, face, odds = len(claim.cards), None, None
        found = count_true(claim.cards, view.suit)
        meant, boldness = True, count - found
    if found < count:
        caught = isinstance(answer, Challenge)
        honour = Honour(
            "boldest_bluff",
            claim.seat,
            after.rounds + 1,
            index,
            odds=odds,
            count=count,
            face=face,
            found=found,
            against=after.to_move[0],
            caught=caught,
        )
        yield (meant, not caught, boldness), honour


def _call(index: int, challenge: Challenge, before: Game, after: Game) -> Iterator[_Candidate]:
    reveal, view = after.reveals[-1], before.view(challenge.seat)
    # A rash challenge that came off is luck, and the coach says so on the same page.
    if reveal.bluff and not reveal.forced and is_sound(challenge, view):
        odds = claim_odds(view) or 0.0
        honour = Honour(
            "best_call",
            reveal.challenger,
            before.rounds + 1,
            index,
            odds=odds,
            count=reveal.bids[-1].count if reveal.bids else len(reveal.cards),
            face=reveal.bids[-1].face if reveal.bids else None,
            found=reveal.found,
            against=reveal.accused,
        )
        yield (odds, reveal.strong), honour


def _spin(index: int, spin: Spin, before: Game, after: Game) -> Iterator[_Candidate]:
    reveal = after.reveals[-1]
    assert reveal.wheel
    balloons, bombs = reveal.wheel.balloons, reveal.wheel.bombs
    for seat in reveal.losers:
        if spin.lands == "balloon" and after.playing[seat]:
            honour = Honour(
                "luckiest_spin",
                seat,
                after.rounds,
                index,
                odds=balloons / (balloons + bombs),
                balloons=balloons,
                bombs=bombs,
                saved=not before.apply(Spin("bomb")).playing[seat],
            )
            yield (bombs / (balloons + bombs), honour.saved), honour
