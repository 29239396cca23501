"""The worker: sharing its time, dying, and downloads that go wrong."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from cardcore import calculate
from cardcore.publish.envelope import write_link
from tests.bench.startup import TARGETS, total_bytes, usable_bytes
from tests.browser.driving import RUNTIME_FILES, ask_core, expose_core
from tests.browser.equity_page import EquityPage
from tests.browser.hosts import hosting
from web.tooling.server import Files

WASM = re.compile(r"/pyodide-.*\.bin")
FLOP = {"players": ["AsKs", "QhQd"], "board": "Ah8d3c"}
RANGES = ["22+,A2s+,KTs+,ATo+", "55+,A8s+,KJs+,AJo+"]
ENDLESS = {"game": "omaha5", "players": ["random"] * 6, "method": "100000000"}
ADD_ROUTE = """(body) => pyodide.runPython(`
import cardcore.notation.routes
def probe():
    ${body}
probe.__module__, cardcore.notation.routes.probe = "cardcore.notation.routes", probe
`)"""
OUTCOME = "(route) => core.run(route).then((result) => result, (error) => error.name)"
START_ENDLESS = """(spot) => new Promise((onProgress) => {
  window.stopper = new AbortController();
  window.endless = core.run("equity.calculate", spot, { signal: stopper.signal, onProgress })
    .catch((error) => error.name);
})"""


@pytest.fixture(scope="module")
def shared_page(new_module_page, site_url, site_folder):
    page = new_module_page(warms_up=True)
    page.clock.install()
    page.goto(site_url)
    expose_core(page, site_folder)
    return page


@pytest.fixture
def ready(shared_page):
    ask_core(shared_page, "spot.read", **FLOP)
    return shared_page


def test_a_short_request_overtakes_a_long_one_which_can_be_cancelled(ready):
    # Idle jobs run in order, so the page's own have ended after this one.
    ready.evaluate("core.run('warm_up.table', {}, { whenIdle: true })")
    ready.workers[-1].evaluate(
        ADD_ROUTE,
        "import gc; return {'running': sum(getattr(o, 'gi_suspended', 0) and"
        " o.__name__ == 'replies' for o in gc.get_objects() if type(o).__name__ == 'generator')}",
    )
    ready.evaluate(START_ENDLESS, ENDLESS)
    assert ask_core(ready, "equity.calculate", **FLOP)["deals"] == 990
    assert ask_core(ready, "spot.probe") == {"running": 1}
    assert ready.evaluate("stopper.abort(), endless") == "AbortError"
    assert ask_core(ready, "spot.probe") == {"running": 0}


def test_a_refusal_keeps_its_place_in_the_input(ready):
    refusal = ready.evaluate(
        "core.run('equity.plan', {players: ['AsKs', 'QQ,AZs']}).catch((error) => ({...error}))"
    )
    assert (refusal["name"], refusal["fields"]) == ("InputError", ["seat-1"])
    assert refusal["span"][0] >= len("QQ,")


def test_a_fault_in_the_core_fails_one_request_only(ready, watch):
    watch.allow("ZeroDivisionError")
    ready.workers[-1].evaluate(ADD_ROUTE, "1 / 0")
    assert ready.evaluate(OUTCOME, "spot.probe") == "CoreError"
    assert ask_core(ready, "equity.calculate", **FLOP)["deals"] == 990


def test_a_module_that_was_trimmed_away_is_fetched(ready, watch):
    watch.allow("missing from the trimmed")
    body = "import statistics; return {'got': [statistics.median([1, 5, 9]), b'A'.decode('cp850')]}"
    ready.workers[-1].evaluate(ADD_ROUTE, body)
    assert ask_core(ready, "spot.probe") == {"got": [5, "A"]}


def test_a_worker_that_crashes_is_replaced_and_its_work_done_again(ready, watch):
    watch.allow("^console: ", "^uncaught: ")
    crash = "import cardcore.analysis.equity.routes as e, os; e.equity = lambda *_: os.abort()"
    doomed = ready.workers[-1]
    doomed.evaluate("(crash) => pyodide.runPython(crash)", crash)
    assert ask_core(ready, "equity.calculate", **FLOP)["deals"] == 990
    assert ready.workers[-1] != doomed


def test_a_request_that_kills_every_worker_is_given_up(ready):
    ready.evaluate(
        """() => {
          const { postMessage } = Worker.prototype;
          Worker.prototype.postMessage = function (message) {
            if (!message.request?.includes("fatal")) return postMessage.call(this, message);
            const die = () => this.dispatchEvent(new ErrorEvent("error"));
            core.run("spot.read", { players: ["AsKs", ""] }).then(die);
          };
        }"""
    )
    assert ready.evaluate(OUTCOME, "spot.fatal") == "CoreError"
    assert ask_core(ready, "equity.calculate", **FLOP)["deals"] == 990


def test_a_worker_that_falls_silent_is_replaced(ready):
    with ready.workers[-1].expect_event("close"):
        ready.workers[-1].evaluate("void setTimeout(close)")
    ready.evaluate("(spot) => { window.answer = core.run('equity.calculate', spot) }", FLOP)
    ready.clock.run_for(16_000)
    assert ready.evaluate("answer")["deals"] == 990


@pytest.mark.parametrize("fault", ["halfway", "missing", "stalled"])
def test_a_failed_download_is_reported_and_can_be_tried_again(page, site_folder, watch, fault):
    mended, reached = threading.Event(), threading.Event()

    class Faulty(Files):
        def do_GET(self):
            if fault == "missing" and WASM.search(self.path) and not mended.is_set():
                self.send_error(404)
            else:
                super().do_GET()

        def copyfile(self, source, outputfile):
            if not WASM.search(self.path) or mended.is_set():
                return shutil.copyfileobj(source, outputfile)
            outputfile.write(source.read(1_000_000))
            reached.set()
            mended.wait(timeout=60 if fault == "stalled" else 0)
            self.close_connection = True
            return None

    watch.allow("404", "ERR_CONTENT_LENGTH_MISMATCH")
    page.clock.install()
    with hosting(site_folder, watch, Faulty) as address:
        page.goto(address + calculate(**FLOP).link)
        alert, equity = page.get_by_role("alert"), EquityPage(page)
        while fault == "stalled" and not alert.count():
            assert reached.wait(timeout=30)
            page.clock.run_for(31_000)
        expect(alert).to_contain_text("stalled" if fault == "stalled" else "not be downloaded")
        expect(equity.figures).to_have_text(["91.21%", "8.79%"])
        expect(equity.answer).to_contain_text("not yet checked")

        mended.set()
        if fault == "halfway":  # Once is enough: it takes a start of Python.
            page.get_by_role("button", name="Try again").click()
            equity.expect_figures("91.21%", "8.79%")


def test_a_stalled_table_shows_its_progress_and_is_called_a_download(page, site_folder, watch):
    mended = threading.Event()

    class Stalling(Files):
        def copyfile(self, source, outputfile):
            if "/preflop-" not in self.path or mended.is_set():
                return shutil.copyfileobj(source, outputfile)
            content = source.read()
            outputfile.write(content[: len(content) * 2 // 5 + 1])
            mended.wait(timeout=60)
            self.close_connection = True
            return None

    ask = "(players) => core.run('equity.calculate', { players }).then((r) => r.method, String)"
    with hosting(site_folder, watch, Stalling) as address:
        page.goto(address + write_link("odds", {}))
        expose_core(page, site_folder)
        ask_core(page, "spot.read", **FLOP)
        page.workers[-1].evaluate(
            "() => { const slow = setInterval; setInterval = (tick, ms) => slow(tick, ms / 10); }"
        )
        page.evaluate(f"(players) => {{ window.answer = ({ask})(players); }}", RANGES)
        expect(page.get_by_text("Downloading a table")).to_contain_text("40%")
        assert "download has stalled" in page.evaluate("answer")
        expect(page.get_by_text("Downloading a table")).to_have_count(0)
        mended.set()
        assert page.evaluate(ask, RANGES) == "exact"


def test_a_failed_script_is_said_and_a_reload_keeps_the_spot(page, site_url, watch):
    watch.allow("ERR_FAILED")
    link = calculate(**FLOP).link
    page.context.route(RUNTIME_FILES, lambda _: None)
    page.route("**/main-*.js", lambda route: route.abort(), times=1)
    page.goto(site_url + link)
    expect(page.get_by_role("heading")).to_have_text("cardcore has not started yet")
    page.reload()
    page.route("**/assets/*.js", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Shuffle", exact=True).click()
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_label("Cards each")).to_be_visible()
    expect(page.get_by_text("has not started")).to_have_count(0)
    page.get_by_role("link", name="Equity", exact=True).click()
    expect(page).to_have_url(site_url + link)


def test_the_downloads_keep_to_their_budgets(browser, site_folder):
    assert usable_bytes(site_folder) <= TARGETS["usable_bytes"]
    assert 4_000_000 < total_bytes(browser, site_folder) <= TARGETS["total_bytes"]


def test_omaha_s_code_and_each_order_are_fetched_only_when_a_range_needs_them(
    page, site_url, site_folder
):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))

    def omaha_files_after(players, **fields):
        assert not ask_core(page, "spot.read", players=players, **fields)["errors"]
        return {url.split("/")[-1].rpartition("-")[0] for url in fetched if "omaha" in url}

    page.goto(f"{site_url.rstrip('/')}/{write_link('odds', {})}")
    expose_core(page, site_folder)
    assert omaha_files_after(["15%", "AsKs"]) == set()
    assert omaha_files_after(["AAxx ds", "random"], game="omaha") == {"omaha"}
    assert omaha_files_after(["15%", "random"], game="omaha") == {"omaha", "top-omaha"}
