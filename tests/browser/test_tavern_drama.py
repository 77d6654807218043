"""The room and its drama: what the characters act, and when a result may show."""

from playwright.sync_api import expect

from tests.browser.tavern_player import press, stop_the_clock
from tests.browser.tavern_tour import SETTLE, fours, hold_at, seated

OVERLAPS = """() => {
  const parts = ".seat .plate, .bubble, .centre .claim, .centre .caption, .room .corner";
  const all = [...document.querySelectorAll(parts)].map(it => [it, it.getBoundingClientRect()]);
  return all.flatMap(([one, a], at) => all.slice(at + 1)
    .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2)
    .map(([other]) => [one, other].map(it => `${it.className}: ${it.textContent}`)));
}"""
COUNT_NOTES = """
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) };
"""


def test_no_name_or_claim_hides_another_at_a_full_table(server, phone):
    page = phone(reduced_motion="reduce")
    still = seated(server, page, "sifter", 8)
    for _ in range(8):
        still.claim(2)
    expect(page.locator(".bubble")).to_have_count(8)
    for width, height in ((360, 640), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        assert page.evaluate(OVERLAPS) == []


def test_a_last_die_and_its_knock_out_wait_for_their_moments(server, phone):
    page = phone(reduced_motion="reduce")
    still = seated(server, page, "dudo", 2, dice=1, rounds=12)
    expect(page.locator(".bar h1")).to_contain_text("Round 1 of 12")
    still.claim()
    still.moment = 0.1
    still.challenge()
    expect(page.locator(".party .fierce")).to_be_visible()
    expect(page.locator(".party .worried")).to_be_visible()
    one_die = page.locator(".party [aria-label='1 die left']")
    expect(one_die).to_have_count(2)
    hold_at(still, 0.7, "verdict")
    expect(one_die).to_have_count(1)
    expect(page.locator(".knock-out")).to_have_count(0)
    hold_at(still, 0.8, "verdict")
    assert page.locator(".knock-out").bounding_box() == page.locator("main").bounding_box()


def test_a_die_won_back_waits_for_the_verdict(server, phone):
    page = phone(reduced_motion="reduce")
    still = seated(server, page, "dudo", 3, calza=True)
    still.move(0, "bid", count=14, face=4)
    still.challenge()
    still.wait()
    still.move(0, "bid", count=1, face=2)
    still.move(1, "bid", count=fours(still), face=4)
    still.call("calza", 0)
    for moment, step, dice in ((0.1, "challenge", 4), (0.9, "verdict", 5)):
        hold_at(still, moment, step)
        expect(page.locator(".party .health").first).to_have_attribute(
            "aria-label", f"{dice} dice left"
        )


def test_a_drink_is_counted_only_from_the_verdict(server, phone):
    page = phone(reduced_motion="reduce")
    still = seated(server, page, "liars-dice", 2, rounds=2)
    still.claim()
    still.challenge()
    for moment, step, drinkers in ((0.1, "challenge", 0), (0.9, "verdict", 1)):
        hold_at(still, moment, step)
        expect(page.locator(".party [aria-label='1 round lost']")).to_have_count(drinkers)


def test_the_tv_plays_music_until_it_is_muted(server, phone):
    page = phone(1280, 720, reduced_motion="reduce")
    page.add_init_script(COUNT_NOTES)
    page.clock.install()
    seated(server, page, "dudo", 2, path="/tv")
    page.locator(".centre").click()
    stop_the_clock(page)

    def notes_in_two_seconds():
        before = page.evaluate("notes")
        page.clock.run_for(2000)
        return page.evaluate("notes") - before

    assert notes_in_two_seconds() > 0
    press(page, "Mute sound and vibration")
    assert notes_in_two_seconds() == 0
