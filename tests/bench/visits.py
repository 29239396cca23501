"""First visits to the built site, each in a new profile."""

import inspect
import json
from contextlib import contextmanager

from cardcore.publish.envelope import write_link
from tests.bench import probes
from tests.browser.driving import ask_core, expose_core
from web.tooling.server import serving


class Visit:
    """A page, one of whose workers runs the probes."""

    def __init__(self, page, worker):
        self.page, self.worker = page, worker
        self._run(inspect.getsource(probes))

    def __call__(self, expression):
        return json.loads(self._run(f"import json; json.dumps({expression})"))

    def allow_cores(self, count):
        self.worker.evaluate(
            """(value) => void Object.defineProperty(
              navigator, "hardwareConcurrency", { value, configurable: true })""",
            count,
        )

    def _run(self, source):
        return self.worker.evaluate("(source) => pyodide.runPython(source)", source)


@contextmanager
def opening(browser, site, link=""):
    """A page that has been sent to the link."""
    with serving(site) as origin, browser.new_context(service_workers="block") as profile:
        page = profile.new_page()
        page.goto(f"{origin}/{link}")
        yield page


@contextmanager
def visiting(browser, site):
    # The Odds view starts Python but warms nothing up, so a first calculation is really first.
    with opening(browser, site, write_link("odds", {})) as page:
        expose_core(page, site)
        ask_core(page, "spot.read", players=["AsKs", "QhQd"])
        visit = Visit(page, page.workers[0])
        visit.allow_cores(1)
        yield visit
