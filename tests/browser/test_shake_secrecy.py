import pytest
from playwright.sync_api import expect

from tests.browser.one_phone import HOUSE_RULES, Phone

# Everything that the page shows or leaves behind. The clock's reading is no secret.
TRACES = """async () => ({
  dom: document.documentElement.outerHTML,
  stored: Object.entries(localStorage).sort().join().replace(/"lastPlayed":\\d+/, ""),
  elsewhere: [
    sessionStorage.length, document.cookie, await indexedDB.databases(), await caches.keys(),
    location.href, history.state, history.length, window.name,
  ],
})"""


def watch_a_round(phone, url, key_byte, house):
    """Returns what could be found at each step of a round whose seed is one byte repeated."""
    page = phone()
    page.add_init_script(f"crypto.getRandomValues = bytes => bytes.fill({key_byte})")
    requests = []
    page.on("request", lambda request: requests.append((request.url, request.post_data)))
    shake = Phone(page, url)
    shake.freeze()
    steps = []

    def note(screen):
        shake.at(screen)
        tree = page.locator("body").aria_snapshot()
        steps.append((screen, shake.dice(), page.evaluate(TRACES) | {"tree": tree}))

    def look():
        note("confirm")
        shake.go_on()
        note("shake")
        shake.go_on()
        note("shake")
        shake.wait()
        note("memorise")
        shake.go_on()

    shake.set_up(["Ann", "Bo"])
    shake.choose_rules(*house)
    shake.go_on()
    look()
    look()
    note("bidding")
    shake.tap(".pair > :first-child")
    shake.tap(".seats button")
    look()
    shake.tap(".fold")
    shake.bid(10, 6)
    shake.tap(".pair > .danger")
    note("bidding")
    shake.tap("dialog .danger")
    shake.skip_count()
    note("reveal")
    # The browser fetches its icons when it likes.
    return steps, {request for request in requests if "/icon" not in request[0]}


@pytest.mark.parametrize("house", [[], HOUSE_RULES])
def test_with_other_dice_nothing_differs_but_the_hand_on_show(phone, exported, house):
    first, requests = watch_a_round(phone, exported + "shake.html", 1, house)
    second, other_requests = watch_a_round(phone, exported + "shake.html", 2, house)
    assert requests == other_requests
    assert all(url.startswith(exported) and body is None for url, body in requests)
    for (screen, dice, traces), (_, other_dice, other_traces) in zip(first, second, strict=True):
        assert len(dice) == {"memorise": 5, "reveal": 10}.get(screen, 0)
        if dice:
            assert dice != other_dice
            assert "01" * 32 not in traces["dom"]
            assert traces["dom"].count("data-face") == len(dice)
            for shown in ("dom", "tree"):
                assert traces.pop(shown) != other_traces.pop(shown)
        assert traces == other_traces, screen


def test_a_run_of_taps_opens_nobodys_dice(phone, exported):
    shake = Phone(phone(hasty=True, animated=True), exported + "shake.html")

    def drum(then_at):
        for _ in range(6):
            shake.page.touchscreen.tap(300, 600)
            shake.wait(250)
        shake.at(then_at)
        assert shake.dice() == []
        shake.wait()

    shake.set_up(["Ann", "Bo"])
    shake.freeze()
    shake.wait()
    drum("confirm")
    drum("shake")
    shake.go_on()
    shake.wait()
    shake.at("memorise")
    shake.wait()
    drum("confirm")
    shake.open_hand()
    shake.wait()
    drum("bidding")
    shake.tap(".fold")
    shake.bid(1, 1)
    shake.wait()
    drum("bidding")
    expect(shake.page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize(
    "leave",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))",
        "dispatchEvent(new Event('blur'))",
    ],
)
def test_dice_hide_at_once_in_the_background(shake, leave):
    shake.set_up(["Ann", "Bo"])
    shake.go_on()
    hand = shake.open_hand()
    shake.freeze()
    count = f"async () => {{ await {leave}; return document.querySelectorAll('.die').length }}"
    assert shake.page.evaluate(count) == 0
    assert shake.look() == hand
    shake.look()
    expect(shake.page.get_by_text("Looked again: Ann")).to_be_visible()


def test_going_back_changing_mode_and_reloading_open_nothing(shake, exported):
    page = shake.page
    shake.set_up(["Ann", "Bo", "Cy"])
    shake.go_on()
    shake.open_hand()
    page.get_by_role("button", name="Quick roll").tap()
    page.get_by_role("button", name="Liar’s dice").tap()
    shake.open_hand()
    page.goto(exported + "wheel.html")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Pass to Ann")
    hands = [shake.look() for _ in range(3)]
    page.reload()
    expect(page.locator(".status")).to_contain_text("Round 1")
    assert [shake.look() for _ in range(3)] != hands
