"""Tells a bot's writer where their bot went wrong: in the code, and in the game."""

import traceback
from pathlib import Path

from bluffhouse.records.telling import hand_words, move_words
from bluffhouse.rules import View

_PACKAGE = Path(__file__).parents[1]


class ModelFailed(Exception):
    """A language model gave no move. No code is at fault, so the message is all there is to say."""


def error_words(error: Exception) -> str:
    """The error, and the calls outside Bluffhouse that led to it, innermost first."""
    if isinstance(error, ModelFailed):
        return str(error).removesuffix(".")
    places = dict.fromkeys(
        f"{frame.filename}, line {frame.lineno}"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if not Path(frame.filename).is_relative_to(_PACKAGE)
    )
    return f"{error!r} at {', from '.join(places)}" if places else repr(error)


def position_words(view: View) -> str:
    place = f"It had seat {view.seat} in round {len(view.reveals) + 1}"
    if view.phase == "vote":
        return f"{place}, at the vote."
    claims = [f"seat {bid.seat} {move_words(bid)}" for bid in view.bids]
    claims += [f"seat {play.seat} plays {play.count} as {view.suit}" for play in view.plays]
    return f"{place}, and held {hand_words(view.hand)}. So far: {'; '.join(claims) or 'nothing'}."
