"""Takes the README's pictures of the Tavern, from real games: `python -m scripts.screenshots`.

It needs ImageMagick, which brings each under 400 KB.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.shake_screenshots import IMAGES, side_by_side
from tests.browser.chromium import UNHURRIED, launch
from tests.browser.tavern_player import press, sit_down, until
from tests.serving import Server

GUESTS = {"Mina": "owl", "Otto": "bear", "Pip": "frog"}


class Party:
    """Ann plays on a phone in Chromium, and her three guests through sockets."""

    def __init__(self, browser: Browser, server: Any, game: str) -> None:
        self.code, _ = server.create(game, pace="relaxed")
        self.phone = browser.new_page(
            viewport={"width": 360, "height": 720}, has_touch=True, device_scale_factor=2
        )
        self.phone.add_init_script(UNHURRIED)
        self.phone.goto(f"{server.url}/t/{self.code}")
        self.phone.get_by_role("radio", name="Fox").tap()
        sit_down(self.phone, "Ann")
        self.guests = [
            server.connect(self.code, server.join(self.code, name, character=character))
            for name, character in GUESTS.items()
        ]

    def deal(self) -> None:
        press(self.phone, "Start the game")
        press(self.phone, "Bomb", exact=False)
        for guest in self.guests:
            guest.move("vote", **{"for": "balloon"})
        self.phone.locator("[data-phase=turn] .dock.mine").wait_for()

    def guests_move(self, *moves: dict[str, Any]) -> None:
        for guest, move in zip(self.guests, moves, strict=True):
            guest.until_view(lambda view: "challenge" in view["can"])
            guest.move(**move)
        self.phone.locator("[data-action=strong][aria-disabled=false]").wait_for()


def picture(page: Page) -> bytes:
    page.evaluate("document.activeElement.blur()")
    return page.screenshot(animations="disabled")


def card_game(browser: Browser, server: Any) -> list[bytes]:
    party = Party(browser, server, "cards")
    party.deal()
    party.phone.keyboard.type("1p")
    hands = [guest.sync()["hand"] for guest in party.guests]
    plays = zip(hands, (2, 1, 3), strict=True)
    party.guests_move(*({"do": "play", "cards": hand[:count]} for hand, count in plays))
    party.phone.keyboard.type("23")
    party.guests[0].ask("emote", emote="doubt")
    party.phone.locator(".bubble.talk").wait_for()
    turn = picture(party.phone)
    press(party.phone, "Challenge")
    party.phone.locator("[data-step=verdict]").wait_for()
    reveal = picture(party.phone)
    party.phone.close()
    return [turn, reveal]


def dice_game(browser: Browser, server: Any) -> list[bytes]:
    party = Party(browser, server, "sifter")
    tv = browser.new_page(viewport={"width": 1600, "height": 900})
    tv.add_init_script(UNHURRIED)
    tv.goto(f"{server.url}/t/{party.code}/tv")
    tv.locator(".code").click()
    party.deal()
    for name, character in (("Zoe", "cat"), ("Kai", "raccoon")):
        server.connect(party.code, server.join(party.code, name, character=character))
    party.phone.keyboard.type("3++b")
    bids = ((4, 5), (6, 2), (7, 4))
    party.guests_move(*({"do": "bid", "count": count, "face": face} for count, face in bids))
    turn = picture(party.phone)
    party.guests[0].ask("emote", emote="doubt")
    tv.locator(".bubble.talk").wait_for()
    (IMAGES / "tv.png").write_bytes(picture(tv))
    tv.close()
    press(party.phone, "Challenge")
    party.phone.locator("[data-step=spin]").wait_for()
    # Playwright's own waits grow too long to catch a moment.
    for _ in until(party.phone.locator("[data-step=landed]").count):
        party.phone.wait_for_timeout(20)
    return [turn, picture(party.phone)]


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data", "--public-url", "http://192.168.1.20:4747")
        try:
            browser = launch(playwright)
            shots = card_game(browser, server) + dice_game(browser, server)
            side_by_side(browser, shots, len(shots), IMAGES / "phones.png")
        finally:
            server.close()
    for path in (IMAGES / "phones.png", IMAGES / "tv.png"):
        subprocess.run(["mogrify", "-resize", "1400", "-colors", "256", "-strip", path], check=True)


if __name__ == "__main__":
    main()
