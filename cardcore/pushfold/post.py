"""A post about a table's chart."""

import json
from collections.abc import Sequence
from typing import TypedDict

from cardcore.notation.amounts import amount_text
from cardcore.publish.envelope import read_link
from cardcore.publish.post import Post, post
from cardcore.publish.snippets import Snippets, snippets
from cardcore.pushfold.link import TableLink
from cardcore.pushfold.reading import read_hand
from cardcore.pushfold.result import TableChart, range_line

_EMBED = "pushchart"


class PushDecisionData(TypedDict):
    name: str
    share: float
    range: str
    is_locked: bool


class PushChartData(TypedDict):
    description: str
    summary: Sequence[str]
    decisions: Sequence[PushDecisionData]


def chart_text(data: PushChartData, link: str, address: str) -> Snippets:
    lines = [
        range_line(each["name"], each["share"], each["range"], each["is_locked"])
        for each in data["decisions"]
    ]
    title = read_link(link).fields.get("t") or "Push or fold"
    return snippets(title, [[data["description"]], lines, data["summary"]], address)


def chart_post(site: str, link: TableLink, chart: TableChart) -> Post:
    """It shows the link's turn, or both turns of two players."""
    seats = len(chart.positions)
    shown = chart.decisions if seats == 2 else [chart.decision(link.turn.name(seats))]
    decisions = [
        PushDecisionData(
            name=each.name, share=each.share, range=each.range, is_locked=each.is_locked
        )
        for each in shown
    ]
    data = PushChartData(description=chart.description, summary=chart.summary, decisions=decisions)
    drawn = {
        **data,
        "unit": chart.unit,
        "is_money": chart.is_money,
        "hand": read_hand(link.hand) if link.hand else 0,
        "decisions": [
            {
                **each._asdict(),
                "gains": [float(amount_text(gain).replace(",", "")) for gain in each.gains],
            }
            for each in shown
        ],
    }
    fragment = link.write()
    fields = {"xe": json.dumps([1, _EMBED, drawn], separators=(",", ":"))}
    return post(site, fragment, fields, chart_text(data, fragment, site + fragment), _EMBED)
