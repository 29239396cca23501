"""`cardcore equity --share`: the spot, and the panel that was asked for."""

import sys

from cardcore.analysis.chips.post import chips_panel
from cardcore.analysis.equity.command.explain import Report
from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import EQUITIES, spot_post
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Unavailable
from cardcore.analysis.views import Views
from cardcore.cli.sharing import Sharing, print_post
from cardcore.errors import InputError
from cardcore.library.result import Result
from cardcore.library.sharing import named_panel
from cardcore.publish.post import Panel


def share_spot(sharing: Sharing, result: Result, study: Study, views: Report) -> None:
    link = EquityLink.read(result.link)
    if sharing.format == "embed" and sharing.panel in ("heat", "classes") and any(link.keeps):
        raise InputError(
            f"--show {sharing.panel} makes no embed with --keep: use Share on the page"
        )
    panel = (
        named_panel(sharing.panel, Views(study, None)) if sharing.panel else _usual(result, views)
    )
    explain = {"s": str(study.seat + 1) if study.seat else "", **link.explain}
    link = link._replace(title=sharing.title, names=sharing.names, explain=explain)
    for note in result.notes:
        print(f"Note: {note}", file=sys.stderr)
    print_post(sharing, spot_post(sharing.site, link, panel))


def _usual(result: Result, views: Report) -> Panel:
    """The panel that the flags about chips ask for, or else the equities."""
    for name, view in views.items():
        if isinstance(view, Unavailable):
            raise InputError(view.unavailable)
        data = view.to_json()
        return chips_panel("bet", data["bet"]) if name == "decide" else chips_panel(name, data)
    return chips_panel("pots", result.all_in.to_json()) if result.all_in else EQUITIES
