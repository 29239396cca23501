"""Builds the static site: the wheel, then the runtime that holds it, then the pages."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from web.tooling import output, tools
from web.tooling.tools import CACHE, ROOT, WEB, ToolError

BUILD_WHEEL = "import sys, flit_core.buildapi as flit; flit.build_wheel(sys.argv[1])"
RUNTIMES_KEPT = 8


def build(out: Path, address: str = "") -> Path:
    """The folder `out`, holding the site. Only its preview card needs its public `address`."""
    return build_pages(runtime_folder(), out, address)


def build_pages(runtime: Path, out: Path, address: str = "") -> Path:
    """As `build`, around a runtime that is already built."""
    out = out.resolve()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = shutil.copytree(runtime / "files", Path(scratch, "site"))
        tools.node("tooling/pages.js", runtime / "runtime.json", draft, address)
        try:
            output.replace_build(out, draft)
        except OSError as error:
            raise ToolError(f"cannot write the site to {out}: {error}") from None
    return out


def runtime_folder() -> Path:
    """A folder with the wheel and Pyodide as they ship. Rebuilt only when a source changes."""
    sources = [
        *(ROOT / "cardcore").rglob("*"),
        *(WEB / "tooling/runtime").rglob("*"),
        *(ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE")),
        WEB / "tooling/oldest-browsers.js",
        WEB / "package-lock.json",
    ]
    key = tools.digest(file for file in sources if file.is_file() and file.suffix != ".pyc")
    folder = CACHE / "runtimes" / key
    if not folder.exists():
        print("Building the wheel and installing it into Pyodide", flush=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, key)
            (draft / "files").mkdir(parents=True)
            python = tools.python_with("site")
            tools.run(python, "-P", "-c", BUILD_WHEEL, draft / "files")
            wheel = next(draft.glob("files/*.whl"))
            wheel.chmod(0o644)  # It is written for its owner alone, and a web server must read it.
            tools.node("tooling/runtime/build.js", wheel, tools.micropip_wheel(), draft, python)
            with suppress(OSError):  # Another build got there first, with the same files.
                draft.rename(folder)
    folder.touch()
    by_age = sorted(folder.parent.iterdir(), key=lambda runtime: runtime.stat().st_mtime)
    for old in by_age[:-RUNTIMES_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder
