"""Usage: python -m web.tooling.guides FRAME_JSON OUT"""

import json
import sys
from pathlib import Path

from web.tooling.guides.contents import all_pages
from web.tooling.guides.previews import write_preview
from web.tooling.guides.rendering import FOLDER, Frame, page_html, sitemap


def write_guides(frame: Frame, out: Path) -> None:
    pages, folder = {page.slug: page for page in all_pages()}, out / FOLDER
    (folder / "previews").mkdir(parents=True)
    for page in pages.values():
        (folder / page.file).write_text(page_html(page, pages, frame), encoding="utf-8")
        write_preview(page, frame["suits"], folder / f"previews/{page.slug}.png")
    if address := frame["address"]:
        (out / "sitemap.xml").write_text(sitemap(pages.values(), address), encoding="utf-8")


if __name__ == "__main__":
    write_guides(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2]))
