"""What every request handler can reach."""

from aiohttp import web

from bluffhouse.refusal import Refused
from bluffhouse.server.backroom.workers import Backroom, Key
from bluffhouse.server.cluster.relay import RELAYED
from bluffhouse.server.config import Config
from bluffhouse.server.limits.account import Account, Address
from bluffhouse.server.limits.guard import GUARD, too_many_guesses
from bluffhouse.server.rooms.hall import Hall
from bluffhouse.server.rooms.room import Room

BACKROOM = web.AppKey("backroom", Backroom)
CONFIG = web.AppKey("config", Config)
HALL = web.AppKey("hall", Hall)


def address_of(request: web.Request) -> Address:
    """A relayed request has none: the server that it reached first has counted it."""
    return None if RELAYED in request else request.app[GUARD].address(request)


def account_of(request: web.Request) -> Account | None:
    """For what is done at a table, which only the table's own server can count."""
    guard, relayed = request.app[GUARD], request.get(RELAYED)
    return guard.account(relayed.address if relayed else guard.address(request))


async def from_backroom(request: web.Request, key: Key) -> bytes:
    account = account_of(request)
    return await request.app[BACKROOM].fetch(key, account, lambda: request.transport is not None)


async def room_of(request: web.Request) -> Room:
    """The table whose code is in the path."""
    guard, address = request.app[GUARD], address_of(request)
    # Right codes are refused too, or the refusals would tell them from wrong ones.
    if guard.is_guessing(address):
        raise too_many_guesses()
    try:
        return await request.app[HALL].room(request.match_info["code"])
    except Refused as refusal:
        if refusal.code == "no_such_table":
            guard.count_guess(address)
        raise
