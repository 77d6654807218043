"""The HTTP API for finished games: the record, the story and the coach's review."""

import asyncio
import sys
from functools import lru_cache

from aiohttp import web

from bluffhouse.records import Record
from bluffhouse.refusal import Refused
from bluffhouse.server import telemetry
from bluffhouse.server.api import json_response
from bluffhouse.server.audience import encode
from bluffhouse.server.context import HALL
from bluffhouse.story import story

MOST_WAITING_REVIEWS = 4
KEPT_REVIEWS = 32


class Reviews:
    """The coach works in a process of its own, at low priority, so it never stalls a table."""

    def __init__(self) -> None:
        self._by_record: dict[bytes, asyncio.Task[bytes]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def of(self, record: bytes) -> bytes:
        if record not in self._by_record:
            if sum(not each.done() for each in self._by_record.values()) >= MOST_WAITING_REVIEWS:
                raise Refused("busy", "The coach is busy with other games. Try again shortly.")
            if len(self._by_record) >= KEPT_REVIEWS:
                del self._by_record[next(iter(self._by_record))]
            self._by_record[record] = asyncio.create_task(self._review(record))
        try:
            return await asyncio.shield(self._by_record[record])
        except OSError as error:
            # Out of memory or processes, most likely. The next request tries afresh.
            self._by_record.pop(record, None)
            telemetry.log_fault(error)
            raise Refused("busy", "The coach could not finish. Try again shortly.") from None

    async def _review(self, record: bytes) -> bytes:
        async with self._one_at_a_time:
            pipe = asyncio.subprocess.PIPE
            coach = await asyncio.create_subprocess_exec(
                sys.executable,
                "-P",
                "-m",
                "bluffhouse.server.coach_process",
                stdin=pipe,
                stdout=pipe,
            )
            review, _ = await coach.communicate(record)
        if coach.returncode:
            raise ChildProcessError
        return review


REVIEWS = web.AppKey("reviews", Reviews)
routes = web.RouteTableDef()


@routes.get("/api/games/{id}")
async def game_record(request: web.Request) -> web.Response:
    return json_response(await _record(request))


@routes.get("/api/games/{id}/story")
async def game_story(request: web.Request) -> web.Response:
    return json_response(await asyncio.to_thread(_story, await _record(request)))


@routes.get("/api/games/{id}/review")
async def game_review(request: web.Request) -> web.Response:
    return json_response(await request.app[REVIEWS].of(await _record(request)))


async def _record(request: web.Request) -> bytes:
    game_id = request.match_info["id"]
    is_id = game_id.isascii() and game_id.isprintable()
    record = await request.app[HALL].store.record(game_id) if is_id else None
    if record is None:
        raise Refused("no_such_game", "No such game is over. It may have expired.")
    return record


# Every phone at a table asks for the same story at the same moment.
@lru_cache(maxsize=8)
def _story(record: bytes) -> bytes:
    return encode(story(Record.from_json(record)))
