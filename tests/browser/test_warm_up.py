"""An idle worker prepares for the first edit, and gives way to any other request."""

import pytest

from tests.browser.driving import ask_core, expose_core

TRACED = """pyodide.runPython(`
import sys
program = sys.modules.get("cardcore.compute.wasm.program")
program._compiled_so_far() if program else 0`)"""
FINISHING_ORDER = """async () => {
  const order = [];
  const run = (method, whenIdle) => core
    .run("equity.calculate", { players: ["AsKs", "random"], method }, { whenIdle })
    .then(() => order.push(method));
  await Promise.all([run("100", true), run("3000000", false)]);
  return order;
}"""


@pytest.fixture(scope="module")
def warm_page(new_module_page, site_url, site_folder):
    page = new_module_page(warms_up=True)
    page.goto(site_url)
    page.wait_for_selector("[data-phase=done]")
    expose_core(page, site_folder)
    # Idle jobs run in order, so this one ends after the page's own warming of the kernels.
    page.evaluate("core.run('spot.read', { players: [] }, { whenIdle: true })")
    return page


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AsKs", "JhJd"], ""),
        (["AsKs", "JhJd"], "Qs7s2d"),
        (["20%", "30%"], "Qs7s2d"),
        (["AsKs", *["random"] * 5], ""),
        (["AsKs", *["random"] * 9], ""),
    ],
)
def test_a_first_edit_finds_its_kernels_compiled(warm_page, players, board):
    before = warm_page.workers[0].evaluate(TRACED)
    ask_core(warm_page, "equity.calculate", players=players, board=board)
    assert warm_page.workers[0].evaluate(TRACED) == before > 0


def test_idle_work_waits_for_all_other_work(warm_page):
    assert warm_page.evaluate(FINISHING_ORDER) == ["3000000", "100"]
