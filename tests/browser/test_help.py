"""The Help pages, and the ways to them and back."""

import json
import re
import subprocess
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_violations
from tests.browser.equity_page import EquityPage
from web.tooling.tools import ROOT, WEB

READ_MANUAL = """
import { readManual } from "./tooling/manual.js";
console.log(JSON.stringify(readManual(process.argv[1])));
"""


@pytest.fixture(scope="module")
def pages(site_folder):
    files = [site_folder / "notices.html", *site_folder.glob("help/*.html")]
    return {
        f"/{file.relative_to(site_folder).as_posix()}": file.read_text("utf-8") for file in files
    }


def exists(address, pages):
    path, _, anchor = address.partition("#")
    return path in pages and (not anchor or f' id="{anchor}"' in pages[path])


def test_every_link_in_the_help_pages_leads_somewhere(pages):
    manual = {f"/help/{file.stem}.html" for file in ROOT.glob("docs/*.md")}
    links = {
        urljoin(path, href)
        for path, text in pages.items()
        for href in re.findall(r'<a [^>]*href="(?!https?:)([^"]*)"', text)
    }
    assert manual < links
    assert {link for link in links if not exists(link, pages)} == {"/"}


def test_every_help_link_in_the_source_leads_somewhere(pages):
    source = "".join(file.read_text("utf-8") for file in WEB.glob("src/**/*.js"))
    uses = re.findall(r'(?<!function )helpLink\(\s*(?:"(.*?)",\s*"(.*?)")?', source)
    addresses = [f"/help/{page}.html#{anchor}" for page, anchor in uses]
    assert addresses
    assert [address for address in addresses if not exists(address, pages)] == []


def test_a_new_file_becomes_a_page_ahead_of_the_developers(tmp_path):
    (tmp_path / "architecture.md").write_text("# Layers\n\n[tips.md](tips.md#a-b), [x](../x.py)")
    (tmp_path / "tips.md").write_text("# Tips & tricks\n\n## A `b`\n\n![A table](table.png)")
    (tmp_path / "using.md").write_text("# Using it")
    command = ["node", "--input-type=module", "-e", READ_MANUAL, tmp_path]
    using, tips, layers = json.loads(subprocess.check_output(command, cwd=WEB))
    assert (tips["path"], tips["group"]) == ("help/tips.html", using["group"])
    assert (tips["sections"][0]["id"], tips["images"]) == ("a-b", ["table.png"])
    assert '<a href="tips.html#a-b">Tips &amp; tricks</a>, x' in layers["body"]


def test_help_follows_the_theme_fits_a_phone_and_leads_back(new_page, site_url, pages):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(site_url)
    equity = EquityPage(page)
    equity.box("Board").fill("Ah8d3c")
    page.get_by_role("button", name="Appearance").click()
    page.get_by_role("button", name="Dark").click()
    with page.expect_popup() as opened:
        page.get_by_role("banner").get_by_role("link", name="Help").click()
    expect(page.get_by_role("button", name="Dark")).to_be_hidden()
    manual = opened.value
    manual.get_by_role("link", name="Using the calculator").click()
    manual.get_by_text("Contents", exact=True).click()
    manual.get_by_role("navigation").get_by_role("link", name="Draw odds").click()
    expect(manual.get_by_role("heading", level=1)).to_have_text("Draw odds")
    expect(manual.locator("body")).to_have_css("background-color", "rgb(16, 22, 20)")
    assert axe_violations(manual) == []
    manual.set_viewport_size({"width": 320, "height": 568})
    for path in pages:
        manual.goto(site_url + path[1:])
        assert manual.evaluate("document.documentElement.scrollWidth") <= 320, path
        too_wide = "(all) => all.filter((table) => table.scrollWidth > table.clientWidth).length"
        assert manual.locator(".wide").evaluate_all(too_wide) == 0, path
    with manual.expect_event("close"):
        manual.evaluate("setTimeout(() => document.getElementById('back').click())")
    equity.expect_figures("91.21%", "8.79%")
