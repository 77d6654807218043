"""Zhai, combos and spot on in Dice Shake, and the quick roll that stays covered."""

import itertools

import pytest
from playwright.sync_api import expect

from bluffhouse.chance import Stream
from tests.browser.one_phone import COMBOS_KEY

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture
def loaded(shake):
    """Its first round deals a straight and then five dice that count toward fours."""
    shake.load_dice()
    return shake


def test_zhai_and_strict_shut_each_other_out_and_the_choice_is_kept(shake):
    page = shake.page
    shake.set_up(["", ""], wild=False)
    expect(page.get_by_role("switch")).to_have_count(0)
    shake.choose_rules("zhai", "combos")
    expect(page.locator(".controls > .note")).to_have_text("House rules: Combos.")
    page.get_by_role("button", name="Wild").tap()
    shake.choose_rules("zhai")
    shake.tap(".controls .switch button")
    page.reload()
    expect(page.get_by_role("button", name="Strict")).to_be_disabled()
    expect(page.get_by_role("button", name="Wild")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".controls > .note")).to_have_text("House rules: Zhai and Combos.")


def test_the_tracker_follows_zhai_in_two_taps_a_bid(shake):
    page = shake.page
    hands = shake.start(NAMES, house=["zhai"])
    shake.tap(".fold")
    advice = page.locator(".rule-line")
    expect(advice).to_have_text("Open with at least 4 ones, 5 zhai or 6 wild.")
    expect(page.get_by_role("button", name="5 wild")).to_have_count(0)
    for count, bid, then in [
        ("9 wild", "9 fours wild", "To switch to zhai, bid at least 6."),
        ("6 zhai", "6 twos zhai", "To make ones wild, bid at least 12."),
        ("6 zhai", "6 ones zhai", "To make ones wild, bid at least 12."),
        ("7 zhai", "7 threes zhai", "To make ones wild, bid at least 14."),
    ]:
        page.get_by_role("button", name=count, exact=True).tap()
        page.get_by_role("button", name=f"Bid {bid}").tap()
        expect(page.get_by_role("status")).to_contain_text(f"says {bid}.")
        expect(advice).to_have_text(then)
    shake.tap(".pair > .danger")
    shake.tap("dialog .danger")
    shake.skip_count()
    expect(advice).to_have_text("The bid is zhai, so ones do not count.")
    expect(page.locator(".hands .counted")).to_have_count(sum(hand.count(3) for hand in hands))


def test_the_reveal_counts_combos_and_says_why(loaded):
    page = loaded.page
    straight, five = loaded.start(NAMES[:2], house=["combos"])
    assert (len(set(straight)), set(five)) == (5, {1, 4})
    loaded.challenge(6, 4, bidder=0)
    loaded.skip_count()
    expect(page.locator(".worth")).to_have_text(["+0", "+6"])
    expect(page.locator(".hands .counted")).to_have_count(5)
    expect(page.locator(".rule-line")).to_contain_text(["add nothing", "add 6"])
    expect(page.get_by_role("status")).to_contain_text("6 fours. The bid holds!")


@pytest.mark.parametrize(
    ("off_by", "drinks", "losses"),
    [
        (0, "Everybody but Cy drinks", ["Cy 0", "Ann 1", "Bo 1"]),
        (-1, "Cy drinks", ["Ann 0", "Bo 0", "Cy 1"]),
    ],
)
def test_spot_on_settles_the_tally_and_who_opens(loaded, off_by, drinks, losses):
    page = loaded.page
    hands = loaded.start(NAMES[:3], house=["spot_on"])
    found = sum(die in (1, 4) for die in itertools.chain(*hands))
    loaded.challenge(found + off_by, 4, bidder=1, button=".call")
    loaded.skip_count()
    expect(page.locator(".drinks")).to_have_text(drinks)
    expect(page.locator(".loser")).to_have_count(sum(row.endswith("1") for row in losses))
    loaded.tap(".lesser")
    expect(page.locator(".tally li")).to_contain_text(losses)
    page.reload()
    for _ in hands:
        loaded.look()
    expect(page.locator("h1")).to_have_text("Cy opens")


def test_the_highest_bid_cannot_be_called_spot_on(shake):
    shake.start(NAMES[:2], house=["spot_on"])
    shake.tap(".fold")
    shake.bid(10, 6)
    shake.tap(".call")
    expect(shake.page.locator(".claim")).to_contain_text("must be challenged")
    expect(shake.page.get_by_role("button", name="Lift every cup")).to_be_disabled()


def test_a_covered_roll_is_only_peeked_at_until_its_cup_is_lifted(loaded):
    page = loaded.page
    rolled = [1 + Stream(bytes(COMBOS_KEY), "roll").below(6)]
    page.get_by_role("button", name="1", exact=True).tap()
    page.get_by_role("switch", name="Keep the cup down").tap()
    loaded.go_on()
    loaded.wait()
    page.evaluate("crypto.getRandomValues = () => { throw new Error('rolled again') }; 0")
    secrets = page.locator(".die, .total strong, .seed-button")
    for hide in (
        lambda: page.get_by_role("button", name="Cover").tap(),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: (page.get_by_role("button", name="Menu").tap(), loaded.close_sheet()),
    ):
        expect(page.get_by_role("status")).to_contain_text("still covered")
        expect(secrets).to_have_count(0)
        loaded.tap(".controls .switch button")
        loaded.tap(".tray-tap")
        assert loaded.dice() == rolled
        expect(page.locator(".seed-button")).to_have_count(0)
        hide()
    page.get_by_role("button", name="Lift the cup").tap()
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(secrets).to_have_count(3)
    assert loaded.dice() == rolled
