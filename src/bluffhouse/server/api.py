"""The HTTP API for tables."""

import asyncio
import io
from functools import lru_cache
from random import SystemRandom
from typing import TypeVar

import msgspec
import prometheus_client
import segno
from aiohttp import web

from bluffhouse.bots import BUILT_IN
from bluffhouse.refusal import Refused
from bluffhouse.server import addresses
from bluffhouse.server.audience import encode
from bluffhouse.server.bodies import Created, Joined, JoinRequest, TableInfo
from bluffhouse.server.context import CONFIG, GUARD, HALL, room_of
from bluffhouse.server.reading import read_json, too_large
from bluffhouse.server.relay import RELAY, SPARE_TOKEN
from bluffhouse.server.sockets import table_socket
from bluffhouse.store import StoreFailed
from bluffhouse.table.codes import new_secret, token_hash
from bluffhouse.table.settings import Settings
from bluffhouse.table.views import play_view, scene_view

T = TypeVar("T")
BODY_SECONDS = 10

routes = web.RouteTableDef()
routes.get("/api/tables/{code}/socket")(table_socket)


def json_response(body: object, status: int = 200) -> web.Response:
    data = body if isinstance(body, bytes) else encode(body)
    return web.Response(body=data, status=status, content_type="application/json")


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    if (relay := request.app.get(RELAY)) and not relay.lease.check():
        raise StoreFailed("NoLease")
    return json_response({"ok": True})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
    return web.Response(body=prometheus_client.generate_latest(), headers=headers)


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    settings, guard = await _body(request, Settings), request.app[GUARD]
    guard.count_table(guard.address(request))
    return json_response(Created(*await request.app[HALL].create(settings)), 201)


@routes.post("/api/tables/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    asked = await _body(request, JoinRequest)
    token = asked.token or request.get(SPARE_TOKEN) or new_secret(SystemRandom())
    await (await room_of(request)).join(token_hash(token), asked.name, asked.character)
    return json_response(Joined(token), 201)


@routes.get("/api/tables/{code}")
async def table_info(request: web.Request) -> web.Response:
    table = (await room_of(request)).table
    view, phase = scene_view(table), play_view(table).phase
    link, bots = _link(request, view.code), tuple(BUILT_IN)
    return json_response(TableInfo(view.code, link, view.game, view.pace, phase, view.locked, bots))


@routes.get("/api/tables/{code}/qr.svg")
async def table_qr(request: web.Request) -> web.Response:
    link = _link(request, (await room_of(request)).table.code)
    return web.Response(body=await asyncio.to_thread(_qr, link), content_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr(link: str) -> bytes:
    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", dark="#1d101a", light="#fbf3df", omitsize=True)
    return svg.getvalue()


def _link(request: web.Request, code: str) -> str:
    config = request.app[CONFIG]
    try:
        host = request.url.host
    except ValueError:
        raise Refused("bad_request", "The Host header cannot be read.") from None
    if config.public_url:
        site = config.public_url
    elif addresses.is_this_machine(host) and not addresses.is_this_machine(
        for_guests := addresses.hosts(config)[0]
    ):
        # The host has opened localhost, which is no use to a guest's phone.
        site = addresses.url(config, for_guests)
    else:
        site = f"{request.scheme}://{request.host[:300]}"
    return f"{site}/t/{code}"


async def _body(request: web.Request, kind: type[T]) -> T:
    limits = request.app[CONFIG].limits
    request.app[GUARD].check_origin(request)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            data = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large(limits.body_bytes) from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refused("bad_request", "The body did not arrive whole.") from None
    return read_json(data, msgspec.json.Decoder(kind), limits.body_bytes, limits.brackets)
