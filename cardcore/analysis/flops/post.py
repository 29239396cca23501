"""A post about the flop report. It needs the seats' ranges, and not their equities."""

import re
from collections.abc import Sequence
from typing import Literal, TypedDict

from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import spot_snippets
from cardcore.analysis.flops.figures import MEASURES, Average
from cardcore.analysis.flops.overview import FlopOverview
from cardcore.publish.post import Panel
from cardcore.publish.snippets import Snippets, grouped_lines
from cardcore.support.seat_names import possessive


class FlopGroupData(TypedDict):
    """Some flops, with each seat's average of the figure. It has none if there is no such flop."""

    name: str
    shares: Sequence[float]


class FacetData(TypedDict):
    title: str
    terms: Sequence[FlopGroupData]


class FlopsData(TypedDict):
    summary: Sequence[str]
    seats: Sequence[int]
    seat: int
    """Whose figure is shown, among `seats`."""
    measure: Literal["equities", "two_pair", "top_pair", "draws"]
    cells: Sequence[FlopGroupData]
    facets: Sequence[FacetData]


def report_panel(overview: FlopOverview) -> Panel:
    def group(each: Average) -> dict[str, object]:
        shares = getattr(each, measure) if each.count else ()
        return {"name": each.name, "chance": each.chance, "shares": shares}

    measure, seats = ("equities", [0, 1]) if overview.average.equities else ("top_pair", [0])
    facets = [{"title": title, "terms": [*map(group, terms)]} for title, terms in overview.facets]
    data = {"summary": overview.summary, "seats": seats, "seat": 0, "measure": measure}
    data |= {"cells": [*map(group, overview.cells)], "facets": facets}
    return Panel("flops", {"w": "flops"}, data, report_text)


def report_text(data: FlopsData, link: str, address: str) -> Snippets:
    spot, seat = EquityLink.read(link), data["seat"]
    names = tuple(map(spot.name, data["seats"]))
    is_lead = len(names) > 1 and data["measure"] != "equities"

    def figure(shares: Sequence[float]) -> str:
        return (
            f"{100 * (shares[seat] - shares[1 - seat]):+.1f}" if is_lead else f"{shares[seat]:.1%}"
        )

    label = MEASURES[data["measure"]].lower()
    own = label if data["measure"] == "equities" else f"share of {label}"
    heading = f"{possessive(names[seat])} {f'lead in {label}, in points' if is_lead else own}"
    textures = grouped_lines(
        (facet["title"], f"{term['name']} {figure(term['shares'])}")
        for facet in data["facets"]
        for term in facet["terms"]
        if term["shares"]
    )
    cells = grouped_lines(
        (f"{cell['name'][0]}-high", f"{_cell_words(cell['name'])} {figure(cell['shares'])}")
        for cell in data["cells"]
    )
    filters = ["a list of flops"] if spot.explain.get("l", "").strip() else []
    filters += map(_cell_words, spot.explain.get("f", "").split())
    only = f"Only {', '.join(filters)}" if filters else ""
    players = tuple(spot.players[at] for at in data["seats"])
    start = spot._replace(players=players, names=names, board="", street="", figures="")
    by_texture = [heading, *textures]
    method = ["Method: exact, on every flop"]
    return spot_snippets(start, address, [only, *data["summary"]], by_texture, cells, method)


def _cell_words(name: str) -> str:
    """
    >>> _cell_words("AKr"), _cell_words("AA"), _cell_words("paired")
    ('AKx rainbow', 'AAx', 'paired')
    """
    found = re.fullmatch("([2-9TJQKA]{2})([rf]?)", name)
    suits = {"r": " rainbow", "f": " not rainbow", "": ""}
    return f"{found[1]}x{suits[found[2]]}" if found else name
