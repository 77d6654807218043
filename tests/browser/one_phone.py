"""Driving Dice Shake and the wheels in any language, and a static host to serve an export."""

import contextlib
import functools
import threading
from collections.abc import Iterator, Sequence
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO

from playwright.sync_api import Page, expect

from bluffhouse.cli.commands import export

LONGEST_NAMES = ["W" * 16, "Maximiliano José", "欧阳" * 8, "M" * 16, "", "Zoë", "مريم", "W" * 16]
HOUSE_RULES = ["zhai", "combos", "spot_on"]
# Round 1 of this key deals a straight, and then a hand of ones and fours.
COMBOS_KEY = [0, 1, 240] + [0] * 29
# What it adds up to under combos, by the number of players.
WILD_FOURS = {3: 10, 5: 12, 8: 20}


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def send_head(self) -> BinaryIO | None:
        # Dates go by whole seconds, so a file that a test has just changed could seem unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()


@contextlib.contextmanager
def serving(root: Path, files: type[QuietFiles] = QuietFiles) -> Iterator[str]:
    handler = functools.partial(files, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextlib.contextmanager
def static_host(root: Path, files: type[QuietFiles] = QuietFiles) -> Iterator[str]:
    """Serves an export from `root / "pub/games"`, a sub-path, and gives its address."""
    export.command([str(root / "pub/games")], standalone_mode=False)
    with serving(root, files) as url:
        yield url + "pub/games/"


class Phone:
    """A page whose clock can be wound on, so that nobody waits for a cup to stop rattling."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        page.clock.install()
        page.goto(url)
        expect(page.locator("main")).to_be_visible()

    def at(self, screen: str) -> None:
        expect(self.page.locator("main")).to_have_attribute("data-screen", screen)

    def wait(self, ms: int = 1000) -> None:
        self.page.clock.fast_forward(ms)

    def freeze(self) -> None:
        """From now on time passes only in `wait`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 30)

    def tap(self, selector: str) -> None:
        """A deliberate tap, after a pause. Scripted, as that takes no frames on a busy machine."""
        target = self.page.locator(selector).last
        target.wait_for()
        self.wait()
        target.evaluate_all("([control]) => control.click()")

    def touch(self, selector: str) -> None:
        """A finger's tap, with no pause before it."""
        box = self.page.locator(selector).last.bounding_box()
        assert box, selector
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def go_on(self) -> None:
        self.tap(".controls .primary")

    def set_up(self, names: list[str], wild: bool = True) -> None:
        self.tap(".bar .switch button")
        for seat, name in enumerate(names):
            if seat >= 2:
                self.tap(".add")
            if name:
                self.page.locator("input").nth(seat).fill(name)
        if not wild:
            self.tap(".controls .switch button")

    def choose_rules(self, *house: str) -> None:
        self.tap(".more-rules")
        for name in house:
            self.tap(f".house-rule:nth-child({HOUSE_RULES.index(name) + 1}) .toggle")
        self.close_sheet()

    def load_dice(self) -> None:
        """From now on every key is `COMBOS_KEY`."""
        fill = f"bytes => (bytes.set({COMBOS_KEY}.slice(0, bytes.length)), bytes)"
        self.page.evaluate(f"crypto.getRandomValues = {fill}; 0")

    def dice(self) -> list[int]:
        dice = self.page.locator("main .die:not([aria-hidden=true])")
        return [int(face) for face in dice.evaluate_all("all => all.map(die => die.dataset.face)")]

    def open_hand(self) -> list[int]:
        self.at("confirm")
        self.go_on()
        self.go_on()
        self.wait()
        self.at("memorise")
        return self.dice()

    def look(self) -> list[int]:
        hand = self.open_hand()
        self.go_on()
        return hand

    def start(
        self, names: list[str], wild: bool = True, house: Sequence[str] = ()
    ) -> list[list[int]]:
        """Plays up to the bidding, and returns the hands."""
        self.set_up(names, wild)
        if house:
            self.choose_rules(*house)
        self.go_on()
        return [self.look() for _ in names]

    def bid(self, count: int, face: int, within: str = ".tracker", zhai: bool = False) -> None:
        counts = f"{within} .counts:nth-child({1 + zhai})"
        wanted = f"{counts} [value='{count}']"
        self.page.locator(counts).wait_for()
        for _ in range(8):
            if not self.page.locator(wanted).count():
                self.tap(f"{counts} .other")
        self.tap(wanted)
        self.tap(f"{within} .faces button:nth-child({face})")

    def challenge(self, count: int, face: int, bidder: int, button: str = ".danger") -> None:
        self.tap(f".pair > {button}")
        self.bid(count, face, "dialog")
        self.tap(f"dialog .seats button:nth-child({bidder + 1})")
        self.tap("dialog .danger")
        self.at("reveal")

    def skip_count(self) -> None:
        self.page.evaluate("document.querySelector('.afterwards > button')?.click()")
        expect(self.page.locator(".drinks")).to_be_visible()

    def close_sheet(self) -> None:
        self.tap(".sheet-head button")

    def tour(self, names: list[str]) -> Iterator[str]:
        """Visits every screen and sheet of the usual game, and yields the name of each."""
        yield "quick"
        self.tap(".controls .switch button")
        self.go_on()
        self.wait()
        yield "rolled"
        for sheet, opener in [
            ("seed", ".seed-button"),
            ("guide", ".bar > button:nth-of-type(1)"),
        ]:
            self.tap(opener)
            self.page.evaluate("document.querySelectorAll('summary').forEach(s => s.click())")
            yield sheet
            self.close_sheet()
        self.set_up(names)
        yield "setup"
        self.go_on()
        yield "confirm"
        self.go_on()
        yield "shake"
        self.go_on()
        self.wait()
        yield "memorise"
        self.go_on()
        for _ in names[1:]:
            self.look()
        yield "bidding"
        self.tap(".pair > .danger")
        self.tap("dialog .seats button")
        yield "last-bid"
        self.close_sheet()
        self.tap(".controls > .pair > :first-child")
        yield "who-forgot"
        self.tap("dialog .seats button")
        yield "look-again"
        self.look()
        self.tap(".fold")
        self.bid(len(names), 3)
        self.bid(len(names) + 2, 4)
        yield "tracker"
        self.tap(".bar > button")
        yield "menu"
        self.tap("dialog .pair > :last-child")
        yield "drop-round"
        self.close_sheet()
        self.tap(".pair > .danger")
        yield "challenge"
        self.tap("dialog .danger")
        yield "counting"
        self.skip_count()
        yield "reveal"
        self.tap(".lesser")
        yield "tally"
        self.close_sheet()
        self.tap(".links a")
        self.at("wheel")
        yield "wheel"
        self.go_on()
        self.wait(5000)
        expect(self.page.locator(".dare strong")).to_be_visible()
        yield "dare"
        self.tap(".controls > .pair > .quiet")
        yield "editor"
        self.close_sheet()
        self.tap(".bar a")
        self.tap(".bar > button")
        self.tap("dialog .pair > :last-child")
        self.tap(".players .quiet")
        yield "setup-again"
        self.tap(".lesser")
        yield "tally-to-clear"

    def house_tour(self, names: list[str]) -> Iterator[str]:
        """Visits all that a covered roll and the house rules add."""
        self.load_dice()
        self.tap(".controls .switch button:nth-child(5)")
        self.tap(".controls .toggle")
        self.go_on()
        self.wait()
        yield "covered"
        self.go_on()
        yield "peeking"
        self.set_up(names)
        self.choose_rules(*HOUSE_RULES)
        yield "house-setup"
        self.tap(".more-rules")
        yield "house-rules"
        self.close_sheet()
        self.go_on()
        self.open_hand()
        yield "house-memorise"
        self.go_on()
        for _ in names[1:]:
            self.look()
        self.tap(".call")
        self.tap("dialog .seats button")
        yield "house-last-bid"
        self.close_sheet()
        self.tap(".fold")
        yield "house-opening"
        self.bid(len(names) + 1, 3, zhai=True)
        yield "house-tracker"
        self.tap(".tracker .quiet")
        self.bid(WILD_FOURS[len(names)], 4)
        self.tap(".call")
        yield "spot-on"
        self.tap("dialog .danger")
        self.skip_count()
        yield "house-reveal"
