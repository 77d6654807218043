"""Sockets that die, freeze and multiply."""

import secrets
from concurrent.futures import ThreadPoolExecutor

from bluffhouse.server.config import Limits
from tests.server import deaf
from tests.server.probes import close_code, deaf_client, first_turn


def test_a_join_tapped_many_times_at_once_takes_one_seat(server):
    (code, _), token = server.create(), secrets.token_urlsafe()
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: server.join(code, "Ann", token=token), range(8))) == {token}
    assert server.connect(code, token).view["names"] == ["Ann", None, None, None]


def test_two_tabs_share_a_seat_and_a_move_acts_once(server):
    code, (ann, bo) = first_turn(server)
    tab, turn = server.connect(code, ann.token), ann.view["turn"]
    assert tab.view == ann.sync()
    for each in (ann, tab):
        each.send("move", id="tap", turn=turn, move={"do": "bid", "count": 1, "face": 2})
    for each in (ann, tab):
        assert each.until(lambda frame: frame.get("id") == "tap")["type"] == "ack"
    assert tab.move("bid", count=2, face=2, turn=turn) == "turn_closed"
    ann.close()
    assert tab.sync()["bids"] == bo.sync()["bids"] == [{"seat": 0, "count": 1, "face": 2}]


def test_half_open_sockets_never_lock_their_owner_out(server):
    code, (ann, _) = first_turn(server)
    most = Limits().sockets_per_person
    for _ in range(most - 1):
        server.connect(code, ann.token)
    assert ann.sync()["can"]
    for _ in range(2 * most):
        deaf_client(server, code, ann.token)
    assert close_code(ann) == 1008
    assert server.connect(code, ann.token).move("bid", count=1, face=2) == "ack"


def test_a_client_that_never_reads_is_dropped_while_the_table_goes_on(serve):
    server = serve(*deaf.FLAGS)
    code, host = deaf.crowded_table(server)
    deaf_client(server, code)
    assert deaf.outlast_the_deaf(server, [host])
    assert server.connect(code).view["version"] == host.sync()["version"]
