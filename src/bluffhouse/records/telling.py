"""A game told round by round, for people at a terminal."""

import unicodedata
from collections.abc import Iterable, Iterator

from bluffhouse.records.makers import Maker
from bluffhouse.records.record import Record
from bluffhouse.rules import (
    Bid,
    Call,
    Challenge,
    Deal,
    EndingMove,
    Game,
    Pass,
    Play,
    SeatMove,
    Sip,
    Spin,
    Vote,
)
from bluffhouse.rules.verdict import Payment, Verdict

_FACES = ("one", "two", "three", "four", "five", "six")
_MADE_BY: dict[Maker | None, str] = {
    "clock": " (time ran out)",
    "rules": " (the rules leave no choice)",
    "bot": " (a bot is playing this seat)",
    None: "",
}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """Text from a file or a stranger, with nothing left in it that a terminal would obey."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"}
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        else char
        for char in text
    )


def dice_words(count: int, face: int) -> str:
    plural = "" if count == 1 else "es" if face == 6 else "s"
    return f"{count} {_FACES[face - 1]}{plural}"


def hand_words(hand: Iterable[object]) -> str:
    return ", ".join(str(each).replace("_", " ").title() for each in hand)


def move_words(move: SeatMove) -> str:
    """What a player does, without who: "bids 3 fours"."""
    match move:
        case Vote():
            return f"votes {move.side.title()}"
        case Bid():
            return f"bids {dice_words(move.count, move.face)}{' zhai' * move.zhai}"
        case Play():
            return f"plays {hand_words(move.cards)}"
        case Pass():
            return "does not challenge"
        case Challenge():
            return "challenges strongly" if move.strong else "challenges"
        case Call():
            return f"calls {move.kind.replace('_', ' ')}"


def tell(record: Record) -> Iterator[str]:
    steps = list(record.steps())
    end = steps[-1][-1] if steps else record.replay()
    names = [printable(record.name(seat)) for seat in range(end.players)]
    yield f"{end.rules.title}: {', '.join(names)}"
    told_round, makers = 0, record.makers()
    for index, (before, move, after) in enumerate(steps):
        if told_round == before.rounds:
            told_round += 1
            yield from ("", f"Round {told_round}")
        lines: list[str] = []
        if isinstance(move, Deal):
            lines += _deal(move, after, names)
        elif isinstance(move, SeatMove):
            by = "rules" if before.forced_move() else makers.get(index)
            lines.append(f"{names[move.seat]} {move_words(move)}{_MADE_BY[by]}.")
        if after.verdict and isinstance(move, EndingMove):
            lines.append(_verdict(after.verdict, names))
        if after.health:
            lines += (_payment(it, after.health, names) for it in after.paid_since(before))
        yield from (f"  {line}" for line in lines)
    yield from ("", _ending(record, end, names))


def _deal(deal: Deal, game: Game, names: list[str]) -> Iterator[str]:
    if slices := game.view(None).wheel:
        yield f"The wheel has {slices.balloons} balloons and {slices.bombs} bombs."
    if deal.suit:
        yield f"The True Suit is {deal.suit.title()}."
    for name, hand in zip(names, deal.hands, strict=True):
        if hand:
            yield f"{name} holds {hand_words(hand)}."


def _verdict(verdict: Verdict, names: list[str]) -> str:
    truth, losers = verdict.truth, [names[seat] for seat in verdict.losers]
    if isinstance(truth.claim, Bid):
        shown = f"The table has {dice_words(truth.found, truth.claim.face)}"
    else:
        shown = f"Turned over: {hand_words(truth.claim.cards)}"
    blame = f"{', '.join(losers) or 'nobody'} {'lose' if len(losers) > 1 else 'loses'}"
    found = "A bluff" if truth.bluff else "It was true"
    if isinstance(verdict.ending, Call):
        found = "Exactly right" if truth.found == truth.claimed else "Not exact"
    reward = f" {names[verdict.victor]} wins a die back." if verdict.rewarded else ""
    return f"{shown}. {found}: {blame}.{reward}"


def _payment(payment: Payment, health: tuple[int, ...], names: list[str]) -> str:
    left = health[payment.seat]
    luck = ""
    match payment.move:
        case Spin(lands):
            luck = f"spins a {lands} and "
        case Sip(out):
            return f"{names[payment.seat]} sips, and {'is out' if out else 'is safe'}."
    cost = f"loses {payment.lost} health" if payment.lost else "is unhurt"
    return f"{names[payment.seat]} {luck}{cost}, {f'with {left} left' if left else 'and is out'}."


def _ending(record: Record, game: Game, names: list[str]) -> str:
    if game.winner is not None:
        name = names[game.winner]
        winner = f"A bot in the seat of {name}" if record.played_by_bot(game.winner) else name
        return f"{winner} wins in round {game.rounds}."
    if record.abandoned:
        return "The game was abandoned here."
    waiting = ", ".join(names[seat] for seat in game.to_move)
    return f"The game is not over. To move: {waiting or f'the {game.phase}'}."
