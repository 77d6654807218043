"""Draws the home-screen icons from web/public/icon.svg: `python -m scripts.app_icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch

PUBLIC = Path(__file__).parents[1] / "web/public"

with sync_playwright() as playwright:
    page = launch(playwright).new_page()
    # Phones round an icon's corners themselves, so its background fills them.
    style = "<style>body { margin: 0; background: #33192b } svg { display: block }</style>"
    page.set_content(style + (PUBLIC / "icon.svg").read_text())
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=PUBLIC / f"icon-{size}.png")
