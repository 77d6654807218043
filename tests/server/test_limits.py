"""Every limit, just inside it and just past it."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus

from bluffhouse.server.config import Limits
from bluffhouse.server.routes.sockets import LONGEST_READ
from bluffhouse.table.company import MOST_PEOPLE
from tests.server.probes import close_code, eventually, limits, log_lines, metrics, via_proxy
from tests.serving import Server

USUAL = Limits()
TRUSTING = ("--trusted-proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Behind a proxy, with small allowances that never refill."""
    small = limits(sockets_per_address=3, table_burst=2, guess_burst=2, frame_burst=5)
    small += limits(request_burst=8, requests_per_second=0)
    no_refill = limits(tables_per_hour=0, guesses_per_hour=0, frames_per_second=0)
    server = Server(tmp_path_factory.mktemp("strict") / "data", *TRUSTING, *small, *no_refill)
    yield server
    server.close()
    assert '"stack"' not in server.log()


def padded(fields, size):
    return json.dumps(fields).ljust(size)


def nested(fields, brackets):
    return json.dumps(fields)[:-1] + f', "x": {"[" * (brackets - 1)}{"]" * (brackets - 1)}}}'


def refusal_of_socket(server, code, **options):
    with pytest.raises(InvalidStatus) as refused:
        server.open(code, **options)
    return refused.value.response.status_code, json.loads(refused.value.response.body)["code"]


def outcome(server, path, body=None, headers=None):
    status, reply = server.call(path, body, headers)
    return status if status < 400 else (status, reply["code"])


@pytest.mark.parametrize(("shape", "most"), [(padded, USUAL.frame_bytes), (nested, USUAL.brackets)])
def test_a_frames_size_and_nesting(server, shape, most):
    host = server.connect(*server.create())
    frame = {"type": "lock", "id": "x", "locked": True}
    for size, answer in [(most + 1, "too_large"), (most, None)]:
        host.connection.send(shape(frame, size))
        assert host.until(lambda reply: reply.get("id") == "x").get("code") == answer


def test_a_frame_too_long_to_read_closes_only_its_own_socket(server):
    code, token = server.create()
    host, pest = server.connect(code, token), server.connect(code)
    pest.connection.send("[" * (LONGEST_READ - 1))
    assert pest.receive()["code"] == "too_large"
    pest.connection.send(" " * (LONGEST_READ + 1))
    assert close_code(pest) == 1009
    assert host.ask("lock", locked=True) == "ack"


@pytest.mark.parametrize(("shape", "most"), [(padded, USUAL.body_bytes), (nested, USUAL.brackets)])
def test_a_bodys_size_and_nesting(server, shape, most):
    bodies = [shape({"game": "cards"}, size).encode() for size in (most, most + 1, most + 1000)]
    assert [outcome(server, "/api/tables", body) for body in bodies] == [
        201,
        (413, "too_large"),
        (413, "too_large"),
    ]


def test_a_flood_is_refused_and_then_cut_off(strict):
    code, token = strict.create()
    host, pest = strict.connect(code, token), strict.connect(code)
    for _ in range(4 + 5):
        pest.send("ping")
    assert [pest.receive().get("code") for _ in range(4 + 5)] == [None] * 4 + ["too_fast"] * 5
    pest.send("ping")
    assert close_code(pest) == 1008
    assert host.ask("lock", locked=True) == "ack"


