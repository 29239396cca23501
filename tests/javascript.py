"""Runs the page's modules under Node: its own tests, and calls that Python twins must match."""

import json
import os
import subprocess
import sys
from functools import cache

from web.tooling.runtime.rehearse import page_data
from web.tooling.tools import ROOT, WEB

FOLDER = ROOT / "tests/page"


def run_node(*arguments, given=""):
    """What Node prints, with the constants that a build would give the page."""
    command = ["node", "--import", (FOLDER / "built.js").as_uri(), *arguments]
    settings = os.environ | {"CARDCORE_BUILT": _built(), "CARDCORE_PYTHON": sys.executable}
    done = subprocess.run(
        command, cwd=ROOT, env=settings, input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def call_each(module, function, calls):
    """What the function returns for each list of arguments, or `{"refused": message}`."""
    url = (WEB / "src" / module).as_uri()
    return json.loads(run_node(FOLDER / "call.js", url, function, given=json.dumps(list(calls))))


def constant(module, name):
    return call_each(module, name, [[]])[0]


@cache
def _built():
    return json.dumps({f"BUILT_{name.upper()}": data for name, data in page_data().items()})
