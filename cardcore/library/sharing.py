"""Publishes a result, with one of its panels."""

from collections.abc import Callable, Sequence

from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import EQUITIES, spot_post
from cardcore.analysis.explain.post import outs_panel
from cardcore.analysis.explanations import Explanations
from cardcore.analysis.ranges.post import classes_panel, heat_panel
from cardcore.errors import InputError
from cardcore.publish.post import MAX_NAME, MAX_TITLE, Panel, Post, label, site_address
from cardcore.support.arguments import as_text, as_texts


def share(
    link: EquityLink,
    explain: Callable[..., Explanations],
    site: str,
    show: str,
    title: str,
    names: Sequence[str],
) -> Post:
    labels = tuple(label(name, "names", MAX_NAME) for name in as_texts(names, "names"))
    if len(labels) > len(link.players):
        raise InputError(f"{len(labels)} names are given, for {len(link.players)} seats", "names")
    if show in ("heat", "classes") and any(link.keeps):
        raise InputError(f"'{show}' of a narrowed range is shared only from the page", "show")
    title = label(as_text(title, "title"), "title", MAX_TITLE)
    link = link._replace(title=title or link.title, names=labels or link.names)
    address = site_address(as_text(site, "site"))
    return spot_post(address, link, named_panel(show, explain(link.hero + 1, names=link.names)))


def named_panel(name: str, views: Explanations) -> Panel:
    match name:
        case "equities":
            return EQUITIES
        case "outs":
            return outs_panel(views.next_card())
        case "heat":
            return heat_panel(views.heat_map())
        case "classes":
            return classes_panel(views.classes())
    raise InputError("Show one of equities, outs, heat and classes", "show")
