"""Connections that say nothing, read nothing, or fail as they arrive."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from bluffhouse.server.config import Limits
from bluffhouse.server.limits import door
from tests.server.probes import log_lines, program
from tests.serving import PATIENCE

REQUEST = b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"


def test_silent_connections_make_way_and_are_logged_once(serve):
    server = serve(prefix=[program("prlimit"), "--nofile=200"])
    code, token = server.create()
    host = server.connect(code, token)
    server.sockets += [socket.create_connection(("127.0.0.1", server.port)) for _ in range(300)]
    with server.fetch("/") as reply:
        assert reply.status == 200
    assert server.connect(code, server.join(code, "Late")).view["you"] == 0
    assert host.ask("lock", locked=True) == "ack"
    assert [line["event"] for line in log_lines(server)].count("too_many_connections") == 1


def test_a_proxy_that_passes_no_sockets_is_logged_once(server):
    code, _ = server.create()
    for _ in range(2):
        status, problem = server.call(f"/api/tables/{code}/socket")
        assert (status, "Upgrade" in problem["message"]) == (400, True)
    assert [line["event"] for line in log_lines(server)].count("socket_blocked") == 1


@asynccontextmanager
async def a_door(body=b"", addresses=(), **limits):
    """Gives its server, and a way to connect. Connections come from `addresses` in turn."""

    async def answer(request):
        return web.Response(body=body)

    async def connect():
        streams.append(await asyncio.open_connection(*listener.getsockname()))
        return streams[-1]

    server, listener = web.Server(answer), socket.create_server(("127.0.0.1", 0))
    streams, addresses = [], iter(addresses)
    made = door.Door(server, None, Limits(**limits), lambda peer: next(addresses, None))
    answering = asyncio.create_task(made.answer(listener))
    async with asyncio.timeout(PATIENCE):
        yield server, connect
    answering.cancel()
    for _, writer in streams:
        writer.close()
    await server.shutdown(0.1)


async def is_served(reader, writer):
    writer.write(REQUEST)
    return (await reader.read(1000)).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("limit", [{"connections": 3}, {"connections_per_address": 2}])
async def test_the_address_with_the_most_connections_loses_its_oldest(limit):
    async with a_door(addresses=["guest", "pest", "pest", "pest"], **limit) as (_, connect):
        streams = []
        for _ in range(4):
            streams.append(await connect())
            assert await is_served(*streams[-1])
        assert await streams.pop(1)[0].read() == b""
        assert [await is_served(*each) for each in streams] == [True] * 3


async def test_one_failed_accept_does_not_end_the_listening(monkeypatch):
    loop = asyncio.get_running_loop()

    async def fail_once(listener):
        monkeypatch.undo()
        raise OSError(64, "The specified network name is no longer available")

    monkeypatch.setattr(loop, "sock_accept", fail_once)
    async with a_door() as (_, connect):
        assert await is_served(*await connect())


async def test_a_reply_that_is_never_read_is_dropped(monkeypatch):
    monkeypatch.setattr(door, "UNREAD_SECONDS", 0.05)
    async with a_door(body=bytes(20_000_000)) as (server, connect):
        assert await is_served(*await connect())
        while server.connections:
            await asyncio.sleep(0.02)
