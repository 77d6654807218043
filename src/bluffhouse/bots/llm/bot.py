"""Asks the model for each move, and says what becomes of a reply that names no legal one."""

import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import msgspec

from bluffhouse.bots.faults import ModelFailed
from bluffhouse.bots.llm.endpoint import NoReply, complete, without_key
from bluffhouse.bots.llm.settings import Settings
from bluffhouse.bots.text import describe, parse_move
from bluffhouse.bots.transcripts import Exchange, report
from bluffhouse.records import without_seat
from bluffhouse.refusal import Refused
from bluffhouse.rules import SeatMove, View

_FORM = "End your reply with one line: 'Move:' and then one of your legal moves."


class LanguageModel:
    """`url` is the API's base, such as http://localhost:11434/v1. The rest are `Settings`."""

    def __init__(self, model: str, url: str, **settings: Any) -> None:
        try:
            self._settings = msgspec.convert({"model": model, "url": url, **settings}, Settings)
        except msgspec.ValidationError as error:
            raise Refused("no_such_bot", f"The model's settings are wrong: {error}.") from None
        self.model = model

    def prompt(self, view: View) -> str:
        """What the model is asked. A subclass may ask otherwise."""
        return f"{describe(view, self._settings.history)}\n\nYou may think first. {_FORM}"

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        settings = self._settings
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        messages = [{"role": "system", "content": settings.system}] if settings.system else []
        messages.append({"role": "user", "content": self.prompt(view)})
        for left in reversed(range(settings.chances)):
            now = datetime.now(UTC).isoformat(timespec="seconds")
            exchange = Exchange(
                at=now,
                model=self.model,
                seat=view.seat,
                round=len(view.reveals) + 1,
                messages=messages,
            )
            try:
                if move := self._ask(exchange, view):
                    return {move: 1.0}
                exchange.fallback = not left and settings.on_illegal == "random"
            finally:
                report(exchange)
            messages = [
                *messages,
                # Some servers refuse a message with nothing in it.
                {"role": "assistant", "content": exchange.reply or "(nothing)"},
                {"role": "user", "content": f"{exchange.illegal} {_FORM}"},
            ]
        if settings.on_illegal == "stop":
            raise ModelFailed(f"{self.model} gave no legal move. {exchange.illegal}")
        return dict.fromkeys(view.legal, 1 / len(view.legal))

    def _ask(self, exchange: Exchange, view: View) -> SeatMove | None:
        """Fills the exchange in as it goes."""
        settings, began = self._settings, time.monotonic()
        try:
            reply = complete(settings, exchange.messages, exchange.errors.append)
        except NoReply as error:
            tries = f" in {len(exchange.errors)} tries" * (len(exchange.errors) > 1)
            raise ModelFailed(f"{settings.url} gave no reply{tries}: {error}") from None
        finally:
            exchange.seconds = round(time.monotonic() - began, 3)
        exchange.reply, exchange.tokens = without_key(reply.text, settings), reply.tokens
        exchange.reasoning = reply.reasoning and without_key(reply.reasoning, settings)
        if reply.cut_off:
            exchange.illegal = "That was cut off before its end, so be briefer."
            return None
        try:
            move = parse_move(reply.text, view)
        except Refused as refusal:
            exchange.illegal = refusal.message
            return None
        exchange.move = without_seat(move)
        return move
