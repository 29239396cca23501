"""Pages as HTML, and the sitemap, from the files in `templates/`."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TypedDict

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardcore.support.wording import percent
from web.tooling.guides.content import UNKNOWN, Page
from web.tooling.guides.hands import RANK_WORDS, face_of, split_cards

FOLDER = "guides"


class Frame(TypedDict):
    """What `pages.js` gives these pages."""

    head: str
    """The tags that load their styles and script."""
    suits: dict[str, str]
    """Each suit's outline."""
    address: str
    """The site's public address, ending in a slash, or empty."""


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"percent": percent, "cards": split_cards, "face": face_of}
    templates.tests["a"] = lambda value, kind: type(value).__name__ == kind
    templates.globals |= {"UNKNOWN": UNKNOWN, "RANK_WORDS": RANK_WORDS}
    return templates


def page_html(page: Page, pages: Mapping[str, Page], frame: Frame) -> str:
    """`pages` has its neighbours, by slug."""
    public = frame["address"] and f"{frame['address']}{FOLDER}/"
    template = _templates().get_template("page.html")
    return template.render(frame, page=page, pages=pages, public=public)


def sitemap(pages: Iterable[Page], address: str) -> str:
    addresses = [address, *(f"{address}{FOLDER}/{page.file}" for page in pages)]
    return _templates().get_template("sitemap.xml").render(addresses=addresses)
