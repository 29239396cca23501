"""The list of saved work, when it is long."""

import json
import random
import statistics

from cardcore.poker.cards import card_name
from cardcore.publish.envelope import write_link
from tests.bench.report import head, row, target
from tests.bench.visits import opening

RANGE = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
TIME_OPENING = """async () => {
  const start = performance.now();
  document.querySelector(".saved-link").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("cc-saved-view li"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def spots(count):
    chance = random.Random(1)
    for number in range(count):
        cards = "".join(card_name(card) for card in chance.sample(range(52), 5))
        link = write_link("equity", {"p1": cards[:4], "p2": RANGE, "b": cards[4:]})
        about = {"id": str(number), "kind": "spot", "name": f"Spot {number}", "time": number}
        yield about | {"tags": [f"tag {number % 20}"], "content": link}


def saved(browser, site):
    """From a tap on Saved to the frame that shows the list, as the median of 5 page loads."""
    file = {"format": "cardcore-saved", "version": 1, "items": list(spots(1000))}
    times = []
    with opening(browser, site, write_link("saved", {})) as page:
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Import").click()
        content = json.dumps(file).encode()
        chooser.value.set_files({"name": "all.json", "mimeType": "text/plain", "buffer": content})
        page.locator("[data-outcome]", has_text="Imported 1,000 items").wait_for()
        for _ in range(5):
            page.goto(page.url.split("#")[0])
            page.wait_for_timeout(4000)  # Python starts and warms up, as before any real tap.
            times.append(page.evaluate(TIME_OPENING))
    head("Task", "ms")
    row("Opening 1,000 saved spots", f"{statistics.median(times):.0f}")
    target("Opening 1,000 saved spots, ms", statistics.median(times), most=200)
