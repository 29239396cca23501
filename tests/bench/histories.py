"""Hand histories on the page: the wait after a paste, and the time and memory of a long file."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardcore.history.reading import MAX_HISTORY_BYTES
from cardcore.poker.cards import card_name
from cardcore.publish.envelope import write_link
from tests.bench.report import head, row, target
from tests.bench.visits import opening

NAMES = ("river_rat", "Nit", "xX-shark-", "Big Al ", "Poker", "lucky.", "Mr Fold ", "Zoë")
TIME_UNTIL = """async ([text, isFile, selector]) => {
  const data = new DataTransfer();
  const content = Number.isInteger(text) ? new Uint8Array(text) : text;
  if (isFile) data.items.add(new File([content], "hands.txt"));
  else data.setData("text/plain", text);
  const start = performance.now();
  const event = isFile
    ? new DragEvent("drop", { dataTransfer: data, bubbles: true, cancelable: true })
    : new ClipboardEvent("paste", { clipboardData: data, bubbles: true, cancelable: true });
  document.body.dispatchEvent(event);
  await new Promise((resolve) => {
    const check = () => document.querySelector(selector) && resolve();
    new MutationObserver(check).observe(document, { subtree: true, childList: true });
  });
  return performance.now() - start;
}"""


def session(hands: int) -> str:
    """Six-handed cash hands in PokerStars' layout, with varied names, stacks, bets and cards."""
    chance = random.Random(1)
    return "\n\n\n".join("\n".join(_hand(chance, number)) for number in range(hands))


def _hand(chance: random.Random, number: int) -> Iterator[str]:
    names = [f"{chance.choice(NAMES)}{each}" for each in chance.sample(range(500), 6)]
    names[number % 6] = "Hero"
    cards = [card_name(card) for card in chance.sample(range(52), 17)]
    holes = {name: " ".join(cards[5 + 2 * at :][:2]) for at, name in enumerate(names)}
    stacks = {name: chance.randrange(4000, 15000) for name in names}
    opener, caller, blind = chance.choice(names[2:]), names[1], names[0]
    paid, left = chance.randrange(200, 350), min(stacks[opener], stacks[caller])

    def money(cents: int) -> str:
        return f"${cents / 100:.2f}"

    clock = f"{number // 3600:02}:{number // 60 % 60:02}:{number % 60:02}"
    yield f"PokerStars Hand #{number}: Hold'em No Limit ($0.50/$1.00 USD) - 2024/05/31 {clock} ET"
    yield "Table 'Quarry' 6-max Seat #6 is the button"
    yield from (f"Seat {at}: {n} ({money(stacks[n])} in chips)" for at, n in enumerate(names, 1))
    yield from (f"{blind}: posts small blind $0.50", f"{caller}: posts big blind $1")
    yield from ("*** HOLE CARDS ***", f"Dealt to Hero [{holes['Hero']}]")
    raised = f"raises {money(paid - 100)} to {money(paid)}"
    yield from (f"{name}: {raised if name == opener else 'folds'}" for name in (*names[2:], blind))
    yield f"{caller}: calls {money(paid - 100)}"
    for street, size in (("FLOP", 3), ("TURN", 4), ("RIVER", 5)):
        yield f"*** {street} *** [{' '.join(cards[:size])}]"
        if paid < left:
            bet = left - paid if chance.random() < 0.03 else chance.randrange(100, 900)
            yield from (f"{caller}: checks", f"{opener}: bets {money(bet)}")
            if chance.random() < 0.4:
                yield from (f"{caller}: folds", f"Uncalled bet ({money(bet)}) returned to {opener}")
                break
            yield f"{caller}: calls {money(bet)}"
            paid += bet
    else:
        yield "*** SHOW DOWN ***"
        yield from (f"{name}: shows [{holes[name]}] (a hand)" for name in (opener, caller))
    yield f"{opener} collected {money(2 * paid + 30)} from pot"
    yield from ("*** SUMMARY ***", f"Total pot {money(2 * paid + 50)} | Rake $0.20")
    yield from (f"Seat {at}: {name} folded before Flop" for at, name in enumerate(names, 1))


def histories(browser, site):
    """From a paste or a drop to the page that shows it, on a first visit."""

    @contextmanager
    def resting():
        with opening(browser, site, write_link("equity", {"p1": "AsKs"})) as page:
            page.wait_for_selector("[data-phase=done]")
            page.wait_for_timeout(2000)
            yield page

    def show(title, ms, most=None):
        row(title, f"{ms:,.0f}")
        if most:
            target(f"{title}, ms", ms, most=most)
        return ms

    head("Task", "ms")
    with resting() as page:
        for title in ("The first paste of one hand", "A later paste"):
            show(title, page.evaluate(TIME_UNTIL, [session(1), False, ".hand-story"]), 300)
            page.get_by_role("button", name="Undo", exact=True).click()
            page.wait_for_timeout(1000)
        too_large = [MAX_HISTORY_BYTES + 1, True, ".hand [role=alert]"]
        show("A file over the limit refused", page.evaluate(TIME_UNTIL, too_large), 300)
        few = page.evaluate(TIME_UNTIL, [session(2500), True, ".hand-list"])
        show("2,500 hands listed", few)
    with resting() as page:
        text = session(10_000)
        many = page.evaluate(TIME_UNTIL, [text, True, ".hand-list"])
        show(f"10,000 hands listed, {len(text) / 1e6:.0f} MB", many, 10_000)
        start = time.monotonic()
        page.get_by_role("button", name="Save as CSV").wait_for(timeout=120_000)
        show("Their all-ins and winnings, after that", 1000 * (time.monotonic() - start))
        python = page.workers[0].evaluate("pyodide._module.HEAP8.length") / 1e6
        script = page.evaluate("performance.memory.totalJSHeapSize") / 1e6
    print()
    head("With those 10,000 hands", "MB")
    row("Python's memory", f"{python:.0f}")
    row("The page's heap", f"{script:.0f}")
    target("Memory with 10,000 hands, MB", python + script, most=200)
    target("A hand's time among 10,000, over that among 2,500", many / few / 4, most=1.25)
