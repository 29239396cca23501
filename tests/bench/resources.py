"""What long work takes from the device, and how soon it lets go."""

from statistics import median

from tests.bench.report import head, row, target
from tests.bench.visits import Visit, visiting
from tests.bench.workloads import THREE_RANGES, R
from tests.browser.driving import ask_core

CANCEL = """async (fields) => {
  const stop = new AbortController();
  let working;
  const started = new Promise((resolve) => { working = resolve; });
  const options = { signal: stop.signal, onProgress: working };
  core.run("equity.calculate", fields, options).catch(() => {});
  await started;
  await new Promise((resolve) => setTimeout(resolve, 300 + 50 * Math.random()));
  const start = performance.now();
  stop.abort();
  await core.run("spot.read", { players: ["AsKs", "QhQd"] });
  return performance.now() - start;
}"""
LONG_SAMPLES = {
    "AsKs v 1 random": ["AsKs", "random"],
    "AsKs v 5 random": ["AsKs", *["random"] * 5],
    "Three ranges": THREE_RANGES,
}
LONG_COUNT = {"players": ["AsAhKsKh", "random"], "game": "omaha", "method": "exact"}
TIME_TO_ANSWER = """async (fields) => {
  const start = performance.now();
  const { players } = await core.run("equity.calculate", fields);
  return [performance.now() - start, players];
}"""


def cores(browser, site):
    """100,000,000 deals by one worker and by two, with the second one's start."""
    head("Spot", "One worker, ms", "Two workers, ms", "Ratio")
    with visiting(browser, site) as visit:
        for title, players in LONG_SAMPLES.items():
            ask_core(visit.page, "equity.calculate", players=players, method="4000000")
            fields, found = {"players": players, "method": "100000000"}, []
            for count in (1, 2):
                visit.allow_cores(count)
                found.append(visit.page.evaluate(TIME_TO_ANSWER, fields))
            (one, figures), (two, shared_figures) = found
            assert figures == shared_figures
            row(title, f"{one:,.0f}", f"{two:,.0f}", f"{two / one:.2f}")
            target(f"{title}: two workers ÷ one", two / one, most=0.6)


def memory(browser, site):
    """The worker's WebAssembly memory after each step, in one visit."""
    steps = {
        "400,000 deals": "calculate(['AsKs', 'random'], samples=400_000)",
        "100,000,000 deals": "calculate(['AsKs', 'random'], samples=100_000_000)",
        "300 different spots": "recalculate(300)",
        "Random v random on a flop": "calculate(['random', 'random'], board='Ah8d3c')",
        "Its next-card map and heat map, with R": f"explain_costs([{R!r}, 'random'], 'Ah8d3c')",
        "Ten seats of Omaha hi-lo": "calculate(['random'] * 10, game='omaha-hilo')",
        "Six cards v random on a river": "calculate(['AsAhKsKhQdJd', 'random'], game='omaha6', "
        "board='Qh7h2c3d9s')",
        "Six cards v `AA:xxyy` v `RROO`": "calculate(['KsKhQdJd9s8h', 'AA:xxyy', 'RROO'], "
        "game='omaha6')",
        "Jokers before the flop": "calculate(['AsKs', 'QhQd'], jokers=True)",
        "Random v random before the flop": "calculate(['random', 'random'])",
    }
    head("After", "MB")
    with visiting(browser, site) as visit:
        for route in ("warm_up.kernels", "warm_up.table", "warm_up.crowds"):
            ask_core(visit.page, route)
        row("Warming up", f"{visit('memory()'):.0f}")
        # Only a request fetches Omaha's part of the core, and the steps call the library.
        ask_core(visit.page, "spot.read", players=["AAxx ds", "random"], game="omaha")
        for title, step in steps.items():
            row(title, f"{(size := visit(f'[{step}, memory()][1]')):.0f}")
        worker = _worker_memory(visit)
    row("A second worker, counting Omaha", f"{worker:.0f}")
    target("The largest worker, MB", max(size, worker), most=150)


def _worker_memory(visit):
    """That of a second worker, a while into long work."""
    visit.allow_cores(2)
    with visit.page.expect_worker() as started:
        fields = LONG_COUNT
        visit.page.evaluate("(fields) => void core.run('equity.calculate', fields)", fields)
    has_worked = """() => globalThis.pyodide?.runPython(
      "import sys; 'cardcore.compute.wasm.browser' in sys.modules")"""
    while not started.value.evaluate(has_worked):
        visit.page.wait_for_timeout(200)
    visit.page.wait_for_timeout(1500)
    return Visit(visit.page, started.value)("memory()")


def cancel(browser, site):
    """From cancelling long work to the answer of the next request, over ten tries."""
    jobs = {
        "Sampling ten seats": {"players": ["random"] * 10, "method": "100000000"},
        "Counting three ranges": {"players": [R, R, R], "method": "exact"},
        "Counting Omaha": LONG_COUNT,
    }
    head("Work", "Median ms", "Longest ms")
    with visiting(browser, site) as visit:
        visit.allow_cores(2)
        for title, fields in jobs.items():
            times = [visit.page.evaluate(CANCEL, fields) for _ in range(10)]
            row(title, f"{median(times):.0f}", f"{max(times):.0f}")
            target(f"Cancelling {title[0].lower()}{title[1:]}, ms", max(times), most=50)
