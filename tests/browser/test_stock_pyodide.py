"""The site's wheel, installed by micropip into a Pyodide that is not ours."""

import shutil

from tests.browser.hosts import hosting
from web.tooling.tools import WEB, micropip_wheel

INSTALL_AND_CALCULATE = """async ([micropip, wheel]) => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location).href);
  await pyodide.pyimport("micropip").install(new URL(wheel, location).href);
  return pyodide.runPython(`
    import sys, cardcore
    hands, ranges = cardcore.calculate(["AsKs", "QhQd"]), cardcore.calculate(["AsAh", "random"])
    used = [m for m in ("wasm.machine", "integers") if f"cardcore.compute.{m}" in sys.modules]
    f"{hands.players[0].equity:.2%} {ranges.players[0].equity:.2%} {used}"
  `);
}"""


def test_the_wheel_installs_and_takes_the_compiled_path(page, site_folder, watch, tmp_path):
    watch.allow("favicon")
    wheels = [micropip_wheel(), next(site_folder.glob("cardcore-*.whl"))]
    shutil.copytree(WEB / "node_modules/pyodide", tmp_path / "pyodide")
    for wheel in wheels:
        shutil.copy(wheel, tmp_path)
    with hosting(tmp_path, watch) as address:
        page.goto(address)
        outcome = page.evaluate(INSTALL_AND_CALCULATE, [wheel.name for wheel in wheels])
    assert outcome == "46.21% 85.20% ['wasm.machine']"
