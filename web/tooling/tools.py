"""The pinned tools, each fetched on first use and again when its pin changes."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CACHE = ROOT / ".cache"
OLDEST_NODE = 20


class ToolError(Exception):
    """A step failed, for a reason that the message gives or that the tool has printed."""


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] = {}) -> None:
    words = [str(word) for word in command]
    if subprocess.run(words, cwd=cwd, env={**os.environ, **env}).returncode:
        raise ToolError(f"this step failed: {' '.join(words)}")


def digest(files: Iterable[Path]) -> str:
    """A name for these files as they are now."""
    total = hashlib.sha256()
    for file in sorted(files):
        total.update(file.relative_to(ROOT).as_posix().encode())
        total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:16]


def python_with(group: str, environment: str = "tools") -> Path:
    """The Python of an environment of our own, with that dependency group of pyproject.toml."""
    folder = CACHE / f"{environment}-{sys.version_info.major}.{sys.version_info.minor}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    _once(folder / "created", f"{sys.version} {ROOT}", lambda: _create_environment(folder))
    pins = _pins(group)
    _once(folder / f"group-{group}", " ".join(pins), lambda: pip(python, "install", *pins))
    return python


def pip(python: Path, *arguments: str | Path) -> None:
    run(python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def micropip_wheel() -> Path:
    """Pyodide's installer, which its npm package leaves out."""
    (pin,) = _pins("pyodide")
    folder = CACHE / pin.replace("==", "-")
    only_a_wheel = ("--python-version", "3.14", "--only-binary", ":all:", "--no-deps")
    _once(
        folder / "fetched",
        pin,
        lambda: pip(python_with("site"), "download", *only_a_wheel, "--dest", folder, pin),
    )
    return next(folder.glob("*.whl"))


def provide_node_packages() -> None:
    _once(WEB / "node_modules/.locked", digest([WEB / "package-lock.json"]), _install_packages)


def node(script: str | Path, *arguments: str | Path) -> None:
    """Run a script in web/, with the locked npm packages in place."""
    provide_node_packages()
    run(_program("node"), script, *arguments, cwd=WEB)


def _create_environment(folder: Path) -> None:
    print("Making a Python environment in .cache/", flush=True)
    run(sys.executable, "-m", "venv", "--clear", folder)


def _install_packages() -> None:
    version = subprocess.check_output([_program("node"), "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Node {OLDEST_NODE} or later is needed, and this is {version}")
    print("Fetching Pyodide and the other npm packages", flush=True)
    run(_program("npm"), "ci", "--include=dev", cwd=WEB)


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise ToolError(f"{name} was not found: install Node {OLDEST_NODE} or later")
    return path


def _pins(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins: list[str] = project["dependency-groups"][group]
    return pins


def _once(stamp: Path, state: str, step: Callable[[], None]) -> None:
    """Do a step unless its stamp says that it was finished for this state."""
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != state:
        step()
        stamp.write_text(state, encoding="utf-8")
