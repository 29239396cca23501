"""How long Practice keeps a player waiting."""

from time import perf_counter

from cardcore.practice.drills import DRILLS
from cardcore.publish.envelope import write_link
from tests.bench.report import head, row, target
from tests.bench.visits import opening

THINKING_MS = 1000
TIME_NEXT = """async (next) => {
  const start = performance.now();
  next.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".quiz-question"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def practice(browser, site):
    """For a player who takes a second over each question."""
    head("Drill", "First question, ms", "Slowest of five more, ms")
    with opening(browser, site, write_link("practice", {"d": "range"})) as page:
        page.locator(".quiz-question").wait_for()
        for drill in DRILLS:
            page.get_by_role("link", name="All drills").click()
            page.locator(".practice-drills").wait_for()
            start = perf_counter()
            page.evaluate(
                "(link) => { location.hash = link; }", write_link("practice", {"d": drill})
            )
            page.locator(".quiz-question").wait_for()
            first, waits = 1000 * (perf_counter() - start), []
            for _ in range(5):
                page.wait_for_timeout(THINKING_MS)
                page.locator(".quiz-question .primary").first.press("Enter")
                waits.append(page.locator(".practice-next .primary").evaluate(TIME_NEXT))
            row(drill, f"{first:.0f}", f"{max(waits):.0f}")
            target(f"Next question of the {drill} drill, ms", max(waits), most=100)
