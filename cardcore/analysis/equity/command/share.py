"""`cardcore equity --share`: the spot, and the panel that was asked for."""

import sys

from cardcore.analysis.chips.post import chips_panel
from cardcore.analysis.equity.command.explain import Explained
from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import EQUITIES, spot_post
from cardcore.analysis.explain.context import Context
from cardcore.analysis.explain.explanation import Unavailable
from cardcore.analysis.explanations import Explanations
from cardcore.cli.sharing import Sharing, print_post
from cardcore.errors import InputError
from cardcore.library.result import Result
from cardcore.library.sharing import named_panel
from cardcore.publish.post import Panel


def share_spot(sharing: Sharing, result: Result, context: Context, explanations: Explained) -> None:
    link = EquityLink.read(result.link)
    if sharing.format == "embed" and sharing.panel in ("heat", "classes") and any(link.keeps):
        raise InputError(
            f"--show {sharing.panel} makes no embed with --keep: use Share on the page"
        )
    panel = (
        named_panel(sharing.panel, Explanations(context, None))
        if sharing.panel
        else _usual(result, explanations)
    )
    explain = {"s": str(context.seat + 1) if context.seat else "", **link.explain}
    link = link._replace(title=sharing.title, names=sharing.names, explain=explain)
    for note in result.notes:
        print(f"Note: {note}", file=sys.stderr)
    print_post(sharing, spot_post(sharing.site, link, panel))


def _usual(result: Result, explanations: Explained) -> Panel:
    """The panel that the flags about chips ask for, or else the equities."""
    for name, explanation in explanations.items():
        if isinstance(explanation, Unavailable):
            raise InputError(explanation.unavailable)
        data = explanation.to_json()
        return chips_panel("bet", data["bet"]) if name == "decide" else chips_panel(name, data)
    return chips_panel("pots", result.all_in.to_json()) if result.all_in else EQUITIES
