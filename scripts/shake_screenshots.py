"""Takes Dice Shake's pictures: `python -m scripts.shake_screenshots [--all DIR]`.

Without --all it makes the three in the docs. With it, a sheet of every screen for each size and
language, with the longest names, to look over after a change of design.
"""

import argparse
import base64
import itertools
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tests.browser.chromium import launch
from tests.browser.one_phone import LONGEST_NAMES, Phone, static_host

IMAGES = Path(__file__).parents[1] / "docs/images"
SIZES = [(360, 640), (390, 844), (640, 360), (1280, 720)]
DOCS = {
    "dice-shake.png": ["confirm", "memorise", "tracker", "reveal"],
    "dice-shake-more.png": ["rolled", "setup", "guide", "dare"],
    "dice-shake-house.png": ["peeking", "house-rules", "house-tracker", "house-reveal"],
}


def tour(
    browser: Browser, url: str, size: ViewportSize, locale: str, names: list[str]
) -> dict[str, bytes]:
    shots = {}
    for visits in (Phone.tour, Phone.house_tour):
        page = browser.new_page(
            viewport=size, locale=locale, has_touch=True, device_scale_factor=1.5
        )
        # The same dice every time, so that the pictures change only when the pages do.
        page.add_init_script("crypto.getRandomValues = bytes => bytes.fill(7)")
        phone = Phone(page, url)
        for screen in visits(phone, names):
            phone.wait()
            page.evaluate("document.activeElement.blur()")
            shots[screen] = page.screenshot(animations="disabled")
        page.close()
    return shots


def side_by_side(browser: Browser, shots: list[bytes], columns: int, path: Path) -> None:
    page = browser.new_page(viewport={"width": 450 * columns, "height": 100})
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots
    )
    page.set_content(
        f"""<style>
          body {{ display: grid; grid-template-columns: repeat({columns}, 1fr); gap: 20px;
                  margin: 20px; background: #0d070b }}
          img {{ width: 100%; border-radius: 26px }}
        </style>{images}"""
    )
    page.screenshot(path=path, full_page=True)
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    folder = parser.parse_args().all
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as root,
        static_host(Path(root)) as url,
    ):
        browser = launch(playwright)
        if folder:
            for (width, height), locale in itertools.product(SIZES, ["en", "zh", "es"]):
                shots = tour(
                    browser, url, {"width": width, "height": height}, locale, LONGEST_NAMES
                )
                path = folder / f"{width}x{height}-{locale}.png"
                side_by_side(browser, list(shots.values()), 7 if width < height else 4, path)
        else:
            names = ["Mina", "Otto", "Pip", "Lena", "Kai"]
            shots = tour(browser, url, {"width": 360, "height": 680}, "en", names)
            for file, screens in DOCS.items():
                side_by_side(browser, [shots[screen] for screen in screens], 4, IMAGES / file)


if __name__ == "__main__":
    main()
