"""A build leaves other files alone, and the tooling holds on Windows."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from web.tooling import server
from web.tooling.output import FILE_LIST, add_to_build, replace_build
from web.tooling.tools import ROOT, ToolError

OLD = ["index.html", "service-worker.js", "cardcore-1.whl", "assets/main-AAAAAAAA.js"]
NEW = ["index.html", "service-worker.js", "cardcore-2.whl", "assets/main-BBBBBBBB.js"]
OTHERS = ["CNAME", ".nojekyll", ".git", "blog/post.html", "assets/my-photo.png"]


def write(folder, names, text):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != FILE_LIST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("has_list", [True, False])
def test_a_build_deletes_only_what_a_build_wrote(tmp_path, has_list):
    out = write(tmp_path / "out", OTHERS, "mine")
    replace_build(out, write(tmp_path / "old", OLD, "old"))
    if not has_list:
        (out / FILE_LIST).unlink()
    replace_build(out, write(tmp_path / "new", NEW, "new"))
    assert contents(out) == dict.fromkeys(OTHERS, "mine") | dict.fromkeys(NEW, "new")


def test_a_build_never_writes_over_another_file(tmp_path):
    out = write(tmp_path / "out", ["index.html"], "mine")
    with pytest.raises(ToolError, match=r"index\.html is not from an earlier build"):
        replace_build(out, write(tmp_path / "new", NEW, "new"))
    assert contents(out) == {"index.html": "mine"}


def test_the_guides_are_added_once_and_only_when_asked_for(tmp_path):
    out, added = tmp_path / "out", []
    replace_build(out, write(tmp_path / "old", OLD, "old"))
    guides = write(tmp_path / "guides", ["guides/index.html"], "guide")
    handler = server.with_guides_on_request(lambda: added.append(add_to_build(out, guides)))
    with server.serving(out, handler=handler) as origin:
        for path, text, times in [("", b"old", 0), *[("guides/", b"guide", 1)] * 2]:
            with urlopen(f"{origin}/{path}") as reply:
                assert (reply.read(), len(added)) == (text, times)
    replace_build(out, write(tmp_path / "new", NEW, "new"))
    assert contents(out) == dict.fromkeys(NEW, "new")


def test_a_clone_on_windows_keeps_its_line_ends_and_tables(tmp_path):
    names = ["build.py", "web/src/app/main.js", "cardcore/data/preflop.bin"]
    command = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/"]
    subprocess.run([*command, *names], cwd=ROOT, check=True)
    for name in names:
        committed = subprocess.check_output(["git", "show", f":{name}"], cwd=ROOT)
        assert (tmp_path / name).read_bytes() == committed


def test_the_types_hold_on_windows():
    options = ["--platform", "win32", "--cache-dir", ROOT / ".mypy_cache/win32"]
    done = subprocess.run([sys.executable, "-m", "mypy", *options], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
