"""How long a draw and the costliest questions take in the page."""

from statistics import median

from playwright.sync_api import Locator

from cardcore.odds.link import question_link
from cardcore.odds.reading import read_question
from cardcore.publish.envelope import write_link
from tests.bench.report import head, row, target
from tests.bench.visits import opening

RUNS = 15
DRAWS = ("Five cards", "Whole deck")
# The cost is greatest at the limits, and where each condition covers about half the deck.
THREE = "at most 9 2 3 4 5 6 7 or at least 11 red or exactly 10 5 6 7 8 9 10 J of spades hearts"
QUESTIONS = {
    "One condition, 100 draws with replacement": ("at least 42 2 3 9 10 J K of clubs", 100, True),
    "A shared rank, 100 draws with replacement": ("a shared rank", 100, True),
    "Two conditions, 52 with replacement": ("exactly 25 red or at most 27 2 3 4 5 6 7", 52, True),
    "Three conditions, 20 with replacement": (THREE, 20, True),
    "Three conditions, 27 cards": (THREE, 27, False),
    "A poker hand, given two counts, 7 cards": ("a flush given 2+ hearts and an ace", 7, False),
    "Six cards in order": (
        "a heart then a king then red then a face then a club then an ace",
        6,
        False,
    ),
}

TIME_CLICK = """async (control, watched) => {
  const shown = () => document.querySelector(watched)?.textContent;
  const [before, start] = [shown(), performance.now()];
  control.click();
  while (shown() === before) await new Promise(requestAnimationFrame);
  // A task queued from a frame's callback runs once that frame is drawn.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def report(name: str, control: Locator, watched: str) -> None:
    """From a click to the frame that shows its outcome."""
    times = [control.evaluate(TIME_CLICK, watched) for _ in range(RUNS)]
    row(name, f"{median(times):.0f}")
    target(f"{name}, ms", median(times), most=100)


def dealing(browser, site):
    """From a click to the frame that shows its outcome."""
    head("Action", "Median ms")
    with opening(browser, site, write_link("deal", {})) as page:
        time_draws_and_questions(page, page.url.partition("#")[0])


def time_draws_and_questions(page, site):
    page.get_by_role("button", name="One card").click()
    page.locator(".deal-place .cards").wait_for()
    for name in DRAWS:
        report(
            f"Shuffle and deal: {name.lower()}", page.get_by_role("button", name=name), ".deal-felt"
        )
    for name, (text, draws, replace) in QUESTIONS.items():
        page.goto(site + question_link(read_question(text, draws, replace=replace)))
        page.locator(".odds-answer h2", has_text=f"in {draws} ").wait_for()
        page.wait_for_timeout(500)
        report(name, page.locator("cc-odds-view").get_by_label("Add two jokers"), ".odds-answer h2")
