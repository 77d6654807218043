"""Who is asking, from where, and whether they have asked too much."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from bluffhouse.refusal import Refused
from bluffhouse.server import telemetry
from bluffhouse.server.clock import Allowance
from bluffhouse.server.config import Config

Address = str | None
"""What limits are counted against. None is this machine itself, which has none."""

# Some proxies forward the port too.
_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")
_FORWARDED = ("x-forwarded-", "forwarded", "x-real-ip")


class Guard:
    def __init__(self, config: Config) -> None:
        self._config, self._limits = config, config.limits
        self._sockets: Counter[Address] = Counter()
        self._socket_count = 0
        self._requests: dict[str, Allowance] = {}
        self._tables: dict[str, Allowance] = {}
        self._guesses: dict[str, Allowance] = {}

    def address(self, request: web.BaseRequest) -> Address:
        asker, proxies = _parse(request.remote), self._config.trusted_proxies
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        forwarded = False
        # Each trusted proxy vouches for the hop before it; earlier ones could be made up.
        while asker and hops and hops[-1] and any(asker in proxy for proxy in proxies):
            asker, forwarded = _parse(hops.pop()), True
        if asker is None:
            return "unknown"
        if asker.is_loopback and not forwarded:
            if any(hops):
                _warn_of_undeclared_proxy()
            return None
        # One IPv6 household has a whole /64.
        return str(asker if asker.version == 4 else ip_network((asker, 64), strict=False))

    def site(self, request: web.BaseRequest) -> str:
        """The scheme and host in the asker's address bar."""
        scheme, host, peer = request.scheme, request.host, _parse(request.remote)
        if peer and any(peer in proxy for proxy in self._config.trusted_proxies):
            told = _outermost(request, "X-Forwarded-Proto").lower()
            scheme = told if told in {"http", "https"} else scheme
            host = _outermost(request, "X-Forwarded-Host") or host
        return f"{scheme}://{host[:300]}"

    def is_from_this_machine(self, request: web.BaseRequest) -> bool:
        """By any of its addresses, and not through a proxy."""
        peer, (ours, *_) = _parse(request.remote), request.get_extra_info("sockname", [None])
        is_proxied = any(name.lower().startswith(_FORWARDED) for name in request.headers)
        return peer is not None and not is_proxied and (peer.is_loopback or peer == _parse(ours))

    def check_origin(self, request: web.BaseRequest) -> None:
        """Browsers say which site's page is asking. Programs say nothing, and need not."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        public = urlsplit(self._config.public_url or "").netloc
        ours = (request.host, _host_in(self.site(request)), public)
        if _host_in(origin) not in [host.lower() for host in ours if host]:
            raise Refused("bad_origin", "Pages of other sites may not use this server.")

    def count_request(self, request: web.Request) -> None:
        """A table's socket is not counted: the seated must get back in whoever floods."""
        route = request.match_info.route.resource
        if (address := self.address(request)) and not (
            route and route.canonical.endswith("/socket")
        ):
            fresh = Allowance(self._limits.request_burst, self._limits.requests_per_second)
            if not self._requests.setdefault(address, fresh).spend():
                raise Refused("too_fast", "Too many requests from here. Slow down.")

    def count_table(self, address: Address) -> None:
        fresh = Allowance(self._limits.table_burst, self._limits.tables_per_hour / 3600)
        if address and not self._tables.setdefault(address, fresh).spend():
            raise Refused("too_many_tables", "Too many new tables from here. Try again later.")

    def count_guess(self, address: Address) -> None:
        if address:
            fresh = Allowance(self._limits.guess_burst, self._limits.guesses_per_hour / 3600)
            self._guesses.setdefault(address, fresh).spend()

    def is_guessing(self, address: Address) -> bool:
        return address in self._guesses and self._guesses[address].left() < 1

    @contextmanager
    def socket(self, address: Address) -> Iterator[None]:
        if self._socket_count >= self._limits.sockets:
            raise Refused("too_many_sockets", "This server is full. Try again later.")
        if address and self._sockets[address] >= self._limits.sockets_per_address:
            raise Refused("too_many_sockets", "Too many connections from here.")
        self._count_socket(address, 1)
        try:
            yield
        finally:
            self._count_socket(address, -1)

    def _count_socket(self, address: Address, change: int) -> None:
        self._socket_count += change
        self._sockets[address] += change
        if not self._sockets[address]:
            del self._sockets[address]
        telemetry.SOCKETS.inc(change)

    def forget_the_quiet(self) -> None:
        for allowances in (self._requests, self._tables, self._guesses):
            for address in [key for key, allowance in allowances.items() if allowance.is_full()]:
                del allowances[address]


GUARD = web.AppKey("guard", Guard)


def too_many_guesses() -> Refused:
    return Refused("too_many_guesses", "Too many wrong codes from here. Wait a minute.")


def _host_in(site: str) -> str:
    return site.lower().partition("://")[2]


def _outermost(request: web.BaseRequest, header: str) -> str:
    return request.headers.get(header, "").partition(",")[0].strip()


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    text = (text or "").strip()
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@cache
def _warn_of_undeclared_proxy() -> None:
    telemetry.log(
        "undeclared_proxy",
        logging.WARNING,
        advice="Limits by address are off for this proxy's guests. Pass --trusted-proxy.",
    )
