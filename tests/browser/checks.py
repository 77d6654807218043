"""What must hold on every screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

RUN_AXE = """async () => {
  const ending = document.getAnimations().filter(a => a.effect.getTiming().iterations < Infinity);
  for (const animation of ending) animation.finish();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter(control => control.checkVisibility() && !control.matches("p a"))
  .map(control => control.closest("label") ?? control)
  .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map(target => target.outerHTML)"""


def assert_accessible(page):
    """Axe finds nothing. It is evaluated, as the content security policy bars a script tag."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";0")
    violations = page.evaluate(RUN_AXE)
    assert not violations, "\n".join(violations)


def assert_fits(page, *, may_scroll_down=False):
    wide, tall = page.evaluate(
        """() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth - innerWidth, scrollHeight - innerHeight];
        }"""
    )
    assert wide <= 0, f"{wide} px too wide"
    assert may_scroll_down or tall <= 0, f"{tall} px too tall"


def assert_big_targets(page):
    """Every control but a link in running text is at least 44 px each way."""
    small = page.evaluate(SMALL_TARGETS)
    assert not small, "\n".join(small)