def test_moves_that_end_a_turn_are_not_counted(strict):
    code, _ = strict.create(pace="untimed", players=2)
    tokens = [strict.join(code, name) for name in ("Ann", "Bo")]
    sockets = [strict.connect(code, token) for token in tokens]
    sockets[0].ask("start")
    for each in sockets:
        each.move("vote", turn=each.until_view(phase="vote")["turn"], **{"for": "bomb"})
    for number in range(24):
        mover = sockets[number % 2]
        view = mover.until_view(lambda view, bids=number: len(view["bids"]) == bids, phase="turn")
        assert (
            mover.move("bid", turn=view["turn"], count=1 + number // 6, face=1 + number % 6)
            == "ack"
        )


def test_watchers_never_keep_a_person_out(server):
    code, token = server.create()
    watchers = [server.connect(code) for _ in range(USUAL.watchers)]
    late = server.open(code)
    late.send("hello")
    assert late.receive()["code"] == "too_many_sockets"
    assert server.connect(code, token).view["host"]
    for watcher in watchers:
        watcher.close()
    late = server.open(code)
    eventually(lambda: late.send("hello") or late.receive()["type"] == "view")


def test_people_at_a_table(server):
    code, _ = server.create()
    for number in range(MOST_PEOPLE - 1):
        token = server.join(code, f"Guest {number}")
    path = f"/api/tables/{code}/seats"
    assert outcome(server, path, {"name": "Late"}) == (409, "table_crowded")
    assert outcome(server, path, {"name": "Again", "token": token}) == 201


def test_sockets_from_one_address(strict):
    code, _ = strict.create()
    router = {"additional_headers": via_proxy("192.0.2.1")}
    first, *_ = [strict.open(code, **router) for _ in range(3)]
    assert refusal_of_socket(strict, code, **router) == (429, "too_many_sockets")
    strict.open(code, additional_headers=via_proxy("192.0.2.2"))
    for _ in range(4):
        strict.open(code)
    before = metrics(strict)["bluffhouse_sockets"]
    first.close()
    eventually(lambda: metrics(strict)["bluffhouse_sockets"] < before)
    strict.open(code, **router)


def test_requests_from_one_address_stop_but_its_sockets_still_open(strict):
    (code, token), router = strict.create(), via_proxy("192.0.2.7")
    answers = [outcome(strict, "/api/health", headers=router) for _ in range(9)]
    assert answers == [200] * 8 + [(429, "too_fast")]
    assert outcome(strict, "/no/such/socket", headers=router) == (429, "too_fast")
    assert {outcome(strict, "/api/health") for _ in range(9)} == {200}
    client = strict.open(code, additional_headers=router)
    client.send("hello", token=token)
    assert client.receive()["host"]


def test_new_tables_from_one_address(strict):
    def create(headers):
        return outcome(strict, "/api/tables", {"game": "cards"}, headers)

    assert [create(via_proxy("192.0.2.3")) for _ in range(3)] == [
        201,
        201,
        (429, "too_many_tables"),
    ]
    assert create(via_proxy("192.0.2.4, 192.0.2.3")) == (429, "too_many_tables")
    assert [create(via_proxy("192.0.2.4")), create({}), create({}), create({})] == [201] * 4


def test_wrong_codes_stop_the_guesser_but_not_the_seated_beside_them(strict):
    code, token = strict.create()
    router, wrong, stopped = (
        via_proxy("192.0.2.5"),
        (404, "no_such_table"),
        (429, "too_many_guesses"),
    )
    guesses = ["AAAA", code, "EEEE", "IIII", code]
    answers = [outcome(strict, f"/api/tables/{guess}", headers=router) for guess in guesses]
    assert answers == [wrong, 200, wrong, stopped, stopped]
    assert [outcome(strict, "/api/tables/AAAA") for _ in range(3)] == [wrong] * 3

    hellos = [("AAAA", token), (code, None), (code, "wrong"), (code, token)]
    for (guess, key), answer in zip(hellos, ["too_many_guesses"] * 3 + [code], strict=True):
        client = strict.open(guess, additional_headers=router)
        client.send("hello", token=key)
        assert client.receive()["code"] == answer


def test_a_servers_tables_and_sockets(serve):
    server = serve(*limits(tables=2, sockets=2))
    code, token = server.create()
    server.create()
    assert outcome(server, "/api/tables", {"game": "cards"}) == (429, "too_many_tables")
    host, _ = server.connect(code, token), server.connect(code)
    assert refusal_of_socket(server, code) == (429, "too_many_sockets")
    assert host.ask("lock", locked=True) == "ack"


def test_fifty_guests_share_one_router(serve):
    server, router = serve(*TRUSTING), via_proxy("192.0.2.6")
    for guest in range(50):
        # Each makes a table of their own, mistypes three codes, and opens three tabs.
        code = server.call("/api/tables", {"game": "cards"}, router)[1]["code"]
        for _ in range(3):
            assert outcome(server, "/api/tables/AAAA", headers=router) == (404, "no_such_table")
        _, joined = server.call(f"/api/tables/{code}/seats", {"name": f"Guest {guest}"}, router)
        for _ in range(3):
            tab = server.open(code, additional_headers=router)
            tab.send("hello", token=joined["token"])
            assert tab.receive()["you"] == 0


def test_broken_http_is_answered_and_not_logged(server):
    before = log_lines(server)
    for request in [
        b"GET / HTTP/1.1\r\nHost: x\r\nBad Header\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n",
        b"POST /api/tables HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\n"
        b"Content-Length: 4\r\n\r\nnope",
        b"\x16\x03\x01\x02\x00\r\n\r\n",
    ]:
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as raw:
            raw.sendall(request)
            assert raw.recv(12).endswith(b" 400")
    assert outcome(server, "/api/health") == 200
    assert log_lines(server) == before
