"""Further workers for long work: started, used, released, and not missed if they die."""

import pytest

from cardcore import calculate
from cardcore.publish.envelope import write_link
from tests.browser.driving import ask_core, expose_core

PLAYERS = ["AsKs", "QQ+:0.5,AK"]
SAMPLES = 12_000_000
# However quick this machine is, one worker is started at once, and every full batch is left to it.
HOLD_BACK = """() => {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  pyodide.runPython(`
from cardcore.compute.cores import pieces
from cardcore.compute import machines
machines._WORTH_SPLITTING_MS = 20
pieces._Pace.seconds_for = lambda self, pieces: 1.0
work_a_slice, state = pieces.Pieces._work_a_slice, {}
pieces.Pieces._work_a_slice = lambda *given: state.get("alone") and work_a_slice(*given)
`);
}"""
START = """(spot) => {
  window.stopper = new AbortController();
  window.answer = core.run("equity.calculate", spot, { signal: stopper.signal })
    .then((result) => result.players[0].equity, (error) => error.name);
}"""


@pytest.fixture(scope="module")
def shared_page(new_module_page, site_url, site_folder):
    page = new_module_page()
    page.goto(site_url + write_link("odds", {}))
    expose_core(page, site_folder)
    ask_core(page, "equity.calculate", players=PLAYERS, method="1000")
    assert len(page.workers) == 1
    page.workers[0].evaluate(HOLD_BACK)
    return page


@pytest.fixture
def worker(shared_page):
    shared_page.workers[0].evaluate("pyodide.runPython('state.clear()')")
    with shared_page.expect_worker() as started:
        shared_page.evaluate(START, {"players": PLAYERS, "method": str(SAMPLES)})
    return started.value


@pytest.fixture(scope="module")
def true_equity():
    return calculate(PLAYERS, samples=SAMPLES).players[0].equity


def test_a_worker_shares_a_sample_and_is_then_released(shared_page, worker, true_equity):
    with worker.expect_event("close"):
        assert shared_page.evaluate("answer") == true_equity


def test_a_worker_with_python_shares_a_count(shared_page):
    spot = {"players": ["AsKs", "20%", "15%"], "board": "Ah8d3c"}
    with shared_page.expect_worker() as started:
        shared_page.evaluate(START, spot)
    with started.value.expect_event("close"):
        assert shared_page.evaluate("answer") == calculate(**spot).players[0].equity


def test_cancelling_releases_the_worker(shared_page, worker):
    with worker.expect_event("close"):
        assert shared_page.evaluate("stopper.abort(), answer") == "AbortError"


def test_a_worker_that_dies_takes_nothing_with_it(shared_page, worker, true_equity, watch):
    watch.allow("out of luck")
    main = shared_page.workers[0]
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(() => { throw new Error('out of luck'); })")
    main.evaluate("pyodide.runPython('state[\"alone\"] = True')")
    assert shared_page.evaluate("answer") == true_equity
    assert shared_page.workers == [main]
