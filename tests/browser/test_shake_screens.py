import pytest

from tests.browser.checks import assert_accessible, assert_big_targets, assert_fits
from tests.browser.one_phone import LONGEST_NAMES, Phone


@pytest.mark.parametrize(
    ("width", "height", "locale"),
    [(360, 640, "en"), (360, 640, "zh"), (360, 640, "es"), (320, 568, "es"), (640, 360, "es")],
)
def test_every_screen_fits_and_is_accessible(phone, exported, width, height, locale):
    page = phone(width, height, locale=locale)
    for screen in Phone(page, exported + "shake.html").tour(LONGEST_NAMES):
        print(screen)
        assert_fits(page, may_scroll_down=width == 320)
        assert_big_targets(page)
        if locale == "en":
            assert_accessible(page)
