"""A sample blog post that holds embeds, and the way that its author gets them."""

from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Locator, Page

POST = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>Six hands from Friday</title>
<body style="font: 18px/1.6 Georgia, serif; max-width: 640px; margin: auto; padding: 20px">
<h1>Six hands from Friday</h1>
<p><label>Search the blog <input autofocus></label></p>
{sections}
</html>
"""


def open_share(page: Page, name: str = "Link") -> Locator:
    page.get_by_role("button", name="Share", exact=True).click()
    dialog = page.get_by_role("dialog", name="Share")
    choose_format(dialog, name)
    return dialog


def choose_format(dialog: Locator, name: str) -> None:
    """Link, Image, Embed, or one of the kinds of text."""
    kinds = {"Text": "Plain", "HTML": "HTML", "Markdown": "Markdown", "BBCode": "BBCode"}
    for label in ["Text", kinds[name]] if name in kinds else [name]:
        dialog.get_by_role("button", name=label, exact=True).click()


def shared_text(dialog: Locator) -> str:
    return dialog.locator("textarea[readonly]:not([aria-busy=true] *)").input_value()


def write_post(folder: Path, snippets: Sequence[str]) -> Path:
    sections = [
        f"<h2>Hand {number}</h2><p>What would you have done here?</p>{snippet}"
        for number, snippet in enumerate(snippets, 1)
    ]
    (folder / "index.html").write_text(POST.format(sections="\n".join(sections)), "utf-8")
    return folder
