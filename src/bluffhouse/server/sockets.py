"""A table's WebSocket. aiohttp reads it and keeps it alive; frames are written straight out."""

import asyncio
import struct
from contextlib import suppress

from aiohttp import WSMsgType, web

from bluffhouse.refusal import Refused
from bluffhouse.server.audience import BROKE_A_LIMIT
from bluffhouse.server.context import CONFIG, GUARD, HALL, room_of
from bluffhouse.server.guard import too_many_guesses
from bluffhouse.server.room import Room
from bluffhouse.server.session import Session, read_frame, refusal_frame
from bluffhouse.table.codes import token_hash
from bluffhouse.table.messages import Hello

HELLO_SECONDS = 15
HEARTBEAT_SECONDS = 20
# A frame this long is not even read, so it cannot be answered: the socket closes with 1009.
LONGEST_READ = 1 << 16
MOST_UNSENT_BYTES = 1 << 18

_TEXT, _CLOSE = 0x81, 0x88


def _framed(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


class SocketWire:
    """aiohttp's own sending may wait for the peer, and takes a system call for each frame."""

    __slots__ = ("_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport

    @property
    def is_open(self) -> bool:
        return not (self._socket.closed or self._transport.is_closing())

    def send(self, *frames: bytes) -> None:
        if not self.is_open:
            return
        if self._transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            # Views are whole, so a client that comes back has lost nothing.
            self._transport.abort()
        else:
            self._transport.write(b"".join([_framed(_TEXT, frame) for frame in frames]))

    def close(self, code: int) -> None:
        if self.is_open:
            self._transport.write(_framed(_CLOSE, struct.pack("!H", code)))
            self._transport.close()
        # A peer that does not read would otherwise keep the connection for ever.
        asyncio.get_running_loop().call_later(1, self._transport.abort)


async def table_socket(request: web.Request) -> web.StreamResponse:
    guard, limits = request.app[GUARD], request.app[CONFIG].limits
    guard.check_origin(request)
    address = guard.address(request)
    with guard.socket(address):
        room = None if guard.is_guessing(address) else await room_of(request)
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=max(LONGEST_READ, limits.frame_bytes),
            decode_text=False,
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        wire = SocketWire(socket, request.transport)
        session = None
        no_hello = asyncio.get_running_loop().call_later(HELLO_SECONDS, wire.close, BROKE_A_LIMIT)
        try:
            async for message in socket:
                if message.type is WSMsgType.ERROR or not wire.is_open:
                    break
                room = room or await _room_for_token(request, message.data)
                if room is None:
                    wire.send(refusal_frame(too_many_guesses()))
                    break
                session = session or Session(room, wire, limits)
                await session.receive(message.data, message.type is WSMsgType.TEXT)
                if session.client:
                    no_hello.cancel()
        finally:
            no_hello.cancel()
            wire.close(BROKE_A_LIMIT)
            if session:
                await session.end()
    return socket


async def _room_for_token(request: web.Request, first_frame: bytes) -> Room | None:
    """One guest who guesses codes must not lock out the seated who share their router."""
    with suppress(Refused):
        hello = read_frame(first_frame, request.app[CONFIG].limits)
        if isinstance(hello, Hello) and hello.token:
            room = await request.app[HALL].room(request.match_info["code"])
            return room if room.table.company.holder(token_hash(hello.token)) else None
    return None
