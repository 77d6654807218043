"""A phone on a bad network keeps its one seat, and loses no move."""

import json
import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.browser.chromium import insecure
from tests.browser.tavern_player import (
    facing_a_bot,
    hand,
    press,
    sit_down,
    stop_the_clock,
    stored,
    tap_to_the_end,
    until,
    visit,
)


class BadNetwork:
    """Passes a page's frames to the real server and back, except while told to lose them."""

    def __init__(self, page):
        self.page, self.sockets, self.moves = page, [], []
        self.loses_sent = self.loses_answers = False
        page.route_web_socket(re.compile("/socket$"), self._open)

    def _open(self, near):
        far = near.connect_to_server()
        self.sockets.append(near)
        self.loses_sent = self.loses_answers = False

        def send(text):
            if json.loads(text)["type"] == "move":
                self.moves.append(text)
            if not self.loses_sent:
                far.send(text)

        near.on_message(send)
        far.on_message(lambda text: self.loses_answers or near.send(text))


def opening_a_duel(server, page):
    """The page is to bid against a socket, which is returned. There are no timers."""
    code, _ = server.create("sifter", pace="untimed", players=2)
    visit(page, server, code, "Ann")
    rival = server.connect(code, server.join(code, "Bo"))
    rival.ask("salt", commitment=rival.view["commitment"], salt="ab" * 16)
    press(page, "Start the game")
    press(page, "Bomb", exact=False)
    rival.move("vote", **{"for": "bomb"})
    expect(page.get_by_role("button", name="Bid 1 two")).to_be_enabled()
    return rival


def test_a_move_whose_answer_was_lost_is_sent_again_and_acts_once(server, phone):
    page = phone()
    network = BadNetwork(page)
    rival = opening_a_duel(server, page)
    network.loses_answers = True
    press(page, "Bid 1 two")
    for _ in until(lambda: rival.sync()["bids"]):
        page.wait_for_timeout(10)
    network.sockets[-1].close()

    expect(page.locator(".prompt")).to_have_text("Bo’s turn")
    rival.move("bid", count=3, face=5)
    expect(page.get_by_role("button", name="Bid 4 fives")).to_be_enabled()
    assert network.moves[-1] == network.moves[-2]
    assert len(rival.sync()["bids"]) == 2
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_move_into_a_half_open_socket_arrives_by_a_new_one(server, phone):
    page = phone()
    network = BadNetwork(page)
    rival = opening_a_duel(server, page)
    network.loses_sent = network.loses_answers = True
    press(page, "Bid 1 two")
    expect(page.locator(".prompt")).to_have_text("Bo’s turn")
    assert rival.sync()["bids"] == [{"seat": 0, "count": 1, "face": 2}]


def test_waking_finds_a_dead_socket_without_waiting_for_the_next_ping(server, phone):
    page = phone()
    page.clock.install()
    network = BadNetwork(page)
    code, _ = server.create()
    visit(page, server, code, "Ann")
    for event in ("visibilitychange", "online"):
        stop_the_clock(page)
        network.loses_sent = network.loses_answers = True
        server.join(code, event)
        page.evaluate("name => document.dispatchEvent(new Event(name, {bubbles: true}))", event)
        # Less than the wait for an ordinary ping's answer.
        page.clock.run_for(2000)
        expect(page.locator(".places")).to_contain_text(event)
        page.clock.resume()


def test_a_restart_is_shown_and_mended_with_the_move_made_meanwhile(serve, phone):
    server, page = serve(), phone(expected_errors=["ERR_CONNECTION", "WebSocket"])
    opening_a_duel(server, page)
    before = hand(page)
    server.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    press(page, "Bid 1 two")
    expect(page.get_by_text("Reconnecting to send your move…")).to_be_visible()
    server.start()
    expect(page.locator(".prompt")).to_have_text("Bo’s turn")
    expect(page.locator(".notice")).to_have_count(0)
    assert hand(page) == before


def test_lost_replies_double_taps_and_more_tabs_all_take_one_seat(server, phone):
    code, _ = server.create()
    page = phone(expected_errors=["ERR_FAILED"])
    early = page.context.new_page()
    for tab in (early, page):
        tab.goto(insecure(f"{server.url}/t/{code}"))
    tokens = []

    def lose_reply(route):
        tokens.append(route.request.post_data_json["token"])
        server.join(code, "Ann", token=tokens[-1])
        route.abort()

    page.route("**/seats", lose_reply)
    page.get_by_label("Your name").fill("Ann")
    page.locator("form").evaluate("form => { form.requestSubmit(); form.requestSubmit() }")
    late = page.context.new_page()
    expect(page.locator(".lobby")).to_be_visible()
    late.goto(page.url)

    for tab in (page, early, late):
        expect(tab.locator(".place:not(.empty)")).to_have_text(["AnnYou · Host"])
    assert set(tokens) == {stored(page, "tables")[code]["token"]}


def test_a_player_who_left_gets_the_seat_back_from_the_home_page(server, phone):
    page = phone()
    rival = opening_a_duel(server, page)
    before = hand(page)
    press(page, "Bid 1 two")
    press(page, "Menu")
    press(page, "Leave the table")
    press(page, "Leave the table")
    rival.until_view(lambda view: view["people"][0]["stand_in"])
    press(page, "Back to table", exact=False)
    assert hand(page) == before
    rival.until_view(lambda view: not view["people"][0]["stand_in"])


@contextmanager
def under_a_sub_path(server):
    """A proxy that serves `server` at /pub/, and notes each request for anything else."""
    strays = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as far, suppress(OSError):
                threading.Thread(target=self.answer, args=[far], daemon=True).start()
                while data := self.request.recv(1 << 16):
                    strays.extend(re.findall(rb"^(?:GET|POST) (?!/pub/)\S+", data))
                    far.sendall(re.sub(rb"^(GET|POST) /pub/", rb"\1 /", data))

        def answer(self, far):
            with suppress(OSError):
                while data := far.recv(1 << 16):
                    self.request.sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_address[1]}/pub/", strays
        proxy.shutdown()


def test_a_game_under_a_sub_path(server, phone):
    with under_a_sub_path(server) as (url, strays):
        page = phone()
        page.goto(url)
        page.locator(".modes button").first.tap()
        sit_down(page, "Ann")
        code = page.locator(".code").inner_text()
        assert page.url == f"{url}t/{code}"
        host = server.connect(code, stored(page, "tables")[code]["token"])
        host.ask("configure", pace="instant", players=2, options={"health": 1})
        page.reload()
        press(page, "Start the game", exact=False)
        tap_to_the_end([page])
        expect(page.get_by_role("button", name="Checked: a fair deal")).to_be_visible()
        links = page.locator("a").evaluate_all("all => all.map(link => link.href)")
        assert links
        assert all(link.startswith(url) for link in links)
        assert strays == []


def test_a_game_with_storage_forbidden(server, phone):
    page = phone()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('forbidden') }})"
    )
    facing_a_bot(server, page)
    tap_to_the_end([page])
    expect(page.get_by_role("button", name="Checked: a fair deal")).to_be_visible()


def test_a_table_from_a_newer_version_is_not_tried_again(server, phone):
    page, tries = phone(expected_errors=["409"]), []

    def refuse(route):
        tries.append(route)
        route.fulfill(status=409, json={"code": "newer_format", "message": ""})

    page.route("**/api/tables/ABCD", refuse)
    page.clock.install()
    page.goto(f"{server.url}/t/ABCD")
    expect(page.get_by_role("alert")).to_contain_text("saved by a newer Bluffhouse")
    page.clock.run_for(10_000)
    assert len(tries) == 1
