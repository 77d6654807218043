"""The page's own check of a game, against servers that cheat in each way that it can catch."""

import json
from hashlib import sha256

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.chromium import insecure
from tests.browser.tavern_player import facing_a_bot, hand, press, stored
from tests.browser.tavern_stills import StillTable

OTHER_SEED = bytes(32)


def first(record, kind):
    return next(move for move in record["moves"] if move["do"] == kind)


def open_another_seed(record):
    record["fair"] |= {"seed": OTHER_SEED.hex(), "commitment": sha256(OTHER_SEED).hexdigest()}


def add_a_salt(record):
    record["fair"]["salts"].append("00" * 16)


def change_a_die(record):
    dice = first(record, "deal")["hands"][1]
    dice[0] = dice[0] % 6 + 1


def change_a_spin(record):
    spin = first(record, "spin")
    spin["lands"] = "bomb" if spin["lands"] == "balloon" else "balloon"


def change_my_vote(record):
    first(record, "vote")["for"] = "balloon"


def leave_out_the_game(record):
    record["moves"] = []


def seated(server, phone):
    still = StillTable(server, phone(), "sifter", players=2, options={"health": 1})
    still.me = 0
    still.join(0, 1)
    return still


def expect_alarm(page, words):
    alarm = page.get_by_role("dialog", name="This game failed its fairness check")
    expect(alarm.get_by_role("alert")).to_contain_text(words)


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (open_another_seed, "The seed is not the one"),
        (add_a_salt, "A salt was left out or changed"),
        (change_a_die, "The deal of round 1"),
        (change_a_spin, "The wheel of round 1"),
        (change_my_vote, "The wheel of round 1"),
        (leave_out_the_game, "The deal of round 1"),
        (dict.clear, "cannot be read"),
    ],
)
def test_a_doctored_record_raises_the_alarm(server, phone, tamper, words):
    still = seated(server, phone)

    def doctor(route):
        [record] = map(json.loads, still.records.values())
        tamper(record)
        route.fulfill(json=record)

    still.page.route("**/api/games/*", doctor)
    still.start()
    still.play_out()
    expect_alarm(still.page, words)


def test_a_hand_other_than_the_seeds_raises_the_alarm_even_after_a_reload(server, phone):
    still = seated(server, phone)
    still.start()
    view = still.view() | {"phase": "turn", "hand": [6] * 6}
    still.send(view)
    assert hand(still.page) == [6] * 6
    still.page.reload()
    expect(still.page.locator(".ballot")).to_be_visible()
    still.play_out()
    expect_alarm(still.page, "The deal of round 1")
    assert_accessible(still.page)
    press(still.page, "Close")
    expect(still.page.locator(".fairness.danger")).to_be_visible()


@pytest.mark.parametrize("cheat", ["seed", "salt"])
def test_cheating_once_the_salt_is_known_raises_the_alarm(server, phone, cheat):
    still = seated(server, phone)
    still.until(lambda: still.table.company.at(0).salt)
    cheats = {
        "seed": {"seed": OTHER_SEED},
        "salt": {"company": still.table.company.all_changed(salt=None)},
    }
    still.table = replace(still.table, due_at=0, **cheats[cheat]).with_stage(start_at=0)
    still.wait(0)
    still.play_out()
    expect_alarm(still.page, f"{'The' if cheat == 'seed' else 'A'} {cheat}")


def test_a_record_with_a_newer_rule_is_not_called_a_cheat(server, phone):
    still = seated(server, phone)

    def amend(route):
        [record] = map(json.loads, still.records.values())
        route.fulfill(json=record | {"options": {"jokers": True}})

    still.page.route("**/api/games/*", amend)
    still.start()
    still.play_out()
    press(still.page, "This page cannot check this game")
    expect(still.page.get_by_role("dialog")).to_contain_text("no sign of cheating")


def test_a_latecomer_is_told_that_less_is_proved(server, phone):
    still = StillTable(server, phone(), "cards", players=2, options={"health": 1})
    still.join(0, 1)
    still.start()
    still.me = 0
    still.play_out()
    press(still.page, "Checked, without your salt")
    expect(still.page.get_by_role("dialog")).to_contain_text("cannot vouch")


def test_a_game_left_half_way_is_checked_on_a_later_visit(server, phone):
    page = phone()
    code = facing_a_bot(server, page, "cards", pace="untimed")
    press(page, "Bomb", exact=False)
    hand(page)
    page.goto(insecure(server.url))
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".fairness")).to_have_count(0)

    assert server.connect(code, stored(page, "tables")[code]["token"]).ask("abandon") == "ack"
    page.reload()
    press(page, "Your last game · Checked: a fair deal")
    expect(page.get_by_role("dialog")).to_contain_text("Whoever runs the server can see the hands")
