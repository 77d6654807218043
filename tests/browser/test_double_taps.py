"""Double-taps every control that the tours pass, and every control in the sheets that they open.

The first tap really acts, and the second lands on whatever is there then. Only the times of the
taps are staged, so that a slow machine changes nothing.
"""

from itertools import islice

from tests.browser import tavern_tour
from tests.browser.one_phone import Phone
from tests.browser.tavern_stills import NAMES, StillTable
from tests.browser.test_replay import Finished, opened

FINGER = """{
  // A press comes long after the one before, unless it is the second of a pair.
  let [later, last] = [0, 0];
  window.finger = { second: false, reached: null };
  addEventListener("pointerdown", press => {
    last = finger.second ? last + 150 : press.timeStamp + (later += 1000);
    Object.defineProperty(press, "timeStamp", { value: last });
    if (window.unguarded) press.stopImmediatePropagation();
  }, true);

  // Fields are left out: a second tap selects a word, or goes to the system's own list.
  const CONTROLS = "a[href], button, summary, label:has([type=radio], [type=checkbox]), .spinner";
  const isOpen = control => !control.matches(":disabled, [aria-disabled=true]");
  const nameOf = control => [
    control.closest("dialog") ? "sheet:" : "page:",
    control.matches(".spinner") ? "wheel" : control.ariaLabel ?? control.textContent,
    control.classList[0] ?? control.parentElement.classList[0],
  ].join(" ").replace(/\\d+/g, "#").replace(/\\b(NAMES)\\b/g, "somebody");

  document.addEventListener("click", ({ target }) => {
    const control = target.closest(CONTROLS + ", input, select, textarea");
    if (finger.second && target.matches("dialog")) finger.reached = "a sheet's backdrop";
    else if (finger.second && control && isOpen(control)) finger.reached = nameOf(control);
  }, true);
  // As on a slow network, a link that loads a page leaves this one in place for the second tap.
  addEventListener("click", click => {
    if (finger.sweeping && click.target.closest("a")) click.preventDefault();
  });

  const spotOn = control => {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...spot)) && spot;
  };
  finger.settle = async () => {
    await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    for (const each of document.getAnimations()) {
      if (each.effect.getTiming().iterations < Infinity) each.finish();
    }
  };
  // What is likely to leave the screen goes last, so that the tour must start again less often.
  const leaving = control => control.matches(".bar .switch *, a") ? 2
    : +control.matches(".sheet-head *, .danger, :not(.tracker *).primary");
  finger.aim = async swept => {
    await finger.settle();
    const control = [...document.querySelectorAll(CONTROLS)]
      .sort((a, b) => leaving(a) - leaving(b))
      .find(each => isOpen(each) && !swept.includes(nameOf(each)) && spotOn(each));
    if (!control) return null;
    Object.assign(finger, { sweeping: true, reached: null });
    return [nameOf(control), spotOn(control), "repeats" in control.dataset];
  };
}""".replace("NAMES", "|".join(NAMES))


class Sweep:
    def __init__(self, phone, guarded=True):
        self.phone, self.guarded = phone, guarded
        self.swept, self.second_effects, self.repeated = set(), {}, set()

    def cover(self, tour):
        """Taps spoil a tour, so it starts again for as long as it passes something unswept."""
        passed, strayed = 0, True
        while strayed:
            page = self.phone(hasty=True, reduced_motion="reduce")
            page.add_init_script(FINGER + ("" if self.guarded else "window.unguarded = true"))
            strayed = False
            for _ in islice(tour(page), passed, None):
                if strayed := self.wander(page):
                    break
                passed += 1
            page.context.close()

    def wander(self, page):
        """Sweeps what is new here and wherever that leads. Returns whether there was any."""
        before = len(self.swept)
        while True:
            if aim := page.evaluate("swept => finger.aim(swept)", list(self.swept)):
                self.double_tap(page, *aim)
            elif len(self.swept) > before and page.locator("dialog[open]").count():
                page.keyboard.press("Escape")
            else:
                return len(self.swept) > before

    def double_tap(self, page, name, spot, repeats):
        self.swept.add(name)
        page.touchscreen.tap(*spot)
        page.evaluate("async () => { await finger.settle(); finger.second = true }")
        page.touchscreen.tap(*spot)
        reached = page.evaluate("finger.second = false, finger.reached")
        if repeats and reached == name:
            self.repeated.add(name)
        elif reached:
            self.second_effects[name] = reached

    def assert_clean(self, *steppers):
        print(len(self.swept), "kinds of control:", *sorted(self.swept), sep="\n")
        assert self.second_effects == {}
        for stepper in steppers:
            assert any(stepper in name for name in self.repeated), f"{stepper} cannot be hurried"


def test_dice_shake_and_the_wheels(phone, exported):
    sweep = Sweep(phone)
    sweep.cover(lambda page: Phone(page, exported + "shake.html").tour(list(NAMES[:3])))
    sweep.cover(lambda page: Phone(page, exported + "shake.html").house_tour(list(NAMES[:3])))
    sweep.assert_clean("Other counts")
    for control in ("Lift the cup", "Zhai", "Spot on"):
        assert any(control in name for name in sweep.swept), control
    for control in ("Clear the tally", "Remove somebody", "No need", "Start afresh", "Remove dare"):
        assert any(control in name for name in sweep.swept), control


def test_without_the_guard_the_sweep_finds_second_effects(phone, exported):
    def editor(page):
        Phone(page, exported + "wheel.html").tap(".controls > .pair > .quiet")
        yield

    sweep = Sweep(phone, guarded=False)
    sweep.cover(editor)
    assert any("Remove dare" in name for name in sweep.second_effects)


def test_the_tavern(server, phone):
    def table(page, mode="cards", started=False):
        still = StillTable(server, page, mode, options={"health": 1} if started else {})
        still.me = 0
        still.join(*range(6))
        if started:
            still.start()
        return still

    def learner(page):
        table(page, started=True).guide()
        yield

    sweep = Sweep(phone)
    # Each part of the tour begins by itself, which makes starting again quick.
    for tour in (
        lambda page: tavern_tour.front_pages(server, page),
        lambda page: tavern_tour.lobby(StillTable(server, page, "cards")),
        lambda page: tavern_tour.asides(table(page, started=True)),
        lambda page: tavern_tour.game(table(page), "cards"),
        lambda page: tavern_tour.game(table(page, "sifter"), "sifter"),
        lambda page: tavern_tour.ending(table(page, started=True), "cards"),
        learner,
    ):
        sweep.cover(tour)
    sweep.assert_clean()


def test_the_replay(server, phone):
    finished = Finished(server, "sifter")

    def tour(page):
        yield opened(page, finished.url)
        for _ in range(2):
            page.get_by_role("button", name="Next").tap()
            yield page
        for pane in page.locator(".pane-switch button").all():
            pane.tap()
            yield page

    sweep = Sweep(phone)
    sweep.cover(tour)
    sweep.assert_clean("Next")
