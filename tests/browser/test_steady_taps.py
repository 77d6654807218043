"""Late taps and double taps, on a clock that moves only when it is told to."""

import pytest
from playwright.sync_api import expect

from tests.browser.one_phone import Phone
from tests.browser.tavern_stills import StillTable

# Puts one bare button over the page, and counts its clicks.
BUTTON = """() => {
  window.clicks = 0;
  window.button = Object.assign(document.createElement("button"), { textContent: "Bid 2" });
  button.style.cssText = "position: fixed; left: 0; top: 200px; width: 200px; height: 60px";
  button.onclick = () => button.ariaDisabled === "true" || clicks++;
  document.body.append(button);
}"""
SPOT = (100, 230)


@pytest.fixture
def shake(phone, exported):
    shake = Phone(phone(hasty=True, animated=True), exported + "shake.html")
    shake.freeze()
    shake.wait()
    return shake


def clicks_after(shake, *steps):
    """A step is a wait in milliseconds, a spot to tap, or a script."""
    shake.page.evaluate(BUTTON)
    for step in steps:
        match step:
            case int():
                shake.wait(step)
            case tuple():
                shake.page.touchscreen.tap(*step)
            case str():
                shake.page.evaluate(f"() => {{ {step} }}")
    return shake.page.evaluate("button.remove(), clicks")


def test_which_taps_count(shake):
    close, reopen = "button.ariaDisabled = true", "button.ariaDisabled = false"
    move = "button.style.top = '%dpx'; button.className += 'x'"
    cover = "window.sheet = document.body.appendChild(document.createElement('dialog'))"
    reword = "button.textContent = 'Bid 3'"
    countdown = "button.insertAdjacentHTML('beforeend', '<i aria-hidden=true>2 s</i>')"
    cases = {
        "just arrived": ([200, SPOT], 0),
        "settled": ([600, SPOT], 1),
        "a late double tap": ([400, SPOT, 200, SPOT], 0),
        "moved under the finger": ([move % 400, 600, move % 200, 200, SPOT], 0),
        "nudged, under the finger all along": ([600, move % 210, SPOT], 1),
        "uncovered": ([cover, "sheet.showModal()", 600, "sheet.close()", 200, SPOT], 0),
        "reworded": ([600, reword, 200, SPOT], 0),
        "reworded by the player": ([600, "document.body.click(); " + reword, SPOT], 1),
        "counting down": ([600, countdown, SPOT], 1),
        "opened in its place": ([close, 600, reopen, SPOT], 1),
        "drummed on until it opens": ([close, 600, SPOT, 100, reopen, SPOT], 1),
        "closed, and opened for something else": ([600, close, 100, reopen, 100, SPOT], 0),
        "a double tap": ([600, SPOT, 200, SPOT], 1),
        "a double tap that wanders": ([600, SPOT, 200, (160, 230)], 1),
        "two taps": ([600, SPOT, 600, SPOT], 2),
        "a stepper": (["button.dataset.repeats = ''", 600, SPOT, 80, SPOT, 80, SPOT], 3),
        "a keyboard or a screen reader": (["button.click(); button.click()"], 2),
    }
    counted = {}
    for name, (steps, _) in cases.items():
        shake.wait()
        counted[name] = clicks_after(shake, *steps)
    assert counted == {name: clicks for name, (_, clicks) in cases.items()}


def test_the_trackers_two_taps_are_quick_and_its_bid_is_made_once(shake):
    shake.start(["Ann", "Bo"])
    shake.tap(".fold")
    shake.wait()
    for selector in [".counts > :nth-child(4)"] + [".faces > :first-child"] * 2:
        shake.touch(selector)
        shake.wait(90)
    expect(shake.page.get_by_text("Ann says 4 ones", exact=True)).to_be_visible()


def test_players_are_added_as_fast_as_a_finger_follows_the_button(shake):
    shake.set_up([])
    shake.wait()
    for _ in range(3):
        shake.touch(".add")
        shake.wait(250)
    expect(shake.page.get_by_role("textbox")).to_have_count(5)


def test_a_vote_that_comes_too_late_makes_no_bid_and_a_strong_challenge_need_not_wait(
    server, phone
):
    page = phone(hasty=True, animated=True)
    finger = Phone(page, server.url)
    still = StillTable(server, page, "sifter", players=2)
    still.me = 0
    still.join(0, 1)
    still.start()
    expect(page.locator(".vote.bomb")).to_be_visible()
    finger.freeze()
    still.wait()
    expect(page.locator("[data-action=bid]")).to_be_enabled()
    finger.wait(200)
    finger.touch("[data-action=bid]")

    finger.wait()
    still.claim()
    expect(page.locator("[data-action=bid]")).to_have_count(0)
    finger.wait()
    still.claim()
    expect(page.locator("[data-action=strong]")).to_be_enabled()
    finger.touch("[data-action=strong]")
    still.until(lambda: any(frame["type"] == "move" for frame in still.heard))
    moves = [frame["move"] for frame in still.heard if frame["type"] == "move"]
    assert moves == [{"do": "challenge", "strong": True}]
