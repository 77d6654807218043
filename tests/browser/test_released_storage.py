"""What a released version's pages stored in a browser still means the same to today's."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

RELEASES = sorted(Path(__file__).parents[1].glob("released/*/browser.json"))
STORED_AT = "1798200000000"


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def returning(request, server, phone):
    """A browser with that storage, the table that it has a ticket for, and the table's socket."""
    code, creator = server.create(pace="untimed", players=2)
    table, page = server.connect(code, creator), phone()
    page.goto(f"{server.url}/rules")
    text = request.param.read_text().replace(STORED_AT, str(page.evaluate("Date.now()")))
    stored = json.loads(text.replace("CODE", code).replace("COMMITMENT", table.view["commitment"]))
    page.evaluate(
        "all => { for (const key in all) localStorage[key] = JSON.stringify(all[key]) }", stored
    )
    server.join(code, "Bo", token=stored["bluffhouse.tables"][code]["token"])
    return page, code, table


def press(control):
    control.evaluate("it => it.click()")


def test_the_tavern_remembers_its_player_their_seat_and_their_salt(server, returning):
    page, code, table = returning
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator(".ways .primary.two-lines")).to_contain_text("Cubilete")
    expect(page.locator(".fairness.danger")).to_be_visible()
    press(page.get_by_role("button", name=code))
    expect(page.locator(".bar [aria-pressed=true]")).to_be_visible()
    press(page.locator(".bar .button").first)
    expect(page.get_by_label("probabilidad")).to_be_checked()
    expect(page.get_by_label("teclado")).not_to_be_checked()
    page.wait_for_function("() => !localStorage['bluffhouse.pledges'].includes('For\":null')")
    table.ask("start")
    assert table.until_view(phase="vote")["salts"] == ["00112233445566778899aabbccddeeff"]

    page.goto(f"{server.url}/t/{server.create()[0]}")
    expect(page.locator("form .field")).to_have_value("Zoë")
    expect(page.get_by_role("radio", name="Jabalí")).to_be_checked()


def test_dice_shake_and_the_wheels_remember_their_settings_tally_and_dares(server, returning):
    page, *_ = returning
    page.goto(f"{server.url}/shake")
    expect(page.get_by_role("button", name="5", pressed=True)).to_be_visible()
    press(page.locator(".bar .switch button").last)
    names = page.locator(".players input")
    for seat, name in enumerate(["Mina", "", "Otto"]):
        expect(names.nth(seat)).to_have_value(name)
    press(page.locator(".lesser").first)
    expect(page.locator(".tally strong")).to_have_text(["0", "4", "7"])

    page.goto(f"{server.url}/wheel")
    expect(page.locator(".slice-name").last).to_have_text("Juggle")
