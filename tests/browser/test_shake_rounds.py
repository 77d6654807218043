import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bluffhouse.chance import Stream
from tests.browser.chromium import insecure
from tests.browser.one_phone import Phone


def test_a_quick_rolls_seed_gives_the_same_dice_on_the_command_line(shake):
    page = shake.page
    page.get_by_role("button", name="5", exact=True).tap()
    page.locator(".tray").tap()
    page.get_by_role("button", name="Seed").tap()
    _, *arguments = page.locator("code").inner_text().split()
    program = [sys.executable, "-m", "bluffhouse"]
    rolled = json.loads(subprocess.check_output([*program, *arguments, "--json"]))
    assert len(rolled["dice"]) == 5
    assert shake.dice() == rolled["dice"]
    expect(page.locator(".total strong")).to_have_text(str(rolled["total"]))


@pytest.mark.parametrize("wild", [True, False])
@pytest.mark.parametrize("players", [2, 8])
def test_a_whole_round_over_plain_http(phone, exported, players, wild):
    shake = Phone(phone(), insecure(exported) + "shake.html")
    page = shake.page
    assert not page.evaluate("isSecureContext")
    hands = shake.start([""] * players, wild)
    dice = [die for hand in hands for die in hand]
    face = max(range(2, 7), key=dice.count)
    found = dice.count(face) + wild * dice.count(1)
    # The last seat bids exactly what is there in wild games, and one more in strict ones.
    count = max(found, 1) if wild else found + 1
    loser = 1 if found >= count else players
    shake.challenge(count, face, bidder=players - 1)
    shake.skip_count()
    assert shake.dice() == dice
    expect(page.locator(".hands .counted")).to_have_count(found)
    expect(page.locator(".drinks")).to_have_text(f"Player {loser} drinks")

    shake.tap(".seed-button")
    stream = Stream(bytes.fromhex(page.locator("code").inner_text()), "deal/1")
    assert dice == [1 + stream.below(6) for _ in dice]
    shake.close_sheet()
    shake.tap(".lesser")
    expect(page.locator(".tally li").last).to_contain_text(f"Player {loser} 1")
    shake.close_sheet()

    shake.go_on()
    expect(page.locator(".status")).to_contain_text("Round 2")
    assert [shake.look() for _ in hands] != hands
    expect(page.locator("h1")).to_have_text(f"Player {loser} opens")


def test_the_tracker_offers_only_legal_raises_and_undoes(shake):
    page = shake.page
    shake.start(["<b>Ann</b>", "Bo"])
    shake.tap(".fold")
    open_faces = page.locator(".faces [aria-disabled=false]")
    expect(open_faces.first).to_have_accessible_name("Bid 1 one")
    page.get_by_role("button", name="3", exact=True).tap()
    page.get_by_role("button", name="Bid 3 fours").tap()
    expect(page.locator("h1")).to_have_text("Bo’s turn")
    expect(page.get_by_text("<b>Ann</b> says 3 fours", exact=True)).to_be_visible()
    expect(page.locator(".counts button").first).to_have_text("3")
    expect(open_faces.first).to_have_accessible_name("Bid 3 fives")
    shake.tap(".faces > :nth-child(2)")
    expect(page.locator("h1")).to_have_text("Bo’s turn")
    shake.bid(10, 5)
    expect(open_faces).to_have_count(1)
    open_faces.tap()
    expect(page.locator(".fold")).to_have_text("No bid is higher")
    for _ in range(2):
        page.get_by_role("button", name="Undo").tap()
    expect(page.locator("h1")).to_have_text("Bo’s turn")
    page.get_by_role("button", name="Challenge").tap()
    expect(page.locator(".claim")).to_have_text("Bo challenges <b>Ann</b>’s 3 fours")

    page.get_by_role("button", name="That wasn’t the last bid").tap()
    shake.tap(".seats button")
    page.get_by_role("dialog").get_by_role("button", name="4", exact=True).tap()
    shake.tap("dialog .danger")
    expect(page.locator("h1")).to_have_text("Bo said 4 fours")


def test_the_reveal_counts_die_by_die_before_it_names_the_loser(shake):
    dice = [die for hand in shake.start(["", ""]) for die in hand]
    face = max(range(1, 7), key=dice.count)
    found = sum(die in (1, face) for die in dice)
    shake.freeze()
    shake.challenge(1, face, bidder=0)
    for counted in range(found + 1):
        expect(shake.page.locator(".hands .counted")).to_have_count(counted)
        expect(shake.page.locator(".drinks, .loser, .seed-button")).to_have_count(0)
        shake.wait()
    expect(shake.page.locator(".drinks")).to_have_text("Player 2 drinks")


