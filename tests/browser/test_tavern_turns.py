"""What a turn and a showdown look, sound and feel like, on a table whose clock stands still."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.tavern_player import hand, open_actions, press, stop_the_clock, until
from tests.browser.tavern_stills import dealt, moves_heard

COUNT_SOUNDS = """
  window.sounds = 0;
  window.buzzes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { sounds++; start.call(this, when) };
  navigator.vibrate = () => buzzes++;
"""

# Each different thing that the page says, with whether the wheel had stopped by then.
NOTE_WORDS = """() => {
  window.said = new Map();
  new MutationObserver(() => {
    const labels = [...document.querySelectorAll(".health, .avatar")]
      .map(each => each.ariaLabel ?? each.classList.value);
    const stopped = !!document.querySelector("[data-step=landed]");
    said.set(document.body.textContent + labels, stopped);
  }).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
}"""

UNDER_THE_POINTER = """() => {
  const {x, y, width} = document.querySelector(".wheel").getBoundingClientRect();
  const found = document.elementsFromPoint(x + width * 0.47, y + width * 0.15);
  return found.find(each => each.matches(".wheel-disc > g > path")).getAttribute("fill");
}"""


def boxes(page):
    both = page.locator("[data-action=strong], [data-action=challenge]")
    return [button.bounding_box() for button in both.all()]


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_the_two_challenges_never_move_and_a_late_strong_tap_does_nothing(server, phone, game):
    page = phone(animated=True)
    still = dealt(server, page, game)
    waiting = boxes(page)
    still.claim()
    expect(page.locator("[data-action=strong]")).to_be_enabled()
    assert boxes(page) == waiting
    still.wait(3000)
    expect(page.locator("[data-action=strong]")).to_be_disabled()
    assert boxes(page) == waiting

    page.locator("[data-action=strong]").tap(force=True)
    press(page, "Challenge")
    expect(page.locator(".showdown")).to_be_visible()
    assert moves_heard(still) == [{"do": "challenge", "strong": False}]


def test_the_focus_follows_the_game(server, phone):
    page = phone()
    still = dealt(server, page, "sifter", options={"health": 1})
    expect(page.locator(".prompt")).to_be_focused()
    still.play_out()
    expect(page.locator("#outcome")).to_be_focused()


def test_the_last_with_cards_is_told_that_the_table_challenges(server, phone):
    page = phone()
    still = dealt(server, page, "cards", me=0)
    for count in (3, 1, 2):
        still.claim(count)
    expect(page.locator(".prompt")).to_have_text("Only Mina has cards left, and must challenge!")
    expect(page.locator(".idle")).to_contain_text("Out of cards")
    assert_accessible(page)


def test_an_early_normal_challenge_is_shown_as_held(server, phone):
    page = phone()
    still = dealt(server, page, "cards")
    still.claim()
    press(page, "Challenge")
    expect(page.locator(".prompt")).to_have_text("Your challenge is coming…")
    assert open_actions(page) == []


def test_cards_are_picked_up_to_the_most_allowed(server, phone):
    page = phone()
    still = dealt(server, page, "cards")
    cards = hand(page)
    still.claim()
    press(page, "No challenge")
    expect(page.locator(".prompt")).to_contain_text("Your turn: play cards as")
    page.keyboard.type("12345")
    page.keyboard.type("4p")
    expect(page.locator(".prompt")).to_have_text("Ann’s turn")
    assert moves_heard(still) == [{"do": "pass"}, {"do": "play", "cards": [cards[2], cards[4]]}]


def test_only_bids_that_the_view_allows_can_be_made(server, phone):
    page = phone()
    still = dealt(server, page, "sifter")
    still.move(0, "bid", count=9, face=4)
    bid = page.locator("[data-action=bid]")
    for keys, offered in (
        ("", "10 fours"),
        ("-+", "10 fours"),
        ("5", "9 fives"),
        ("++", "10 five"),
    ):
        page.keyboard.type(keys)
        expect(bid).to_contain_text(f"Bid {offered}")
    page.keyboard.type("b")
    still.until(lambda: moves_heard(still))
    assert moves_heard(still) == [{"do": "bid", "count": 10, "face": 5}]


def test_a_screen_reader_hears_bids_and_turns_and_a_hand_only_on_request(server, phone):
    page = phone()
    still = dealt(server, page, "sifter")
    news = page.locator("[data-news]")
    expect(news).to_have_text("Wheel: 2 balloons, 4 bombs. Ann’s turn")
    still.move(0, "bid", count=3, face=5)
    expect(news).to_have_text("Your turn. Ann bids 3 fives. Raise or challenge?")
    expect(page.locator("[role=status] [role=timer], [aria-live] [role=timer]")).to_have_count(0)
    expect(page.locator(".my-dice")).to_have_attribute("aria-hidden", "true")
    expect(page.locator("[data-asked]")).to_be_empty()

    page.get_by_role("button", name="Read my hand").press("Enter")
    expect(page.locator("[data-asked]")).to_have_text(re.compile(r"\D+".join(map(str, hand(page)))))


def test_the_odds_hint_is_optional_and_the_servers(server, phone):
    page = phone()
    still = dealt(server, page, "sifter")
    still.move(0, "bid", count=5, face=1)
    expect(page.locator(".prompt")).to_have_text("Ann bids 5 ones. Raise or challenge?")
    press(page, "Menu")
    page.get_by_label("Show the odds on my turn").tap()
    still.until(lambda: any(frame.get("hint") for frame in still.heard))
    still.send(still.view() | {"hint": 0.42})
    expect(page.locator(".prompt small")).to_contain_text("true 42% of the time")


def test_a_covered_hand_is_not_on_the_page(server, phone):
    page = phone()
    dealt(server, page, "cards")
    press(page, "Cover my hand")
    expect(page.locator("[data-card], .cards .true")).to_have_count(0)
    expect(page.get_by_role("button", name="Card 5")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_tells_the_result_before_the_wheel_stops_on_it(server, phone, motion):
    page = phone(reduced_motion=motion, animated=True)
    still = dealt(server, page, "sifter", options={"health": 1})
    still.claim()
    still.challenge()
    expect(page.locator(".showdown")).to_be_visible()
    page.evaluate(NOTE_WORDS)
    still.wait()
    expect(page.locator("[data-step=landed]")).to_be_visible()

    said = dict(page.evaluate("[...said]"))
    result = re.compile("(is|are) out|Bomb!|Balloon!|Health 0|avatar out")
    assert {bool(result.search(words)) for words in said} == {False, True}
    assert all(stopped for words, stopped in said.items() if result.search(words))
    fill = "#d6453a" if still.view()["last_round"]["spin"] == "bomb" else "var(--balloon)"
    still.until(lambda: page.evaluate(UNDER_THE_POINTER) == fill)
    if motion == "reduce":
        assert page.evaluate("document.getAnimations().length") == 0


def test_the_dice_that_count_are_marked_one_by_one(server, phone):
    page = phone()
    page.clock.install()
    still = dealt(server, page, "sifter")
    still.claim()
    stop_the_clock(page)
    still.challenge()
    expect(page.locator(".showdown")).to_be_visible()
    counts = []
    for _ in until(page.locator("[data-step=verdict]").count):
        counts.append(page.locator(".all-dice .counted").count())
        page.clock.run_for(80)
    assert list(dict.fromkeys(counts)) == list(range(still.view()["last_round"]["found"] + 1))


def test_one_mute_stops_both_sound_and_vibration(server, phone):
    page = phone()
    page.add_init_script(COUNT_SOUNDS)
    still = dealt(server, page, "sifter")
    page.locator(".felt").tap(force=True)
    still.claim()
    still.until(lambda: page.evaluate("sounds && buzzes"))

    press(page, "Mute sound and vibration")
    before = page.evaluate("[sounds, buzzes]")
    still.challenge()
    expect(page.locator("[data-step=count], [data-step=verdict]")).to_be_visible()
    assert page.evaluate("[sounds, buzzes]") == before


@pytest.mark.parametrize(("game", "tip"), [("cards", "Smell a lie?"), ("sifter", "Too high?")])
def test_the_guide_follows_the_first_round_and_then_goes(server, phone, game, tip):
    page = phone()
    still = dealt(server, page, game, pace="untimed")
    still.guide()
    guide = page.locator(".guide")
    # A bluff, in both games: the guide would stay on until it had shown one.
    still.claim(3 if game == "cards" else 9)
    expect(guide).to_contain_text(tip)
    still.moment = 0.1
    press(page, "Challenge")
    expect(guide).to_contain_text("the challenger does")
    still.wait()
    expect(guide).to_contain_text("The loser spins")
    still.wait()
    expect(guide).to_contain_text("That is the whole game")
    still.vote()
    expect(guide).to_have_count(0)
