"""The solver in the page's worker and a second one gives CPython's figures, bit for bit."""

from cardcore import solve
from cardcore.publish.envelope import write_link
from cardcore.solver import costs
from tests.browser.driving import ask_core, expose_core

SPOT = {"players": ["TT+,AQs,65s", "JJ-88,KQs"], "board": "Qs8s3d2c", "pot": "100", "stack": "400"}
SHARE_SMALL_WORK = """() => {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  pyodide.runPython(`
from cardcore.solver import costs, solving
costs._BLOCK_EFFORT, solving._SECONDS_FOR_A_CORE = 20_000, 0.001
`);
}"""


def test_two_workers_give_the_figures_of_cpython(page, site_url, site_folder, monkeypatch):
    monkeypatch.setattr(costs, "_BLOCK_EFFORT", 20_000)
    page.goto(site_url + write_link("odds", {}))
    expose_core(page, site_folder)
    ask_core(page, "solver.estimate", **SPOT)
    page.workers[0].evaluate(SHARE_SMALL_WORK)
    with page.expect_worker():
        found = ask_core(page, "solver.solve", **SPOT)
    expected = solve(**SPOT)
    assert found["values"] == list(expected.values)
    assert found["exploitability"] == expected.exploitability
