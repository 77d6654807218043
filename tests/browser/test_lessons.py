"""The end of a game, the review that it leads to, and a turn tried again."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_big_targets, assert_fits
from tests.browser.chromium import insecure
from tests.browser.tavern_player import press
from tests.browser.tavern_stills import under_way


def lose_alone(server, page):
    """Ann always bids every die on the table."""
    code, _ = server.create("sifter", pace="instant", options={"health": 3})
    token = server.join(code, "Ann")
    ann = server.connect(code, token)
    ann.ask("start")
    turn = None
    while True:
        view = ann.until_view(
            lambda it, last=turn: it["phase"] == "over" or (it["can"] and it["turn"] != last)
        )
        if view["phase"] == "over":
            break
        turn = view["turn"]
        if "vote" in view["can"]:
            ann.move("vote", turn=turn, **{"for": "bomb"})
        elif "bid" in view["can"]:
            ann.move("bid", turn=turn, count=sum(view["hand_sizes"]), face=6)
        else:
            ann.move("challenge", turn=turn)
    tickets = json.dumps({code: {"token": token, "at": 0}})
    page.add_init_script(f"localStorage['bluffhouse.tables'] = {json.dumps(tickets)}")
    page.goto(insecure(f"{server.url}/t/{code}"))
    return view["record"].split("/")[-1]


def assert_sound(page):
    assert_accessible(page)
    assert_big_targets(page)
    assert_fits(page, may_scroll_down=True)


def test_losing_alone_ends_with_a_lesson_and_a_turn_to_try_again(server, phone):
    page = phone(reduced_motion="reduce")
    game_id = lose_alone(server, page)
    [mine] = server.call(f"/api/games/{game_id}/debriefs")[1]["seats"]
    expect(page.locator("#outcome")).to_have_text(re.compile(f"You came {mine['place']}.. of 4"))
    expect(page.locator(".debrief")).to_contain_text(f"Out in round {mine['exit']['round']}")
    expect(page.locator(".lesson")).to_contain_text(f"You made {mine['lesson']['times']} unlikely")
    again = page.get_by_role("link", name="Try that turn again")
    expect(again).to_be_in_viewport(ratio=1)
    assert_sound(page)

    review = page.get_by_role("link", name="Watch the replay").get_attribute("href")
    page.goto(insecure(f"{server.url}/{review}"))
    expect(page.get_by_role("heading", name="You came")).to_be_visible()
    expect(page.locator(".mistakes li b").first).to_contain_text("Ann bids")
    assert_sound(page)

    assert server.call(f"/api/games/{game_id}/turns/0")[1]["code"] == "not_found"
    again.tap()
    sheet = page.get_by_role("dialog")
    turn = server.call(f"/api/games/{game_id}/turns/{mine['lesson']['move']}")[1]
    expect(sheet.locator(".seen-hand .die")).to_have_count(5)
    assert sheet.locator(".seen .die").count() == 5 + len(turn["position"]["claims"])
    expect(sheet.get_by_role("img", name="Voted")).to_have_count(0)
    best = next(it["choice"] for it in turn["judgements"] if it["grade"] == "best")
    if best["do"] == "bid":
        sheet.get_by_label("How many dice").select_option(str(best["count"]))
        sheet.locator(f".try-bids button:has([data-face='{best['face']}'])").press("Enter")
    else:
        press(page, {"challenge": "Challenge", "strong": "Challenge strongly"}[best["do"]])
    expect(sheet.locator(".grade")).to_contain_text("Best")
    expect(sheet.locator(".try-verdict")).to_contain_text(re.compile(r"In the game: Bid \d+ sixes"))
    assert_sound(page)
    page.keyboard.press("Escape")
    expect(page.locator(".coach-note")).to_contain_text("The shark would")
    assert_sound(page)


def test_a_party_keeps_its_honours_and_each_has_a_lesson_of_their_own(server, phone):
    page = phone(reduced_motion="reduce")
    still = under_way(server, page, "cards", 4, me=1, guests=1, health=1)
    still.play_out()
    expect(page.locator(".over .runners-up li")).to_have_count(3)
    expect(page.get_by_role("list", name="Honours")).to_be_visible()
    assert_sound(page)
    press(page, "Your lesson")
    sheet = page.get_by_role("dialog", name=f"You came {still.view()['places'][1]}")
    expect(sheet.locator(".lesson")).to_be_visible()
    assert_sound(page)
