"""Whose address counts, whose pages may ask, and what browsers are told."""

from ipaddress import ip_network
from pathlib import Path
from unittest.mock import Mock

import pytest
from aiohttp.test_utils import make_mocked_request
from websockets.exceptions import InvalidStatus

from bluffhouse.server.config import Config
from bluffhouse.server.limits.guard import Guard

PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        ((), "127.0.0.1", [], None),
        ((), "::1", [], None),
        ((), "::ffff:127.0.0.1", [], None),
        ((), "127.0.0.1", ["192.0.2.9"], None),
        ((), "192.0.2.1", ["127.0.0.1"], "192.0.2.1"),
        ((), "::ffff:192.0.2.1", [], "192.0.2.1"),
        ((), "2001:db8:0:1:2:3:4:5", [], "2001:db8:0:1::/64"),
        (PROXIES, "127.0.0.1", [], None),
        (PROXIES, "192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
        (PROXIES, "127.0.0.1", ["192.0.2.9"], "192.0.2.9"),
        (PROXIES, "127.0.0.1", ["127.0.0.1, 192.0.2.9"], "192.0.2.9"),
        (PROXIES, "127.0.0.1", ["192.0.2.8", "192.0.2.9, 10.1.1.1"], "192.0.2.9"),
        (PROXIES, "127.0.0.1", ["127.0.0.1"], "127.0.0.1"),
        (PROXIES, "127.0.0.1", ["192.0.2.9:50123"], "192.0.2.9"),
        (PROXIES, "127.0.0.1", ["[2001:db8::1]:50123"], "2001:db8::/64"),
        (PROXIES, "127.0.0.1", ["nonsense"], "unknown"),
    ],
)
def test_the_address_that_limits_count_against(proxies, peer, forwarded, address):
    guard = Guard(Config(host="", port=0, data=Path(), trusted_proxies=proxies))
    transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
    headers = [("X-Forwarded-For", hops) for hops in forwarded]
    assert guard.address(make_mocked_request("GET", "/", headers, transport=transport)) == address


@pytest.mark.parametrize(
    "origin", ["https://example.org", "null", "", "http://127.0.0.1:1", "{url}.example.org"]
)
def test_another_sites_page_can_neither_connect_nor_post(server, origin):
    origin, (code, _) = origin.format(url=server.url), server.create()
    with pytest.raises(InvalidStatus, match="403"):
        server.open(code, origin=origin)
    for path in ("/api/tables", f"/api/tables/{code}/seats"):
        status, problem = server.call(path, {"game": "cards", "name": "A"}, {"Origin": origin})
        assert (status, problem["code"]) == (403, "bad_origin")


def test_our_own_page_can(server):
    _, made = server.call("/api/tables", {"game": "cards"}, {"Origin": server.url})
    client = server.open(made["code"], origin=server.url)
    client.send("hello")
    assert client.receive()["phase"] == "lobby"


@pytest.mark.parametrize("path", ["/", "/shake", "/t/BCDF/tv", "/sw.js", "/api/health", "/nowhere"])
def test_every_reply_has_a_strict_policy_that_allows_motion(server, path):
    with server.fetch(path) as reply:
        policy = reply.headers["Content-Security-Policy"]
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
        assert not any(loose in policy for loose in ("unsafe", "*", "http"))
        assert "accelerometer=(self), gyroscope=(self)" in reply.headers["Permissions-Policy"]
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.status == (404 if path == "/nowhere" else 200)


@pytest.mark.parametrize(
    "path",
    [
        "/../refusal.py",
        "/%2e%2e/refusal.py",
        "/assets/..%2f..%2frefusal.py",
        "/..%5crefusal.py",
        "/assets",
        "/a%00.js",
        f"/{'a' * 300}/b.js",
        "/api/tables/%00%ff",
        f"/api/tables/{'B' * 4000}/qr.svg",
        "/api/games/%00",
        "/api/games/%ed%a0%80/story",
    ],
    ids=lambda path: path[:40],
)
def test_odd_paths_find_nothing(server, path):
    status, problem = server.call(path)
    assert (status, set(problem)) == (404, {"code", "message"})
