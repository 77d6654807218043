"""The worst that one address can do to a server. Each pest runs until it is cancelled."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, cycle
from typing import Any

import aiohttp
import msgspec

from benchmarks.load import read_frame

ADDRESS = {"X-Forwarded-For": "192.0.2.66"}
LONG_GAMES = [f"long{number}" for number in range(9)]
Socket = aiohttp.ClientWebSocketResponse[bool]


class Pest(msgspec.Struct):
    http: aiohttp.ClientSession
    port: int
    # Called once all is set up, and the trouble begins.
    begin: Callable[[], object]
    held: list[object] = []

    async def post(self, path: str, **body: object) -> Any:
        async with self.http.post(f"/api/tables{path}", json=body) as reply:
            return await reply.json()

    async def connect(self, code: str, token: str | None = None) -> Socket:
        opened = await self.http.ws_connect(f"/api/tables/{code}/socket")
        await opened.send_json({"type": "hello", "token": token})
        return opened

    def listen(self, opened: Socket) -> Socket:
        async def drain() -> None:
            async for _ in opened:
                pass

        self.held.append(asyncio.create_task(drain()))
        return opened

    def ask_and_never_read(self, path: str | None) -> socket.socket:
        raw = socket.create_connection(("127.0.0.1", self.port))
        if path:
            told = "".join(f"{name}: {value}\r\n" for name, value in self.http.headers.items())
            raw.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{told}\r\n".encode())
        self.held.append(raw)
        return raw

    async def repeat(self, per_second: float, act: Callable[[int], Awaitable[object]]) -> None:
        self.begin()
        for number in count():
            with suppress(aiohttp.ClientError, ConnectionError):
                await asyncio.gather(act(number), asyncio.sleep(1 / per_second))
            await asyncio.sleep(0)


async def unread_stories(pest: Pest) -> None:
    """Asks for a long game's story on 400 connections, and reads nothing"""
    await (await pest.http.get("/api/games/long0/story")).read()
    pest.begin()
    for _ in range(400):
        pest.ask_and_never_read("/api/games/long0/story")
        await asyncio.sleep(0.005)
    await asyncio.Future()


async def many_stories(pest: Pest) -> None:
    """Fetches nine long games' stories in turn, up to 22 times a second"""
    games = cycle(LONG_GAMES)

    async def fetch(_: int) -> None:
        await (await pest.http.get(f"/api/games/{next(games)}/story")).read()

    await pest.repeat(22, fetch)


async def dropped_reviews(pest: Pest) -> None:
    """Asks for long games' reviews and hangs up, 5 times a second"""
    games = cycle(LONG_GAMES)

    async def hang_up(_: int) -> None:
        with pest.ask_and_never_read(f"/api/games/{next(games)}/review"):
            await asyncio.sleep(0.1)

    await pest.repeat(5, hang_up)


async def silent_connections(pest: Pest) -> None:
    """Opens 2,000 silent connections, where the server may open 1,024 files"""
    pest.begin()
    for _ in range(2000):
        pest.ask_and_never_read(None)
        await asyncio.sleep(0.001)
    await asyncio.Future()


async def fan_out(pest: Pest) -> None:
    """Toggles `lock` 45 times a second on 8 sockets, before 99 people and 200 watchers"""
    made = await pest.post("", game="sifter")
    guests = [await pest.post(f"/{made['code']}/seats", name=f"Guest {n}") for n in range(99)]
    for token in [guest["token"] for guest in guests] + [None] * 200:
        pest.listen(await pest.connect(made["code"], token))
    hosts = [pest.listen(await pest.connect(**made)) for _ in range(8)]

    async def toggle(number: int) -> None:
        for host in hosts:
            await host.send_json({"type": "lock", "locked": number % 2 == 0})

    await pest.repeat(45, toggle)


async def pings(pest: Pest) -> None:
    """Pings 45 times a second on each of 200 sockets"""
    made = await pest.post("", game="sifter")
    watchers = [pest.listen(await pest.connect(made["code"])) for _ in range(200)]

    async def ping(_: int) -> None:
        for watcher in watchers:
            await watcher.send_str('{"type": "ping"}')

    await pest.repeat(45, ping)


async def qr_codes(pest: Pest) -> None:
    """Asks for a QR code with another long host name, up to 100 times a second"""
    made = await pest.post("", game="sifter")

    async def fetch(number: int) -> None:
        host = {"Host": f"{number}.{'long.' * 50}example.org"}
        await (await pest.http.get(f"/api/tables/{made['code']}/qr.svg", headers=host)).read()

    await pest.repeat(100, fetch)


async def abandoned_games(pest: Pest) -> None:
    """Starts and abandons a game 22 times a second at each of 4 tables"""
    tables = [await pest.post("", game="sifter") for _ in range(4)]
    hosts = [pest.listen(await pest.connect(**made)) for made in tables]

    async def churn(_: int) -> None:
        for host in hosts:
            await host.send_json({"type": "start"})
            await host.send_json({"type": "abandon"})

    await pest.repeat(22, churn)


async def sharks(pest: Pest) -> None:
    """Keeps 120 tables of sharks playing"""

    async def play(host: Socket) -> None:
        for frame in [{"type": "add_bot", "bot": "shark"}] * 4 + [{"type": "start"}]:
            await host.send_json(frame)
        async for message in host:
            if read_frame(message.data).phase == "over":
                await host.send_json({"type": "start"})

    tables = [await pest.post("", game="sifter", pace="instant") for _ in range(120)]
    hosts = [await pest.connect(**made) for made in tables]
    pest.begin()
    await asyncio.gather(*map(play, hosts))


PESTS = {
    pest.__name__: pest
    for pest in (
        unread_stories,
        many_stories,
        dropped_reviews,
        silent_connections,
        fan_out,
        pings,
        qr_codes,
        abandoned_games,
        sharks,
    )
}
