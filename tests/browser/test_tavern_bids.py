"""The bid picker: two taps to any likely bid, and bids prepared before one's turn."""

from random import Random

import pytest
from playwright.sync_api import expect

from bluffhouse.rules import Bid, new_game
from tests.browser.checks import assert_accessible, assert_big_targets, assert_fits
from tests.browser.tavern_player import press
from tests.browser.tavern_stills import moves_heard, under_way
from tests.browser.web_scripts import run_script
from tests.rules.playouts import draw_setup, play

BAR = {"zhai": True, "combos": True, "rounds": 3}


@pytest.mark.parametrize(
    ("game", "players", "options", "standing", "words", "bid"),
    [
        ("sifter", 4, {}, None, "7 fours", {"count": 7, "face": 4}),
        ("sifter", 8, {}, (2, 2), "13 sixes", {"count": 13, "face": 6}),
        ("dudo", 4, {}, (7, 5), "4 ones", {"count": 4, "face": 1}),
        ("liars-dice", 4, BAR, (9, 4), "6 twos zhai", {"count": 6, "face": 2, "zhai": True}),
    ],
)
def test_a_likely_bid_takes_two_taps(server, phone, game, players, options, standing, words, bid):
    page = phone(320, 568)
    still = under_way(server, page, game, players, me=int(bool(standing)), **options)
    if standing:
        still.move(0, "bid", count=standing[0], face=standing[1])
    expect(page.locator("[data-action=bid]")).to_be_enabled()
    assert_big_targets(page)
    press(page, str(bid["face"]))
    press(page, f"Bid {words}")
    still.until(lambda: moves_heard(still))
    assert moves_heard(still) == [{"do": "bid", **bid}]


def test_any_other_bid_is_in_the_list_and_the_keys_reach_zhai(server, phone):
    page = phone()
    still = under_way(server, page, "liars-dice", 4, me=0, **BAR)
    page.get_by_label("Choose another count").select_option(label="19 twos")
    expect(page.locator("[data-action=bid]")).to_have_accessible_name("Bid 19 twos")
    assert_accessible(page)
    assert_fits(page)
    page.locator(".prompt").focus()
    page.keyboard.type("3z+b")
    still.until(lambda: moves_heard(still))
    assert moves_heard(still) == [{"do": "bid", "count": 6, "face": 3, "zhai": True}]


def test_a_prepared_bid_waits_for_its_turn_and_never_becomes_another(server, phone):
    page = phone()
    still = under_way(server, page, "sifter", 3, me=2)
    press(page, "5")
    press(page, "Prepare 4 fives")
    still.move(0, "bid", count=2, face=2)
    still.move(1, "bid", count=4, face=3)
    expect(page.locator("[data-action=bid]")).to_have_accessible_name("Bid 4 fives")
    assert moves_heard(still) == []
    press(page, "Bid 4 fives")

    press(page, "Prepare 6 fives")
    still.move(0, "bid", count=6, face=2)
    still.move(1, "bid", count=6, face=6)
    expect(page.locator("[data-asked]")).to_have_text("Your bid of 6 fives has been overtaken.")
    expect(page.locator("[data-action=bid]")).to_be_disabled()
    page.keyboard.type("b+b")
    still.until(lambda: len(moves_heard(still)) == 2)
    assert [(bid["count"], bid["face"]) for bid in moves_heard(still)] == [(4, 5), (7, 5)]


def positions(rng):
    """Turns of random games with dice: what a page is told before one, and the bids then open."""
    name, players, options = draw_setup(rng, rng.choice(["sifter", "liars-dice", "dudo"]))
    game = new_game(name, players, options)
    for move in play(rng, name, players, options).moves:
        if isinstance(move, Bid):
            seen = game.view(move.seat)
            view = {"game": name, "options": options, "offers": [], "twist": seen.twist}
            view |= {"strict": seen.strict, "hand_sizes": seen.hand_sizes}
            view["bid"] = seen.bids[-1] if seen.bids else None
            yield view, [[it.count, it.face, it.zhai] for it in seen.legal if isinstance(it, Bid)]
        game = game.apply(move)


def test_the_page_foresees_the_bids_that_python_opens_and_shows_the_likely_ones():
    rng = Random(1)
    turns = [turn for _ in range(80) for turn in positions(rng)]
    assert any(view["twist"] for view, _ in turns)
    answers = run_script("bids", [view for view, _ in turns])
    for (view, legal), answer in zip(turns, answers, strict=True):
        assert answer["open"] == legal
        assert all(bid in legal for bid in answer["likely"])
        for face, zhai in {(face, zhai) for _, face, zhai in legal}:
            least = min(bid for bid in legal if bid[1:] == [face, zhai])
            assert least in answer["likely"] or not view["bid"]
