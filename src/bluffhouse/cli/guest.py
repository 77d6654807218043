"""Seats a bot at a live table, through the same public requests and socket that a phone uses."""

import asyncio
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import msgspec

from bluffhouse.chance import SALT_BYTES
from bluffhouse.records import without_seat
from bluffhouse.rules import Challenge, SeatMove, View
from bluffhouse.server.machine.tls import CERTIFICATE_FILE

Frame = dict[str, Any]

# How long a table may be out of reach before the guest gives up on it.
_PATIENCE_S = 120
_PAUSE_S = 0.5
_LONGEST_PAUSE_S = 5
_HEARTBEAT_S = 10
_TRY_AGAIN = {"paused", "too_fast", "store_failed", "busy"}
_FOR_GOOD = {"bad_token", "no_such_table", "damaged_table", "newer_format"}
_REMOVED = "This bot has been removed from the table."
_UNREACHABLE = (aiohttp.ClientError, OSError)


class CannotJoin(Exception):
    """The table cannot be reached, or will not have this guest."""


def split_link(link: str) -> tuple[str, str]:
    """The server's address and the table's code, from the link that guests are given."""
    with suppress(ValueError):
        parts = urlsplit(link if "://" in link else f"http://{link}")
        path = re.fullmatch(r"(.*)/t/([A-Za-z]+)(/tv)?/?", parts.path)
        if path and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{path[1]}", path[2].upper()
    raise CannotJoin(f"{link!r} is not a table's link, such as http://localhost:4747/t/KJWT.")


