"""The host's controls, the queue and the TV, on the real server."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.chromium import insecure
from tests.browser.tavern_player import (
    facing_a_bot,
    hand,
    press,
    stop_the_clock,
    stored,
    visit,
)


def hosting(server, page):
    """The page makes a Sifter table and hosts it without a seat. Returns the code."""
    page.goto(insecure(server.url))
    page.locator(".modes").get_by_role("button", name="Sifter Mode").tap()
    press(page, "Host on this screen, without playing")
    return page.locator(".code").inner_text()


def about(page, name):
    press(page, "Menu")
    press(page, name, exact=False)


def close_sheets(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")


def test_a_host_without_a_seat_sets_the_table_up(server, phone):
    page = phone(1280, 720)
    code = hosting(server, page)
    page.reload()
    table = server.connect(code)

    press(page, "Game setup", exact=False)
    for group, choice in (("Mode", "Card"), ("Pace", "Relaxed"), ("Seats", "3"), ("Health", "5")):
        page.get_by_role("group", name=group).get_by_role("radio", name=choice).tap()
    press(page, "Done")
    table.until_view(game="cards", pace="relaxed", options={"health": 5}, seats=[None] * 3)

    press(page, "Add a bot", exact=False)
    expect(page.locator(".places")).to_contain_text("Bot · ")
    press(page, "Bot · ", exact=False)
    page.get_by_role("radio", name="Novice").tap()
    table.until_view(lambda view: [each["bot"] for each in view["people"]] == ["novice"])
    press(page, "Remove this bot")
    table.until_view(people=[])
    expect(page.locator("dialog")).to_have_count(0)

    press(page, "Menu")
    page.get_by_label("Lock the table").tap()
    page.get_by_label("Hide the code and QR").tap()
    table.until_view(locked=True, code_hidden=True)
    close_sheets(page)
    expect(page.locator(".qr, .code")).to_have_count(0)
    assert_accessible(page)
    guest = phone()
    guest.goto(page.url)
    expect(guest.get_by_text("The host has locked this table.")).to_be_visible()
    press(guest, "Just watch")
    expect(guest.get_by_text("The host has hidden the code.")).to_be_visible()
    press(page, "Show it")
    expect(guest.locator(".code")).to_have_text(code)


def test_the_host_looks_after_the_players_in_a_game(server, phone):
    host, old, new = phone(1280, 720), phone(), phone()
    code = hosting(server, host)
    table = server.connect(code, stored(host, "tables")[code]["token"])
    table.ask("configure", pace="untimed", players=2)
    opener = server.connect(code, server.join(code, "Ann"))
    visit(old, server, code, "Bo")
    press(host, "Start the game")
    press(old, "Bomb", exact=False)
    opener.move("vote", **{"for": "bomb"})
    dice = hand(old)

    about(host, "Bo")
    press(host, "Put a bot in until they are back")
    press(old, "I’m back")
    expect(old.locator(".notice")).to_have_count(0)
    close_sheets(host)

    visit(new, server, code, "Spare")
    expect(new.get_by_text("You are number 1 in the queue for a seat.")).to_be_visible()
    expect(host.locator(".side .queue")).to_contain_text("Spare")
    about(host, "Bo")
    press(host, "Hand the seat to Spare")
    assert hand(new) == dice
    expect(old.get_by_text("This device no longer has a place at the table.")).to_be_visible()
    close_sheets(host)

    about(host, "Bo")
    press(host, "Remove")
    press(host, "Remove")
    expect(new.locator(".join")).to_be_visible()
    table.until_view(lambda view: any(each["bot"] for each in view["people"]))
    expect(host.locator("dialog[open]")).to_have_count(1)
    press(host, "End the game")
    press(host, "End the game")
    expect(host.locator("#outcome")).to_have_text("The game ended with no winner")
    press(host, "Change the setup")
    table.until_view(phase="lobby")


def test_the_tv_learns_no_secret_even_in_a_seated_browser(server, phone):
    page = phone()
    code = facing_a_bot(server, page, "cards", pace="untimed")
    tv, frames = page.context.new_page(), []

    def overhear(socket):
        socket.on("framesent", frames.append)
        socket.on("framereceived", frames.append)

    tv.on("websocket", overhear)
    tv.goto(f"{page.url}/tv")
    expect(tv.locator(".ballot")).to_be_visible()
    press(page, "Bomb", exact=False)
    hand(page)
    expect(tv.locator(".prompt")).to_have_text("Ann’s turn")

    expect(tv.locator("[data-card], [data-action]")).to_have_count(0)
    assert stored(page, "tables")[code]["token"] not in "".join(frames)
    views = [frame for frame in map(json.loads, frames) if frame["type"] == "view"]
    assert {(view["me"], view["vote"], *view["hand"]) for view in views} == {(None, None)}


def test_table_talk_reaches_the_room_until_it_is_too_much(server, phone):
    page = phone()
    page.clock.install()
    code, _ = server.create()
    visit(page, server, code, "Ann")
    room = server.connect(code)
    press(page, "Table talk")
    # Both the emote and the refusal would otherwise fade.
    stop_the_clock(page)
    page.get_by_role("button", name="Liar!").evaluate("it => [1, 2, 3, 4, 5].map(() => it.click())")
    expect(page.get_by_role("alert")).to_have_text("Not so fast. Wait a moment.")
    expect(page.get_by_role("log")).to_have_text("Ann Liar!")
    assert room.until(lambda frame: frame["type"] == "emote")["emote"] == "doubt"
