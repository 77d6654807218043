"""Connects by a URL as psql would read it, where asyncpg alone would read it differently."""

import ssl
from functools import cache
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg

from bluffhouse.store.base import StoreUnusable

Connection: TypeAlias = "asyncpg.Connection[Any]"

PATIENCE_SECONDS = 5
# asyncpg would send libpq's parameters to the server as settings. These only tune libpq, and
# the patience with each statement does the work of the keepalives.
_NOT_NEEDED = {
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
}
# These say whom to trust, so they are not passed over in silence.
_NOT_SUPPORTED = {"hostaddr", "require_auth", "requirepeer", "sslcertmode", "sslcrldir"}
_TRY_THE_NEXT = (OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched)


async def connect(url: str, **options: Any) -> Connection:
    """Gives each of the URL's hosts its own time to answer, starting with the last that did."""
    hosts = _hosts(url)
    for host in list(hosts):
        try:
            db: Connection = await asyncpg.connect(**host, **options)
        except _TRY_THE_NEXT as error:
            trouble = error
        else:
            hosts.remove(host)
            hosts.insert(0, host)
            return db
    raise trouble


@cache
def _hosts(url: str) -> list[dict[str, Any]]:
    """asyncpg's arguments for each host."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query, strict_parsing=True))
    patience = int(query.pop("connect_timeout", 0))
    shared = {"timeout": patience if patience > 0 else PATIENCE_SECONDS, "ssl": _take_trust(query)}
    query = {name: value for name, value in query.items() if name not in _NOT_NEEDED}
    user, at, listed = parts.netloc.rpartition("@")
    places = [(host, query) for host in listed.split(",")]
    if not listed and "host" in query:
        hosts, ports = query["host"].split(","), query.get("port", "").split(",")
        pairs = zip(hosts, ports * len(hosts) if len(ports) == 1 else ports, strict=True)
        places = [("", query | {"host": host, "port": port}) for host, port in pairs]
    return [
        shared | {"dsn": f"{parts.scheme}://{user}{at}{host}{parts.path}?{urlencode(rest)}"}
        for host, rest in places
    ]


def _take_trust(query: dict[str, str]) -> ssl.SSLContext | None:
    """Takes out what asyncpg does not know about trust. A context, if the system is to vouch."""
    unsupported = sorted(query.keys() & _NOT_SUPPORTED)
    if query.pop("gssencmode", None) == "require":
        unsupported.append("gssencmode=require")
    if unsupported:
        raise StoreUnusable(f"cannot use PostgreSQL: {unsupported[0]} in its URL is not supported.")
    if query.pop("channel_binding", None) == "require":
        # asyncpg cannot bind a channel. Checking the certificate keeps an impostor out as well.
        query["sslmode"] = "verify-full"
        query.setdefault("sslrootcert", "system")
    if query.get("sslrootcert") != "system":
        return None
    context = ssl.create_default_context()
    if "sslcert" in query:
        context.load_cert_chain(query["sslcert"], query.get("sslkey"), query.get("sslpassword", ""))
    return context
