import pytest
from playwright.sync_api import expect

from tests.browser.chromium import insecure
from tests.browser.motion_traces import HANDLING, SHAKES
from tests.browser.one_phone import Phone

PLAY = """readings => {
  const start = (window.traceClock = (window.traceClock ?? 0) + 10_000);
  for (const [ms, x, y, z] of readings) {
    const reading = { accelerationIncludingGravity: { x, y, z } };
    const event = new DeviceMotionEvent("devicemotion", reading);
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: start + ms }));
  }
}"""

LIKE_IOS = """
  window.asked = [];
  DeviceMotionEvent.requestPermission = async () => {
    asked.push(window.event?.type === "click" && window.event.isTrusted);
    return "%s";
  };
"""


def rolls(shake, readings):
    shake.page.evaluate(PLAY, readings)
    rattled = shake.page.locator(".rattling").count() == 1
    shake.wait()
    return rattled


def test_a_shake_rolls_and_handling_does_not(shake):
    shake.freeze()
    assert [name for name, readings in HANDLING.items() if rolls(shake, readings)] == []
    expect(shake.page.get_by_text("Shake the phone, or tap the cup")).to_be_visible()
    assert [name for name, readings in SHAKES.items() if not rolls(shake, readings)] == []
    assert len(shake.dice()) == 2

    shake.page.get_by_role("button", name="Menu").tap()
    shake.page.get_by_role("switch", name="Shake to roll").tap()
    shake.close_sheet()
    assert not rolls(shake, SHAKES["brisk"])


def test_a_shake_leaves_a_covered_roll_alone(shake):
    shake.tap(".controls .toggle")
    shake.freeze()
    assert rolls(shake, SHAKES["brisk"])
    assert not rolls(shake, SHAKES["brisk"])
    shake.page.get_by_role("button", name="Lift the cup").tap()
    assert rolls(shake, SHAKES["brisk"])


def test_serving_https_lets_another_device_shake(phone, serve):
    page = phone(ignore_https_errors=True)
    shake = Phone(page, insecure(serve("--https").url) + "/shake")
    shake.freeze()
    assert rolls(shake, SHAKES["brisk"])


def test_shaking_opens_dice_only_after_the_confirmation_and_never_rerolls(shake):
    shake.set_up(["Ann", "Bo"])
    shake.go_on()
    shake.freeze()
    assert not rolls(shake, SHAKES["brisk"])
    shake.at("confirm")
    shake.go_on()
    assert not rolls(shake, HANDLING["handed over"])
    assert rolls(shake, SHAKES["brisk"])
    shake.at("memorise")
    hand = shake.dice()
    assert not rolls(shake, SHAKES["brisk"])
    assert shake.dice() == hand


@pytest.mark.parametrize(
    ("script", "address", "reason"),
    [
        ("delete window.DeviceMotionEvent", str, "reports no motion"),
        (LIKE_IOS % "granted", str, "reports no motion"),
        (LIKE_IOS % "denied", str, "was declined"),
        ("", insecure, "plain http"),
    ],
    ids=["absent", "silent", "denied", "insecure"],
)
def test_without_motion_tapping_works_and_shaking_is_not_offered(
    phone, exported, script, address, reason
):
    page = phone()
    page.add_init_script(script)
    shake = Phone(page, address(exported) + "shake.html")
    expect(page.get_by_role("status")).to_have_text("Tap the cup")
    for _ in range(2):
        page.get_by_role("button", name="Roll 2 dice").tap()
        shake.wait()
        expect(page.locator(".die")).to_have_count(2)
    if "requestPermission" in script:
        assert page.evaluate("asked") == [True], "asked once, in a tap"
    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_text(reason)).to_be_visible()
    expect(page.get_by_role("switch", name="Shake to roll")).to_have_count(0)


def test_a_round_keeps_the_screen_on_and_vibrates_unless_muted(phone, exported):
    page = phone()
    page.add_init_script(
        """
        Object.assign(window, { locks: 0, buzzes: 0 });
        navigator.vibrate = () => buzzes++;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
        """
    )
    shake = Phone(page, exported + "shake.html")
    shake.set_up(["", ""])
    page.get_by_role("button", name="Start").tap()
    shake.look()
    buzzes = page.evaluate("buzzes")
    assert buzzes > 0
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", name="Sound and vibration").tap()
    shake.close_sheet()
    shake.look()
    assert page.evaluate("[locks, buzzes]") == [1, buzzes]
    page.get_by_role("button", name="Quick roll").tap()
    shake.wait()
    assert page.evaluate("locks") == 0
