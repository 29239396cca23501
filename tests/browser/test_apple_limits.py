"""What Safari and the iPad need of the page, played in Chromium."""

import pytest
from playwright.sync_api import expect

from cardcore.publish.envelope import write_link
from tests.browser.dealing import button, tap

PAGE = """
Object.defineProperty(Navigator.prototype, "maxTouchPoints", { value: 5 });
window.asked = 0;
StorageManager.prototype.persist = async () => ++window.asked;
"""
# Pyodide's one call of `compile` is for the module that it must leave out on iOS.
WORKER = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.compiled = 0;
WebAssembly.compile = async (bytes) => (self.compiled++, new WebAssembly.Module(bytes));
"""


@pytest.fixture(scope="module")
def ipad(new_module_page, site_url, site_folder):
    page = new_module_page()
    page.add_init_script(PAGE)
    script = WORKER + next(site_folder.glob("assets/worker-*.js")).read_text(encoding="utf-8")
    page.context.route(
        "**/worker-*.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    page.goto(site_url + write_link("deal", {}))
    tap(page, "Five cards")
    return page


def test_pyodide_takes_its_ios_path_on_an_ipad(ipad):
    expect(ipad.locator(".deal-felt .card")).to_have_count(5)
    assert ipad.workers[0].evaluate("[navigator.maxTouchPoints, compiled]") == [5, 0]


def test_lasting_storage_is_asked_for_once_something_is_kept(ipad):
    assert ipad.evaluate("asked") == 0
    ipad.get_by_label("Keep drawing").check()
    expect(button(ipad, "New shuffle")).to_be_visible()
    tap(ipad, "One card")
    assert ipad.evaluate("asked") == 1
