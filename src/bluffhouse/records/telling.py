"""A game told round by round, for people at a terminal."""

import unicodedata
from collections.abc import Iterable, Iterator

from bluffhouse.records.makers import Maker
from bluffhouse.records.record import Record
from bluffhouse.rules import Bid, Challenge, Deal, Game, Pass, Play, SeatMove, Spin, Vote

_TITLES = {"cards": "Card Mode", "sifter": "Sifter Mode", "liars-dice": "Liar's dice"}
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
            return f"bids {dice_words(move.count, move.face)}"
        case Play():
            return f"plays {hand_words(move.cards)}"
        case Pass():
            return "does not challenge"
        case Challenge():
            return "challenges strongly" if move.strong else "challenges"


def tell(record: Record) -> Iterator[str]:
    names = [printable(record.name(seat)) for seat in range(record.replay().players)]
    yield f"{_TITLES.get(record.game, record.game)}: {', '.join(names)}"
    told_round, makers = 0, record.makers()
    for index, (before, move, after) in enumerate(record.steps()):
        if told_round == before.rounds:
            told_round += 1
            yield from ("", f"Round {told_round}")
        if isinstance(move, Deal):
            lines = _deal(move, after, names)
        elif isinstance(move, Spin):
            lines = _spin(move, after, names)
        else:
            lines = _seat_move(
                move, "rules" if before.forced_move() else makers.get(index), after, names
            )
        yield from (f"  {line}" for line in lines)
    yield from ("", _ending(record, names))


def _deal(deal: Deal, game: Game, names: list[str]) -> Iterator[str]:
    if slices := game.wheel and game.wheel.slices():
        yield f"The wheel has {slices.balloons} balloons and {slices.bombs} bombs."
    if deal.suit:
        yield f"The True Suit is {deal.suit.title()}."
    for name, hand in zip(names, deal.hands, strict=True):
        if hand:
            yield f"{name} holds {hand_words(hand)}."


def _seat_move(move: SeatMove, by: Maker | None, game: Game, names: list[str]) -> Iterator[str]:
    yield f"{names[move.seat]} {move_words(move)}{_MADE_BY[by]}."
    if isinstance(move, Challenge):
        reveal = game.reveals[-1]
        if reveal.bids:
            shown = f"The table has {dice_words(reveal.found, reveal.bids[-1].face)}"
        else:
            shown = f"Turned over: {hand_words(reveal.cards)}"
        verdict = "A bluff" if reveal.bluff else "It was true"
        yield f"{shown}. {verdict}: {names[reveal.losers[0]]} loses."


def _spin(spin: Spin, game: Game, names: list[str]) -> Iterator[str]:
    assert game.health
    reveal = game.reveals[-1]
    for seat in reveal.losers:
        left = game.health[seat]
        cost = f"loses {reveal.damage} health" if reveal.damage else "is unhurt"
        state = f"with {left} left" if left else "and is out"
        yield f"{names[seat]} spins a {spin.lands} and {cost}, {state}."


def _ending(record: Record, names: list[str]) -> str:
    game = record.replay()
    if game.winner is not None:
        name = names[game.winner]
        winner = f"A bot in the seat of {name}" if record.played_by_bot(game.winner) else name
        return f"{winner} wins in round {game.rounds}."
    if record.abandoned:
        return "The game was abandoned here."
    waiting = ", ".join(names[seat] for seat in game.to_move)
    return f"The game is not over. To move: {waiting or f'the {game.phase}'}."
