"""An answer as a link, an embed and text, for the library and the command line."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cardcore.errors import InputError
from cardcore.publish.envelope import read_link, write_link
from cardcore.publish.snippets import Snippets, card_symbols, html_text, one_line, snippets

MAX_TITLE, MAX_NAME = 120, 30

_EMBED_VERSION = 1
_HEIGHT, _HEIGHT_WITH_PANEL = 448, 800
"""In pixels. Only a browser can measure a frame, so these last until `size.js` has done so."""


class Post(NamedTuple):
    """An answer in each format that can be published."""

    link: str
    embed: str
    """An `<iframe>`, and the script that fits it to its content."""
    html: str
    markdown: str
    bbcode: str
    text: str


class Panel(NamedTuple):
    """What a feature publishes about a spot."""

    id: str
    """That of its embed on the page."""
    opens: Mapping[str, str]
    """The fields of a link that opens on it, without their `x`."""
    data: Mapping[str, Any]
    """The fields of its embed's codec, by name."""
    write: Callable[[Any, str, str], Snippets]
    """Its text, from the data, the link and the address to print."""

    @property
    def embed_fields(self) -> dict[str, str]:
        chosen = json.dumps([_EMBED_VERSION, self.id, self.data], separators=(",", ":"))
        return {"xe": chosen} if self.data else {}


def post(
    site: str, link: str, embed_fields: Mapping[str, str], texts: Snippets, page: str = "embed"
) -> Post:
    """`embed_fields` are added to the link, so that the embed shows without Python on `page`."""
    view, fields = read_link(link)
    source = f"{site}{page}.html{write_link(view, {**fields, **embed_fields})}"
    height = _HEIGHT_WITH_PANEL if "xe" in embed_fields else _HEIGHT
    embed = (
        f'<iframe src="{html_text(source)}" title="{html_text(texts.title)}" width="100%" '
        f'height="{height}" loading="lazy" allow="clipboard-write" '
        'style="border:0;border-radius:14px;max-width:720px"></iframe>\n'
        f'<script async src="{html_text(site)}size.js"></script>'
    )
    return Post(site + link, embed, texts.html, texts.markdown, texts.bbcode, texts.text)


def summary_snippets(
    title: str,
    cards: Sequence[Sequence[str]],
    labels: Sequence[str],
    lines: Sequence[str],
    address: str,
) -> Snippets:
    """`cards` has a row for each hand, and `labels` a name for each row."""
    names = [*labels, *[""] * len(cards)]
    hands = (
        ": ".join(filter(None, [name, card_symbols(row)]))
        for name, row in zip(names, cards, strict=False)
    )
    return snippets(title, [*([hand] for hand in hands), lines], address)


def site_address(text: str, name: str = "site") -> str:
    """The site's own address, from any that is copied from its page.

    >>> site_address("https://example.org/poker/index.html?from=post#v1.equity")
    'https://example.org/poker/'
    >>> site_address("example.org")
    'https://example.org/'
    """
    found = re.fullmatch(
        r"""(https?://)? ([\w.-]+ | \[[0-9a-f:]+\]) (:[0-9]+)? (/[^\s?#"<>\\]*)? ([?#].*)?""",
        text.strip(),
        re.VERBOSE | re.IGNORECASE,
    )
    if not found or not (found[1] or "." in found[2].strip(".")):
        raise InputError(f"{name} '{text[:60]}' is not an address like https://example.org/")
    scheme, host, port, path, _ = found.groups("")
    folder = re.sub(r"/(index|embed)\.html$", "", path).rstrip("/")
    return f"{scheme or 'https://'}{host}{port}{folder}/"


def label(text: str, name: str, most: int) -> str:
    """A title or a seat's name on one line. `name` is what a refusal calls it."""
    line = one_line(text)
    if re.search(r"[\ud800-\udfff]", line):
        raise InputError(f"{name} has bytes that are not text")
    if len(line) > most:
        raise InputError(f"{name} takes up to {most} characters, and was given {len(line):,}")
    return line
