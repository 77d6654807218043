"""A short evening in Firefox and in WebKit, at a phone's width, over plain http."""

import pytest

from tests.other_browsers.drivers import WIDTH, firefox, webkit
from tests.other_browsers.fence import fence
from tests.other_browsers.hand import Hand
from tests.serving import quickest_move

# Selenium's WebKit driver calls Selenium in a way that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module", params=[firefox, webkit])
def hand(request, server, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with fence(server.port) as proxy_port, request.param(proxy_port, home) as driver:
        assert driver.execute_script("return innerWidth") == WIDTH
        yield Hand(driver, server)


def action(name):
    return f"[data-action={name}][aria-disabled=false]"


@pytest.mark.parametrize(("game", "claim"), [("cards", "play"), ("sifter", "bid")])
def test_a_game_and_its_replay(server, hand, game, claim):
    # With no timer and no bot, only the page's own presses can move this game on.
    code, _ = server.create(game, pace="untimed", players=2, options={"health": 1})
    hand.open(f"/t/{code}")
    hand.type("form input:not([type=radio])", "Zoë")
    hand.press("form [type=submit]", until=".place bdi")
    bo = server.connect(code, server.join(code, "Bo"))
    hand.press(".primary.two-lines", until=".ballot")
    bo.move("vote", **{"for": "bomb"})
    hand.press(action("vote"), until="[data-phase=turn]")

    hand.see(".dock.mine")
    held = hand.read(".cards [data-card], .my-dice [data-face]", "matches('[data-card]')")
    assert held == [game == "cards"] * 5
    if game == "cards":
        hand.press(".dock.mine .cards button", until=action("play"))
    hand.press(action(claim), until=lambda: claim in bo.sync()["can"])
    assert bo.move(**quickest_move(bo.view | {"can": [claim]})) == "ack"
    hand.press(action("strong"), until=lambda: bo.sync()["phase"] != "turn")

    end = bo.until_view(phase="over")
    assert hand.see("#outcome") == [["You win!", "Bo wins!"][end["winner"]]]
    hand.until(lambda: "Checked: a fair deal" in hand.read(".over")[0])

    hand.open(f"/g/{end['record'].split('/')[-1]}")
    assert hand.see(".open-who b") == ["Zoë", "Bo"]
    for words in (f"Zoë {claim}s", f"Bo {claim}s", "Zoë challenges strongly"):
        hand.press(".stepper .primary", lambda words=words: words in hand.read(".caption h3")[0])
    hand.see(".coach-note .grade")


def test_a_round_of_dice_shake(hand):
    def go_on(to):
        (screen,) = hand.read("main", "dataset.screen")
        hand.press(f"[data-screen={screen}] .controls .primary", until=f"[data-screen={to}]")

    def dice():
        return hand.read("main .die:not([aria-hidden=true])", "dataset.face")

    hand.open("/shake")
    hand.press(".bar .switch [aria-pressed=false]", until="[data-screen=setup]")
    held = []
    for _ in range(2):
        go_on("confirm")
        assert dice() == []
        go_on("shake")
        go_on("memorise")
        held += dice()
    go_on("bidding")

    hand.press(".pair > .danger", until="dialog[open]")
    for choice in ("dialog .faces > :nth-child(6)", "dialog .seats > :first-child"):
        hand.press(choice, until=f"{choice}[aria-pressed=true]")
    count = int(hand.read("dialog .counts [aria-pressed=true]")[0])
    hand.press("dialog .danger", until="[data-screen=reveal]")
    found = held.count("6") + held.count("1")
    assert hand.see(".drinks") == [f"Player {2 if found >= count else 1} drinks"]
    assert (len(held), dice(), len(hand.read(".hands .counted"))) == (10, held, found)