class Guest:
    def __init__(
        self,
        link: str,
        decide: Callable[[View], SeatMove | Awaitable[SeatMove]],
        say: Callable[[str], None],
        games: int | None = None,
        starts: bool = False,
    ) -> None:
        self._server, self._code = split_link(link)
        self._table = f"{self._server}/api/tables/{self._code}"
        self._decide, self._say = decide, say
        self._games_left, self._starts = games, starts
        self._name: str | None = None
        self._view: Frame = {}
        # Views pile up while a slow bot thinks, and only the newest is worth a move.
        self._unread_views = 0
        # Moves that the server has not answered, by id. They are sent again on each new socket.
        self._unanswered: dict[str, Frame] = {}
        self._decided: tuple[int, bool] | None = None
        self._salted: str | None = None
        self._playing = False

    async def visit(self, name: str) -> None:
        """Plays until enough games are over. However that ends, the table is told."""
        timeout = aiohttp.ClientTimeout(total=3 * _HEARTBEAT_S)
        async with aiohttp.ClientSession(timeout=timeout) as session:
            hello = {"type": "hello", "full": True, "token": await self._sit(session, name)}
            pause, last_seen = _PAUSE_S, time.monotonic()
            while True:
                self._view = {}
                with suppress(*_UNREACHABLE):
                    await self._connect(session, hello)
                if self._games_left == 0:
                    return
                if self._view:
                    self._say("Lost the table. Reconnecting…")
                    pause, last_seen = _PAUSE_S, time.monotonic()
                elif time.monotonic() - last_seen > _PATIENCE_S:
                    raise CannotJoin(f"The table has not answered for {_PATIENCE_S} s.")
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_S)

    async def _sit(self, session: aiohttp.ClientSession, name: str) -> str:
        try:
            async with session.post(f"{self._table}/seats", json={"name": name}) as reply:
                body = await reply.json(content_type=None)
            if not reply.ok:
                raise CannotJoin(body["message"])
            return str(body["token"])
        except aiohttp.ClientConnectorCertificateError:
            advice = (
                f"If Bluffhouse made it, ask the host for {CERTIFICATE_FILE} from their data "
                "folder, and name that file in SSL_CERT_FILE."
            )
            raise CannotJoin(
                f"The certificate of {self._server} is not trusted. {advice}"
            ) from None
        except _UNREACHABLE as error:
            raise CannotJoin(f"{self._server} cannot be reached: {error}") from None
        except (ValueError, LookupError, TypeError):
            raise CannotJoin(f"{self._server} does not answer as Bluffhouse does.") from None

    async def _connect(self, session: aiohttp.ClientSession, hello: Frame) -> None:
        try:
            socket = await session.ws_connect(f"{self._table}/socket", heartbeat=_HEARTBEAT_S)
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 404:
                raise CannotJoin("The table has gone.") from None
            raise
        async with socket:
            self._salted = None
            # `back` takes the seat from any bot that stood in meanwhile.
            for frame in (hello, {"type": "back"}, *self._unanswered.values()):
                await socket.send_json(frame)
            inbox: asyncio.Queue[Frame | None] = asyncio.Queue()
            self._unread_views = 0
            reader = asyncio.create_task(self._read(socket, inbox))
            try:
                while self._games_left != 0 and (received := await inbox.get()) is not None:
                    self._unread_views -= received.get("type") == "view"
                    for frame in await self.answer(received):
                        await socket.send_json(frame)
            finally:
                reader.cancel()
                # Frees the seat, or has a bot stand in at once. A lost socket carries nothing.
                with suppress(*_UNREACHABLE):
                    await socket.send_json({"type": "leave"})

    async def _read(
        self, socket: aiohttp.ClientWebSocketResponse, inbox: asyncio.Queue[Frame | None]
    ) -> None:
        """Goes on while the bot thinks, since reading is what answers the server's pings."""
        try:
            with suppress(*_UNREACHABLE):
                async for message in socket:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        frame = message.json()
                        self._unread_views += frame.get("type") == "view"
                        inbox.put_nowait(frame)
        finally:
            inbox.put_nowait(None)

    async def answer(self, frame: Frame) -> list[Frame]:
        """What to send in return for one of the server's frames."""
        match frame.get("type"):
            case "view":
                self._view = frame
                self._check_in()
                return self._between_games() + await self._move()
            case "ack":
                self._unanswered.pop(frame["id"], None)
            case "refused":
                return await self._refused(frame)
        return []

    async def _refused(self, refusal: Frame) -> list[Frame]:
        code, sent = refusal["code"], self._unanswered.pop(refusal.get("id") or "", None)
        if code in _FOR_GOOD:
            raise CannotJoin(_REMOVED if code == "bad_token" else refusal["message"])
        if sent and code == "strong_too_late":
            return [self._note(sent["turn"], {"do": "challenge"})]
        if sent and code in _TRY_AGAIN:
            await asyncio.sleep(_PAUSE_S)
            self._decided = None
            return await self._move()
        if code != "stale_salt":
            self._say(f"Refused: {refusal['message']}")
        return []

    def _check_in(self) -> None:
        names = {person["id"]: person["name"] for person in self._view["people"]}
        if self._view["me"] not in names:
            raise CannotJoin(_REMOVED)
        if self._name is None:
            # The table numbers a name that is taken.
            self._name = names[self._view["me"]]
            self._say(f"{self._name} has joined table {self._code}.")

    def _between_games(self) -> list[Frame]:
        view = self._view
        if view["phase"] not in ("lobby", "over"):
            self._playing = view["you"] is not None
            return []
        if self._playing:
            self._playing = False
            self._report(view)
        if self._salted == view["commitment"] or self._games_left == 0:
            return []
        self._salted = view["commitment"]
        salt = {"type": "salt", "commitment": self._salted, "salt": secrets.token_hex(SALT_BYTES)}
        return [salt, {"type": "start"}] if self._starts else [salt]

    def _report(self, view: Frame) -> None:
        if self._games_left:
            self._games_left -= 1
        if view["record"]:
            winner = "Nobody" if view["winner"] is None else view["names"][view["winner"]]
            self._say(f"{winner} wins. Replay: {self._server}/g/{view['record'].split('/')[-1]}")

    async def _move(self) -> list[Frame]:
        view = self._view
        # A pass and the play after it share a turn.
        decision = view["turn"], view["passed"]
        if not view["can"] or decision == self._decided or self._unread_views:
            return []
        self._decided = decision
        move = self._decide(msgspec.convert(view["seat_view"], View))
        if isinstance(move, Awaitable):
            move = await move
        if isinstance(move, Challenge) and "strong" not in view["can"]:
            move = Challenge(move.seat)
        return [self._note(view["turn"], without_seat(move))]

    def _note(self, turn: int, move: Frame) -> Frame:
        frame: Frame = {"type": "move", "id": secrets.token_hex(8), "turn": turn, "move": move}
        self._unanswered[frame["id"]] = frame
        return frame
