"""Takes the README's pictures of the Tavern, from posed games: `python -m scripts.screenshots`.

It needs ImageMagick, which makes them small.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.shake_screenshots import IMAGES, side_by_side
from tests.browser.chromium import UNHURRIED, launch
from tests.browser.tavern_tour import SETTLE, hold_at, seated
from tests.serving import Server

# Round the table, from whoever opens.
BIDS = [(9, 3), (10, 5), (11, 2), (11, 6), (12, 3), (13, 5), (14, 4)]


def screen(browser: Browser, width: int, height: int, scale: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.add_init_script(UNHURRIED)
    return page


def picture(page: Page, of: str) -> bytes:
    page.locator(of).first.wait_for()
    page.wait_for_load_state("networkidle")
    page.evaluate(SETTLE)
    page.evaluate("document.activeElement.blur()")
    return page.screenshot()


def finish_round(still: Any) -> None:
    still.challenge()
    while still.view()["phase"] == "showdown":
        still.wait()
    for seat in still.view()["to_move"]:
        still.move(seat, "vote", **{"for": "bomb" if seat % 2 else "balloon"})


def card_game(server: Any, page: Page) -> list[bytes]:
    still = seated(server, page, "cards", 4)
    for count in (1, 2, 1, 3):
        still.claim(count)
    page.locator(".cards button").nth(2).click()
    still.send({"type": "emote", "person": still.view()["seats"][1], "emote": "doubt"})
    turn = picture(page, ".bubble.talk")
    page.locator(".bubble.talk").wait_for(state="detached")
    still.challenge()
    hold_at(still, 0.95, "verdict")
    return [turn, picture(page, ".upshot")]


def full_table(server: Any, page: Page, path: str = "") -> Any:
    """Eight at Sifter Mode, some of them already hurt, with Ann to answer a bid."""
    still = seated(server, page, "sifter", 8, path=path, rounds=12)
    for claims in (3, 4):
        for _ in range(claims):
            still.claim()
        finish_round(still)
    while still.view()["to_move"] != [1]:
        still.claim()
    for seat, (count, face) in enumerate(BIDS, 1):
        still.move(seat, "bid", count=count, face=face)
    return still


def dice_game(server: Any, page: Page) -> list[bytes]:
    still = full_table(server, page)
    turn = picture(page, ".seat.near.to-move")
    still.move(0, "challenge", strong=False)
    still.wait()
    hold_at(still, 0.65, "landed")
    return [turn, picture(page, ".landing")]


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data", "--public-url", "http://192.168.1.20:4747")
        try:
            browser = launch(playwright)
            phone, tv = screen(browser, 360, 720, 2), screen(browser, 1600, 900, 1)
            shots = card_game(server, phone) + dice_game(server, phone)
            full_table(server, tv, "/tv")
            tv.locator(".centre").click()
            (IMAGES / "tv.png").write_bytes(picture(tv, ".seat.near.to-move"))
            side_by_side(browser, shots, len(shots), IMAGES / "phones.png")
        finally:
            server.close()
    for path in (IMAGES / "phones.png", IMAGES / "tv.png"):
        subprocess.run(["mogrify", "-resize", "1400", "-colors", "256", "-strip", path], check=True)


if __name__ == "__main__":
    main()