def test_a_round_by_keyboard_with_reduced_motion(phone, exported):
    page = phone(reduced_motion="reduce", has_touch=False)
    shake = Phone(page, exported + "shake.html")

    def press(name, key="Tab"):
        button = page.get_by_role("button", name=name, exact=name.isdigit()).last
        expect(button).to_be_attached()
        for _ in range(25):
            if button.evaluate("button => button === document.activeElement"):
                break
            page.keyboard.press(key)
        expect(button).to_be_focused()
        shake.wait()
        page.keyboard.press("Enter")

    press("Liar’s dice", "Shift+Tab")
    press("Start round 1")
    for _ in range(2):
        press("nobody is looking")
        press("Shake the cup")
        assert page.evaluate("document.getAnimations().length") == 0
        shake.wait()
        shake.at("memorise")
        expect(page.locator("h1")).to_be_focused()
        press("Hide and")
    for name in ["Bid tracker", "2", "Bid 2 ones", "Challenge"]:
        press(name)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Challenge")).to_be_focused()
    press("Challenge")
    shake.freeze()
    press("Lift every cup")
    expect(page.get_by_role("status")).to_contain_text("drinks")
    press("Next round")
    shake.at("confirm")


def test_the_tally_survives_a_reload_another_tab_and_a_change_of_players(shake):
    page = shake.page
    shake.start(["Ann", "Bo", "Cy"], wild=False)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("h1")).to_have_text("Pass to Ann")
    shake.challenge(15, 6, bidder=2)
    other.get_by_role("button", name="Menu").tap()
    other.get_by_role("button", name="Tally").tap()
    expect(other.locator(".tally li").last).to_contain_text("Cy 1")
    other.close()

    page.reload()
    expect(page.locator(".status")).to_contain_text("Round 2")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="change players").tap()
    page.get_by_role("button", name="Drop it").tap()
    expect(page.get_by_role("button", name="Strict")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Remove Ann").tap()
    page.get_by_role("button", name="Tally").tap()
    expect(page.locator(".tally li")).to_contain_text(["Bo 0", "Cy 1"])
    page.get_by_role("button", name="Clear the tally").tap()
    expect(page.get_by_role("button", name="Start round 1")).to_be_visible()
    for _ in range(2):
        page.get_by_role("button", name="Undo").tap()
    page.get_by_role("button", name="Tally").tap()
    expect(page.locator(".tally li")).to_contain_text(["Ann 0", "Bo 0", "Cy 1"])


def test_players_keep_their_numbers_when_one_leaves(shake):
    page = shake.page
    shake.set_up(["", "", ""])
    page.get_by_role("button", name="Remove Player 2").tap()
    shake.tap(".add")
    expect(page.locator(".players .token")).to_have_text(["1", "3", "4"])
    shake.go_on()
    page.reload()
    shake.look()
    expect(page.locator("h1")).to_have_text("Pass to Player 3")


# What is left of each name once the letters that its box cuts off are taken away.
LEGIBLE = """names => names.map(name => {
  const walker = document.createTreeWalker(name, NodeFilter.SHOW_TEXT), letter = new Range();
  let legible = "";
  while (walker.nextNode()) {
    const text = walker.currentNode, box = text.parentElement;
    const edge = box.getBoundingClientRect().right - (box.scrollWidth > box.clientWidth ? 10 : -1);
    for (let at = 0; at < text.length; at++) {
      letter.setStart(text, at), letter.setEnd(text, at + 1);
      if (letter.getBoundingClientRect().right <= edge) legible += text.data[at];
    }
  }
  return legible;
})"""


def test_names_that_are_cut_still_differ(phone, exported):
    shake = Phone(phone(320, 568, locale="es"), exported + "shake.html")
    shake.start(["María Fernanda R", "", "María Fernanda G", ""])
    shake.tap(".pair > .danger")
    asked = shake.page.locator(".name").evaluate_all(LEGIBLE)
    shake.tap("dialog .seats button")
    shake.tap("dialog .danger")
    shake.at("reveal")
    for names in (asked, shake.page.locator(".name").evaluate_all(LEGIBLE)):
        assert [name[0] + name[-1] for name in names] == ["MR", "J2", "MG", "J4"]


def test_a_round_waits_while_the_table_visits_a_wheel_with_no_signal(phone, exported):
    page = phone(expected_errors=["Failed to load resource"])
    shake = Phone(page, insecure(exported) + "shake.html")
    hands = shake.start(["Ann", "Bo"])
    page.context.set_offline(True)
    for go_back in (page.go_back, page.get_by_role("link", name="To Dice Shake").tap):
        page.get_by_role("button", name="Menu").tap()
        page.get_by_role("link", name="Punishment wheel").tap()
        expect(page.locator("h1")).to_have_text("Punishment wheel")
        go_back()
        shake.at("bidding")

    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Language").select_option("es")
    expect(page.get_by_role("alert")).to_contain_text("Español could not be downloaded")
    shake.close_sheet()
    expect(page.get_by_label("Language")).to_have_value("en")
    shake.close_sheet()

    shake.tap(".pair > :first-child")
    shake.tap(".seats button")
    assert shake.open_hand() == hands[-1]
    page.go_back()
    shake.at("wheel")
    page.go_forward()
    shake.at("confirm")
