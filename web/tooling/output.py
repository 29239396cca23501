"""Puts a build in a folder that may also hold other things, such as a host's `CNAME` or `.git`."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from web.tooling.tools import ToolError

FILE_LIST = ".cardcore-files"
"""Names each file that the last build wrote."""

_NAMED_BY_BUILD = (
    r"cardcore-.*\.whl|assets/[\w-]+-([0-9A-Z]{8}|[0-9a-f]{10})\.(js|css|bin|zip|woff2)"
)


def replace_build(out: Path, draft: Path) -> None:
    """Copies the draft's files into `out`, and deletes those that only an earlier build wrote."""
    old, new = add_to_build(out, draft), _files(draft)
    for name in old - new:
        (out / name).unlink()
        with suppress(OSError):  # It still holds something.
            (out / name).parent.rmdir()
    _write_list(out, new)


def add_to_build(out: Path, draft: Path) -> set[str]:
    """Copies the draft's files into `out`, and gives those that earlier builds wrote."""
    new, present = _files(draft), _files(out)
    old = _earlier_build(out, present, new)
    if taken := sorted((new & present) - old):
        raise ToolError(
            f"{out / taken[0]} is not from an earlier build: move it, or choose another folder"
        )
    # Listed first, so that a build that is cut short leaves no file unaccounted for.
    _write_list(out, old | new)
    shutil.copytree(draft, out, dirs_exist_ok=True)
    return old


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _earlier_build(out: Path, present: set[str], new: set[str]) -> set[str]:
    if FILE_LIST in present:
        return present.intersection((out / FILE_LIST).read_text(encoding="utf-8").splitlines())
    # Release 1.0 wrote no list, and a copy made with `*` loses it.
    if any(out.glob("cardcore-*.whl")) and "service-worker.js" in present:
        return {name for name in present if name in new or re.fullmatch(_NAMED_BY_BUILD, name)}
    return set()


def _write_list(out: Path, names: set[str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    (out / FILE_LIST).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
