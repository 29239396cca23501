"""Builds the static site: the wheel, the runtime that holds it, the pages, and then the guides."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from web.tooling import output, tools
from web.tooling.tools import CACHE, ROOT, WEB, ToolError

BUILD_WHEEL = "import sys, flit_core.buildapi as flit; flit.build_wheel(sys.argv[1])"
VERSIONS_KEPT = 8


def build(out: Path, address: str = "") -> Path:
    """The folder `out`, holding the site. Only previews and the sitemap need its `address`."""
    runtime = runtime_folder()
    with _drafting(runtime, out, address) as (draft, frame):
        shutil.copytree(_guides_folder(runtime, frame), draft, dirs_exist_ok=True)
    return out.resolve()


def build_pages(runtime: Path, out: Path) -> Callable[[], object]:
    """Builds all but the guides, around a finished runtime. Gives the step that adds those."""
    with _drafting(runtime, out, "") as (_, frame):
        return lambda: output.add_to_build(out, _guides_folder(runtime, frame))


@contextmanager
def _drafting(runtime: Path, out: Path, address: str) -> Iterator[tuple[Path, str]]:
    """A draft, and the JSON that its guides need. It goes to `out` when the block ends well."""
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft, frame = Path(scratch, "site"), Path(scratch, "frame.json")
        shutil.copytree(runtime / "files", draft)
        tools.node("tooling/pages.js", runtime / "runtime.json", draft, frame, address)
        yield draft, frame.read_text(encoding="utf-8")
        try:
            output.replace_build(out.resolve(), draft)
        except OSError as error:
            raise ToolError(f"cannot write the site to {out}: {error}") from None


def runtime_folder() -> Path:
    """A folder with the wheel and Pyodide as they ship. Rebuilt only when a source changes."""
    key = _digest(
        *(ROOT / "cardcore").rglob("*"),
        *(WEB / "tooling/runtime").rglob("*"),
        *(ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE")),
        WEB / "tooling/oldest-browsers.js",
        WEB / "package-lock.json",
    )
    return _cached(CACHE / "runtimes" / key, _write_runtime)


def _write_runtime(draft: Path) -> None:
    print("Building the wheel and installing it into Pyodide", flush=True)
    (draft / "files").mkdir(parents=True)
    python = tools.python_with("site")
    tools.run(python, "-P", "-c", BUILD_WHEEL, draft / "files")
    wheel = next(draft.glob("files/*.whl"))
    wheel.chmod(0o644)  # It is written for its owner alone, and a web server must read it.
    tools.node("tooling/runtime/build.js", wheel, tools.micropip_wheel(), draft, python)


def _guides_folder(runtime: Path, frame: str) -> Path:
    """A folder with the guides. Rewritten only when the core, their source or the frame changes."""

    def write(draft: Path) -> None:
        print("Writing the guides", flush=True)
        (file := draft.with_name("frame.json")).write_text(frame, encoding="utf-8")
        tools.run(tools.python_with("guides"), "-m", "web.tooling.guides", file, draft)

    sources = runtime.name + _digest(*(WEB / "tooling/guides").rglob("*")) + frame
    return _cached(CACHE / "guides" / hashlib.sha256(sources.encode()).hexdigest()[:16], write)


def _digest(*sources: Path) -> str:
    return tools.digest(file for file in sources if file.is_file() and file.suffix != ".pyc")


def _cached(folder: Path, write: Callable[[Path], None]) -> Path:
    """That folder, written if it is not there. Of those beside it, only the latest are kept."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            write(draft := Path(scratch, folder.name))
            with suppress(OSError):  # Another build got there first, with the same files.
                draft.rename(folder)
    folder.touch()
    by_age = sorted(folder.parent.iterdir(), key=lambda version: version.stat().st_mtime)
    for old in by_age[:-VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder
