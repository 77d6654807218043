"""Starts a server, keeps house while it runs, and stops it cleanly."""

import asyncio
import errno
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from random import SystemRandom
from ssl import SSLContext

from aiohttp import web
from msgspec.structs import replace

from bluffhouse.bots import BUILT_IN, load_bot
from bluffhouse.server import addresses, telemetry
from bluffhouse.server.app import make_app
from bluffhouse.server.cluster import join_cluster
from bluffhouse.server.config import Config
from bluffhouse.server.guard import GUARD, Guard
from bluffhouse.server.hall import Hall
from bluffhouse.server.relay import Relay
from bluffhouse.server.room import store_refusal
from bluffhouse.server.tls import tls_context
from bluffhouse.store import StoreFailed, StoreUnusable
from bluffhouse.store.sqlite import SqliteStore

SWEEP_SECONDS = 300
COLLECT_SECONDS, COLLECTIONS_PER_FULL = 0.2, 50


class CannotServe(Exception):
    """The message says why, for whoever runs the server."""


def run(config: Config, on_ready: Callable[[Config], None]) -> None:
    """Serves until SIGINT or SIGTERM. `on_ready` is given the config with its real port."""
    if sys.platform == "win32":
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(config, on_ready))
    else:
        import resource

        import uvloop

        # The usual soft limit of 1,024 files would be 250 tables.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        uvloop.run(_serve(config, on_ready))


async def _serve(config: Config, on_ready: Callable[[Config], None]) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(config.host, config.port))
        config = replace(config, port=listener.getsockname()[1])
        for name in BUILT_IN:
            # Now rather than in the middle of somebody's turn.
            load_bot(name)
        try:
            hosts = addresses.hosts(config)
            tls = tls_context(config.data, hosts, config.cert, config.key) if config.https else None
            hall, relay = await _open_hall(config, tls, cleanup)
        except (StoreUnusable, ValueError) as error:
            raise CannotServe(str(error)) from None
        app = make_app(config, hall, relay)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, keepalive_timeout=75)
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        if relay:
            cleanup.push_async_callback(relay.hand_over)
        cleanup.push_async_callback(hall.stop)
        await web.SockSite(runner, listener, ssl_context=tls, backlog=1024).start()
        cleanup.callback(asyncio.create_task(_keep_house(config, hall, app[GUARD])).cancel)
        cleanup.callback(asyncio.create_task(_pace_the_collector(hall)).cancel)
        on_ready(config)
        telemetry.log("serving", host=config.host, port=config.port)
        await stop.wait()
    telemetry.log("stopped")


async def _open_hall(
    config: Config, tls: SSLContext | None, cleanup: AsyncExitStack
) -> tuple[Hall, Relay | None]:
    if config.store:
        return await join_cluster(config, tls, cleanup)
    store = SqliteStore(config.data)
    cleanup.push_async_callback(store.close)
    return Hall(store, config.limits, SystemRandom()), None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"port {port} is already in use, perhaps by another Bluffhouse. "
                f"Stop that, or try --port {port + 1}."
            ) from None
        raise CannotServe(f"cannot listen on {host}, port {port}: {error.strerror}") from None


async def _keep_house(config: Config, hall: Hall, guard: Guard) -> None:
    table_seconds, record_seconds = config.table_hours * 3600, config.record_days * 86400
    while True:
        await asyncio.sleep(min(SWEEP_SECONDS, table_seconds, record_seconds))
        guard.forget_the_quiet()
        try:
            await hall.store.forget_records(time.time() - record_seconds)
            await hall.expire_tables(time.time() - table_seconds)
        except StoreFailed as failure:
            store_refusal(failure)
        except Exception as error:
            telemetry.log_fault(error)


async def _pace_the_collector(hall: Hall) -> None:
    """Python collects as objects grow in number, but play only replaces them. So the young pile
    up until collecting them stalls every table. A full collection always does, so space those out.
    """
    gc.freeze()
    gc.disable()
    try:
        while True:
            await asyncio.sleep(COLLECT_SECONDS)
            since_full = gc.get_count()[2]
            gc.collect(2 if since_full > COLLECTIONS_PER_FULL + len(hall.rooms) else 1)
    finally:
        gc.enable()
