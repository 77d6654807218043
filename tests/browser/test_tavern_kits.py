"""Every kind of round and penalty: on the table, in the replay, and under the fairness check."""

import copy
import json
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from bluffhouse.chance import Dealer, commitment, game_key
from bluffhouse.rules import Deal, new_game
from tests.browser.checks import assert_accessible, assert_big_targets
from tests.browser.tavern_player import press
from tests.browser.tavern_stills import moves_heard, under_way
from tests.browser.web_scripts import run_script
from tests.rules.playouts import draw_setup
from tests.samples import cases


def random_record(rng):
    name, players, options = draw_setup(rng)
    seed = rng.randbytes(32)
    game, dealer, moves = new_game(name, players, options), Dealer(game_key(seed, [])), []
    while not game.over and len(moves) < 150:
        if game.to_move:
            legal = [move for seat in range(players) for move in game.legal_moves(seat)]
            kind = rng.choice([*dict.fromkeys(map(type, legal))])
            moves.append(rng.choice([move for move in legal if type(move) is kind][:12]))
        else:
            moves.append(dealer.move(game))
        game = game.apply(moves[-1])
    record = {"game": name, "players": players, "options": options, "moves": moves}
    fair = {"seed": seed.hex(), "commitment": commitment(seed)}
    return json.loads(msgspec.json.encode(record | {"fair": fair}))


def examined(records):
    return run_script("examine", records)


def test_the_check_passes_any_fair_game_and_fails_a_change_to_any_move_of_chance():
    rng = Random(1)
    records = [random_record(rng) for _ in range(600)] + cases("fair-house-games")
    forged, kinds = copy.deepcopy(records), []
    for record in forged:
        move = rng.choice([move for move in record["moves"] if "seat" not in move])
        kinds.append(move["do"])
        match move:
            case {"hands": hands}:
                next(filter(None, hands)).pop()
            case {"lands": lands}:
                move["lands"] = "bomb" if lands == "balloon" else "balloon"
            case {"out": out}:
                move["out"] = not out
    findings = examined(records + forged)
    assert findings[: len(records)] == [None] * len(records)
    assert [finding["kind"] for finding in findings[len(records) :]] == kinds
    assert set(kinds) == {"deal", "spin", "sip"}


def test_the_check_does_not_judge_what_it_does_not_know():
    record = random_record(Random(1))
    news = [{"game": "poker"}, {"options": {"jokers": True}}, {"players": 9}, {"format": 2}]
    moves = [{"do": "swap"}, {"do": "call", "kind": "x"}, {"do": "pass", "twice": True}]
    news += [{"moves": [move, *record["moves"]]} for move in moves]
    assert examined([record | new for new in news]) == ["unknown"] * len(news)


def after_a_bid(server, page, game, me, **options):
    """Ann has opened, at a table of three."""
    still = under_way(server, page, game, 3, me, **options)
    dice = [die for hand in still.table.stage.game.round.hands for die in hand]
    still.move(0, "bid", count=dice.count(1) + dice.count(4), face=4)
    return still


def test_a_call_out_of_turn_ends_a_round_with_no_loser(server, phone):
    still = after_a_bid(server, phone(), "dudo", me=2, calza=True)
    still.moment = 0.95
    expect(still.page.locator("[data-action=challenge]")).to_be_disabled()
    assert_accessible(still.page)
    press(still.page, "Calza")
    expect(still.page.locator(".upshot")).to_have_text("Nobody loses.")
    assert moves_heard(still) == [{"do": "call", "kind": "calza"}]


def test_each_of_several_losers_sips_and_no_result_shows_early(server, phone):
    still = after_a_bid(server, phone(), "sifter", me=1, roulette=True, spot_on=True)
    still.moment = 0.95
    press(still.page, "Spot on")
    expect(still.page.locator(".upshot")).to_have_text("Otto and Ann lose.")
    still.moment = 0.1
    for name in ("Otto", "Ann"):
        still.wait()
        expect(still.page.locator(".loser p")).to_have_text(f"{name} sips from a cup.")
        expect(still.page.get_by_role("img", name="6 cups left")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "options", "upshot", "standing"),
    [
        ("dudo", {}, "You lose a die.", "4 dice left"),
        ("liars-dice", {}, "You drink.", "1 round lost"),
        ("sifter", {"roulette": True}, "You sip from a cup.", "5 cups left"),
    ],
)
def test_a_penalty_is_told_checked_and_replayed(server, phone, game, options, upshot, standing):
    page = phone(expected_errors=["404"])
    still = after_a_bid(server, page, game, me=1, rounds=1, **options)
    still.moment = 0.95
    press(page, "Challenge")
    expect(page.locator(".upshot")).to_have_text(upshot)
    still.play_out()
    expect(page.locator(".fairness")).to_have_text("Checked: a fair deal")
    page.route("**/review", lambda route: route.fulfill(status=404))
    page.goto(f"{server.url}/g/{next(iter(still.records))}?move=99")
    expect(page.get_by_role("img", name=standing)).to_be_visible()


def test_a_reveal_shows_what_a_combo_adds_and_that_zhai_left_the_ones_out(server, phone):
    page = phone()
    still = under_way(server, page, "liars-dice", 2, me=1, zhai=True, combos=True, rounds=3)
    deal = Deal(((4, 4, 4, 4, 4), (1, 2, 3, 4, 6)))
    still.table = still.table.with_stage(game=still.table.settings.new_game().apply(deal))
    still.move(0, "bid", count=7, face=4, zhai=True)
    expect(page.locator(".my-dice .worth")).to_have_text("+0")
    still.moment = 0.95
    press(page, "Challenge")
    expect(page.locator(".all-dice .worth")).to_have_text(["+7", "+0"])
    expect(page.locator(".all-dice .die.counted")).to_have_count(5)
    expect(page.locator(".idle-ones")).to_have_text("Ones are not wild.")


def test_the_setup_sheet_never_asks_for_options_that_clash(server, phone):
    page = phone()
    page.goto(server.url)
    press(page, "Sifter Mode", exact=False)
    press(page, "Take a seat")
    press(page, "Game setup", exact=False)
    page.get_by_text("House rules").tap()
    summary = page.locator(".lobby-actions .secondary")
    for role, name, words in [
        ("checkbox", "Six cups", "Sifter Mode · Standard · Six cups"),
        ("checkbox", "Wild ones", "Standard · Wild ones: off · Six cups"),
        ("checkbox", "Zhai bids", "Standard · Six cups · Zhai bids"),
        ("radio", "Bar dice", "Bar dice · Standard · 5 dice each · 12 rounds"),
        ("radio", "3", "Liar’s dice · Standard · 3 dice each · 12 rounds"),
    ]:
        page.get_by_role(role, name=name).last.tap()
        expect(summary).to_contain_text(words)
    assert_big_targets(page)
