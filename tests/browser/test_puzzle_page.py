"""The daily puzzle, over plain http, on a server whose date the test sets."""

from datetime import date

import msgspec
from playwright.sync_api import expect

from tests.bots.puzzles import sample_puzzle
from tests.browser.checks import assert_accessible, assert_big_targets, assert_fits
from tests.browser.chromium import insecure
from tests.browser.tavern_player import press


def test_a_streak_survives_a_reload_and_midnight_but_not_a_missed_day(server, phone):
    made, page, today = sample_puzzle(), phone(reduced_motion="reduce"), 1

    def serve(route):
        asked = route.request.url.rpartition("/")[2]
        day = date(2027, 1, today) if asked == "today" else date.fromisoformat(asked)
        body = msgspec.json.encode(msgspec.structs.replace(made, day=day))
        route.fulfill(body=body, headers={"Date": f"{today} Jan 2027 21:30:10 GMT"})

    def answer(*numbers, rightly=True):
        for number in numbers:
            expect(page.get_by_role("heading", name=f"turn {number + 1} of 5")).to_be_focused()
            right = made.questions[number].right
            page.locator(".answers button").nth(right if rightly else right - 1).press("Enter")
            page.locator(".puzzle-next button").press("Enter")

    assert server.call("/api/puzzles/2000-01-01")[1]["message"].startswith("The puzzles are")
    page.route("**/api/puzzles/*", serve)
    page.goto(insecure(f"{server.url}/puzzle"))
    answers, right = page.locator(".answers button"), made.questions[0].right
    expect(answers.first).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    answers.nth(right - 1).tap()
    answers.nth(right).dispatch_event("click")
    expect(page.get_by_role("heading", name="There was a better move")).to_be_focused()
    expect(answers.nth(right)).to_have_class("button secondary right")
    assert_accessible(page)
    assert_big_targets(page)
    page.reload()
    answer(1, 2)

    today = 2
    page.reload()
    expect(page.get_by_role("heading", name="Yesterday’s turn 4")).to_be_visible()
    answer(3, 4)
    expect(page.get_by_role("heading", name="4 of 5 right")).to_be_focused()
    press(page, "Play today’s puzzle")
    answer(*range(5), rightly=False)
    expect(page.locator(".streak")).to_have_text("2 days in a row")
    expect(page.get_by_text("The next puzzle comes in 2 h")).to_be_visible()
    assert_accessible(page)
    assert_big_targets(page)
    press(page, "Copy the result")
    field = page.get_by_label("Your result")
    field.evaluate("it => { it.readOnly = false; it.value = '' }")
    field.press("ControlOrMeta+v")
    line = "Bluffhouse puzzle 2027-01-02: ❌❌❌❌❌ 0/5, 2 days in a row"
    expect(field).to_have_value(f"{line} {page.url}")

    today = 4
    page.reload()
    answer(*range(5))
    expect(page.locator(".streak")).to_have_text("Your streak has begun")
