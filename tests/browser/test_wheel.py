from playwright.sync_api import expect

from tests.browser.one_phone import Phone

UNDER_THE_POINTER = """() => {
  const top = name => name.getBoundingClientRect().top + name.getBoundingClientRect().bottom;
  const names = [...document.querySelectorAll(".slice-name")];
  return names.sort((a, b) => top(a) - top(b))[0].textContent;
}"""


def test_the_dare_is_told_when_the_wheel_stops_on_it(phone, exported):
    page = phone(animated=True)
    wheel = Phone(page, exported + "wheel.html")
    wheel.freeze()
    for name in ["Drink", "Punishment"]:
        page.get_by_role("button", name=name).tap()
        expect(page.locator("h1")).to_have_text(f"{name} wheel")
        for _ in range(3):
            wheel.go_on()
            wheel.wait(4000)
            expect(page.get_by_role("status")).to_have_text("Round it goes…")
            wheel.wait()
            expect(page.locator(".dare strong")).to_have_text(page.evaluate(UNDER_THE_POINTER))


def test_a_group_edits_its_dares_and_keeps_them(phone, exported):
    page = phone(reduced_motion="reduce")
    wheel = Phone(page, exported + "wheel.html#punishment")
    names = page.locator(".slice-name")
    page.get_by_role("button", name="Edit the dares").tap()
    for _ in range(6):
        wheel.tap(".dares button")
    expect(page.get_by_role("button", name="Remove dare 1")).to_be_disabled()
    page.get_by_role("textbox", name="Dare 2").fill("")
    expect(page.get_by_text("A wheel needs 2 dares")).to_be_visible()
    page.get_by_role("button", name="Add a dare").tap()
    page.keyboard.type("<i>Hum: a tune")
    page.get_by_role("button", name="Start afresh").tap()
    expect(names).to_have_count(8)
    page.get_by_role("button", name="Undo").tap()

    page.reload()
    expect(names).to_have_text(["Sing", "<i>Hum"])
    page.get_by_label("Language").select_option("es")
    expect(names).to_have_text(["Canta", "<i>Hum"])
    page.get_by_role("button", name="Girar").tap()
    expect(page.locator(".dare strong")).to_be_visible()
    assert page.locator(".dare strong").inner_text() == page.evaluate(UNDER_THE_POINTER)
    page.get_by_role("button", name="Tragos").tap()
    expect(names).to_have_count(8)


def test_emptying_one_of_two_dares_leaves_the_wheel_as_it_was(phone, exported):
    page = phone()
    wheel = Phone(page, exported + "wheel.html")
    page.get_by_role("button", name="Edit the dares").tap()
    for _ in range(6):
        wheel.tap(".dares button")
    dare = page.get_by_role("textbox", name="Dare 2")
    dare.fill("Hum")
    dare.blur()
    dare.press("End")
    for _ in "Hum":
        dare.press("Backspace")
    page.reload()
    expect(page.locator(".slice-name")).to_have_text(["Toast", "Hum"])


def test_every_removal_can_be_undone(phone, exported):
    page = phone()
    wheel = Phone(page, exported + "wheel.html")
    page.get_by_role("button", name="Edit the dares").tap()
    page.get_by_role("textbox", name="Dare 8").fill("Hum")
    for _ in range(2):
        wheel.tap(".dares button")
    for button in ["Start afresh"] * 2 + ["Undo"] * 4:
        page.get_by_role("button", name=button).tap()
    expect(page.get_by_role("textbox", name="Dare 8")).to_have_value("Hum")
    expect(page.locator(".slice-name").last).to_have_text("Hum")


def test_an_older_page_writes_over_no_newer_dare(phone, exported):
    older = phone()
    newer = older.context.new_page()
    for page in (older, newer):
        page.goto(exported + "wheel.html")
        page.get_by_role("button", name="Edit the dares").tap()
    newer.get_by_role("textbox", name="Dare 1").fill("One")
    expect(older.get_by_role("textbox", name="Dare 1")).to_have_value("One")

    # Playwright turns off the browser's cache of pages. One that Back revives has only this event.
    older.evaluate(
        """() => {
          const key = "bluffhouse.wheel.dares";
          localStorage[key] = localStorage[key].replace('{"stock":"water"}', '{"text":"Two"}');
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }"""
    )
    older.get_by_role("textbox", name="Dare 3").fill("Three")
    newer.reload()
    expect(newer.locator(".slice-name")).to_contain_text(["One", "Two", "Three"])
