import pytest

from tests.browser.checks import assert_accessible, assert_big_targets, assert_fits
from tests.browser.one_phone import LONGEST_NAMES, Phone

PHONE = (360, 640)


@pytest.mark.parametrize(
    ("locale", "sizes"), [("en", [PHONE]), ("zh", [PHONE]), ("es", [PHONE, (320, 568), (640, 360)])]
)
@pytest.mark.parametrize("tour", [Phone.tour, Phone.house_tour])
def test_every_screen_fits_and_is_accessible(phone, exported, tour, locale, sizes):
    page = phone(*PHONE, locale=locale)
    for screen in tour(Phone(page, exported + "shake.html"), LONGEST_NAMES):
        for width, height in sizes:
            print(f"{screen} at {width}x{height}")
            page.set_viewport_size({"width": width, "height": height})
            assert_fits(page, may_scroll_down=width == 320)
            assert_big_targets(page)
        if locale == "en":
            assert_accessible(page)


def test_eight_name_fields_are_drawn_well_apart(shake):
    shake.set_up(LONGEST_NAMES)
    gaps = shake.page.locator(".players input").evaluate_all(
        """fields => fields.slice(1).map((field, at) => {
          const { borderTopColor, borderTopWidth } = getComputedStyle(field);
          const unseen = borderTopColor === "rgba(0, 0, 0, 0)" ? parseFloat(borderTopWidth) : 0;
          const between =
            field.getBoundingClientRect().top - fields[at].getBoundingClientRect().bottom;
          return between + 2 * unseen;
        })"""
    )
    assert min(gaps) >= 6
