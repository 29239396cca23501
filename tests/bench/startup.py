"""The wait and the download of a first visit, beside stock Pyodide's in the same browser."""

import gzip
import re
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from cardcore.publish.envelope import write_link
from tests.bench.report import head, row, target
from web.tooling.server import Files, serving
from web.tooling.tools import WEB

# It carries no figures, so any that show were computed.
SPOT = write_link("equity", {"p1": "AsKs", "p2": "QhQd", "p3": "7c6c", "n": "3"})
TIME_TO_RESULT = """
window.timeToResult = new Promise((resolve) => {
  const check = () => document.querySelector("[data-phase=done]") && resolve(performance.now());
  new MutationObserver(check).observe(document, { subtree: true, attributes: true });
});
"""
TIME_STOCK = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const start = performance.now();
  await loadPyodide();
  return performance.now() - start;
}"""
TARGETS = {"ratio": 0.6, "total_bytes": 5_600_000, "usable_bytes": 80_000}


def startup(browser: Browser, site: Path) -> None:
    """A first visit, beside stock Pyodide."""
    ours, stock = start_times(browser, site)
    total, usable = total_bytes(browser, site), usable_bytes(site)
    head("Measure", "Figure")
    row("From navigation to the first computed result", f"{ours:,.0f} ms")
    row("Stock `loadPyodide()` alone", f"{stock:,.0f} ms")
    row("All that a first visit downloads, gzipped", f"{total / 1e6:.2f} MB")
    row("Downloaded before the page is usable, gzipped", f"{usable / 1e3:.0f} KB")
    target("First result ÷ stock Pyodide's start", ours / stock, most=TARGETS["ratio"])
    target("A first visit's download, MB", total / 1e6, most=TARGETS["total_bytes"] / 1e6)
    target("Before the page is usable, KB", usable / 1e3, most=TARGETS["usable_bytes"] / 1e3)


def start_times(browser: Browser, site: Path, runs: int = 5) -> tuple[float, float]:
    """Medians of visits over loopback, ours and stock by turns, each in a new profile."""
    ours, stock = [], []
    with serving(site) as origin, serving(WEB / "node_modules/pyodide") as stock_origin:
        for _ in range(runs):
            with browser.new_context() as profile:
                page = profile.new_page()
                page.add_init_script(TIME_TO_RESULT)
                page.goto(f"{origin}/{SPOT}")
                ours.append(page.evaluate("timeToResult"))
            with browser.new_context() as profile:
                page = profile.new_page()
                page.goto(stock_origin)
                stock.append(page.evaluate(TIME_STOCK))
    return median(ours), median(stock)


def total_bytes(browser: Browser, site: Path) -> int:
    """What the server sends until the site is ready for use offline."""
    sent = []

    class Counted(Files):
        def log_request(self, code: int | str = "", size: int | str = "") -> None:
            if code == 200:
                sent.append(site / (self.path.removeprefix("/") or "index.html"))

    with serving(site, handler=Counted) as origin, browser.new_context() as profile:
        page = profile.new_page()
        page.goto(f"{origin}/{SPOT}")
        page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    return sum(map(gzipped_size, sent))


def usable_bytes(site: Path, page: str = "index.html") -> int:
    named = re.findall(r'(?:src|href)="(assets/[^"]+)"', (site / page).read_text(encoding="utf-8"))
    return sum(gzipped_size(site / path) for path in [page, *named])


def gzipped_size(file: Path) -> int:
    """At the level that hosts commonly use."""
    return len(gzip.compress(file.read_bytes(), 6))
