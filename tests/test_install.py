"""The package as a user installs it: from a wheel and from a git URL, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from cardcore import calculate
from web.tooling.tools import ROOT, pip, python_with

SOURCES = ("pyproject.toml", "README.md", "LICENSE")
FIND_TYPES = (
    "import cardcore, pathlib; print(*pathlib.Path(cardcore.__file__).parent.glob('py.typed'))"
)
SAMPLE = """
import cardcore, sys
result = cardcore.calculate(["AsKs", *["random"] * 9])
print(result.players[0].equity, "cardcore.compute.wasm.native" in sys.modules)
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "cardcore", folder / "cardcore", ignore=lambda *_: ["__pycache__"])
    for name in (*SOURCES, "build.py", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize(("source", "extra"), [("wheel", "[fast]"), ("git", "")])
def test_the_installed_package_works(repository, tmp_path, source, extra):
    builder = python_with("site")
    target = f"git+{repository.as_uri()}"
    if source == "wheel":
        pip(builder, "wheel", "--no-build-isolation", "--wheel-dir", tmp_path, repository)
        (target,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip(builder, "--python", tmp_path / "venv", "install", f"{target}{extra}")

    def output(program, *arguments):
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.check_output([programs / program, *arguments], cwd=tmp_path, env=clean)

    # The first needs the table of match-ups, and the second the order of hands.
    against_any = json.loads(output("cardcore", "equity", "AsAh", "random", "--json"))
    assert (against_any["method"], f"{against_any['players'][0]['equity']:.2%}") == (
        "exact",
        "85.20%",
    )
    assert b"AA" in output("cardcore", "equity", "0.5%", "KsKh", "--board", "2c7d9hTs3s")
    assert len(set(json.loads(output("cardcore", "deal", "5", "--json"))["cards"])) == 5
    assert os.fsdecode(output("python", "-c", FIND_TYPES)).startswith(str(tmp_path.resolve()))
    expected = calculate(["AsKs", *["random"] * 9]).players[0].equity
    assert output("python", "-c", SAMPLE).decode().split() == [str(expected), str(bool(extra))]
