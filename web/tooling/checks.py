"""`build.py test` and `build.py bench`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.tooling import browsers, site
from web.tooling.tools import CACHE, node, provide_node_packages, python_with, run

# A file's tests stay in one process, since they may share a page.
_SIDE_BY_SIDE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
PARTS = ("lint", "core", "browser")
_PYTEST_PATHS = {None: (), "core": ("--ignore=tests/browser",), "browser": ("tests/browser",)}


def test(pytest_arguments: Sequence[str], *, only: str | None, other_engines: bool) -> None:
    """All of `PARTS`, or `only` one."""
    python_with("guides")
    python = python_with("test")
    if only in (None, "lint"):
        _lint(python)
    provide_node_packages()
    needs_site = other_engines or only in (None, "browser")
    environment = _browser_and_site(python) if needs_site else {}
    if only != "lint":
        arguments = (*_SIDE_BY_SIDE, *_PYTEST_PATHS[only], *pytest_arguments)
        run(python, "-m", "pytest", *arguments, env=environment)
    if other_engines:
        browsers.provide_other_engines()
        run(python, "-m", "pytest", "tests/engines", env=environment)


def _lint(python: Path) -> None:
    run(python, "-m", "ruff", "check")
    run(python, "-m", "ruff", "format", "--check")
    run(python, "-m", "mypy")
    run(python, "-m", "web.tooling.replies", "--check")
    biome = "node_modules/@biomejs/biome/bin/biome"
    node(biome, "ci", "--error-on-warnings", "--config-path", ".", ".", "../tests")
    node("node_modules/typescript/bin/tsc")


def bench(arguments: Sequence[str]) -> None:
    python = python_with("test")
    run(python, "-m", "tests.bench", *arguments, env=_browser_and_site(python))


def _browser_and_site(python: Path) -> dict[str, str]:
    """The environment variables that lead to a fresh build, once there is a browser to open it."""
    with ThreadPoolExecutor() as threads:
        browser = threads.submit(browsers.provide_chromium, python)
        built = site.build(CACHE / "site")
        browser.result()
    return {"CARDCORE_SITE": str(built)}
