"""`--share`: an answer as a link, an embed or text for a post, as docs/embedding.md describes."""

import argparse
import sys
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.publish.envelope import CHAT_MESSAGE, length_warning
from cardcore.publish.post import MAX_NAME, MAX_TITLE, Post, label, site_address

FORMATS = Post._fields


class Sharing(NamedTuple):
    format: str
    site: str
    """Its address, ending in a slash."""
    title: str
    names: tuple[str, ...]
    panel: str
    """Empty unless one was asked for."""


def add_flags(
    parser: argparse.ArgumentParser, *, has_seats: bool = False, panels: Sequence[str] = ()
) -> None:
    add = parser.add_argument_group("publishing").add_argument
    add(
        "--share",
        metavar="FORMAT",
        choices=FORMATS,
        help=f"print it as one of {', '.join(FORMATS)}",
    )
    add("--site", metavar="ADDRESS", help="where cardcore is hosted, such as https://example.org/")
    add("--title", metavar="TEXT", help="the title to publish it under")
    if has_seats:
        add(
            "--name", metavar="TEXT", action="append", help="a seat's name; once for each, in order"
        )
    if panels:
        add("--show", metavar="PANEL", choices=panels, help=f"one of {', '.join(panels)}")


def read_sharing(arguments: argparse.Namespace, seats: int = 0) -> Sharing | None:
    """None without `--share`."""
    given = {name: value for name, value in vars(arguments).items() if value}
    if "share" not in given:
        for flag in ("site", "title", "name", "show"):
            if flag in given:
                raise InputError(f"--{flag} needs --share")
        return None
    for flag in ("json", "csv", "at_least", "explain", "twice", "calling", "bluffs"):
        if flag in given:
            raise InputError(
                f"--share publishes one panel, and cannot go with --{flag.replace('_', '-')}"
            )
    if "site" not in given:
        raise InputError("--share needs --site: the address where cardcore is hosted")
    names = [label(name, "--name", MAX_NAME) for name in given.get("name", ())]
    if len(names) > seats:
        raise InputError(f"--name is given {len(names)} times, for {seats} seats")
    names += [""] * (seats - len(names))
    title = label(given.get("title", ""), "--title", MAX_TITLE)
    return Sharing(
        given["share"],
        site_address(given["site"], "--site"),
        title,
        tuple(names),
        given.get("show", ""),
    )


def print_post(sharing: Sharing, post: Post) -> None:
    text = getattr(post, sharing.format)
    print(text)
    if sharing.format == "link" and (warning := length_warning(text)):
        print(warning, file=sys.stderr)
    elif sharing.format == "text" and len(text) > CHAT_MESSAGE:
        size = f"{len(text):,} characters, and a Discord message takes {CHAT_MESSAGE:,}"
        print(f"This text has {size}.", file=sys.stderr)
