"""A spot and one panel of it, in the form that was asked for."""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from textwrap import shorten

from cardcore.analysis.chips.push_fold import PushFold
from cardcore.analysis.equity.command.explain import Options, Report
from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.explain.study import Study
from cardcore.analysis.explain.view import Unavailable
from cardcore.analysis.views import Views
from cardcore.cli.sharing import panels
from cardcore.cli.sharing.flags import Sharing
from cardcore.cli.sharing.frame import iframe, spot_height
from cardcore.cli.sharing.panels import Panel
from cardcore.errors import InputError
from cardcore.library.result import Result, footing, seat_table
from cardcore.poker.spot import Spot
from cardcore.publish.envelope import length_warning
from cardcore.publish.snippets import snippets
from cardcore.support.display import Block, Table

_EMBED_VERSION = 1
_LONGEST_RANGE = 400
_SYMBOLS = str.maketrans({"T": "10", "s": "♠", "h": "♥", "d": "♦", "c": "♣"})
_STAKES = {
    "pot": "Pot",
    "bet": "Bet to call",
    "size": "Bet",
    "continues": "Called by",
    "stacks": "Stacks",
    "put_in": "Put in",
    "rake": "Rake",
    "rake_cap": "Rake cap",
    "payouts": "Payouts",
    "others": "Other stacks",
}


def share_spot(
    sharing: Sharing, result: Result, study: Study, views: Report, options: Options
) -> None:
    link = EquityLink.read(result.link)
    panel = _chosen_panel(sharing, result, study, views)
    is_narrowed = any(link.keeps)
    if is_narrowed and sharing.form == "embed" and panel.kind in ("heat", "classes"):
        raise InputError(f"--show {panel.kind} makes no embed with --keep: use Share on the page")
    game = study.spot.game.title + " with wild jokers" * result.jokers
    boards = result.board.split("/") if result.board else []
    lines = [
        game if sharing.title else "",
        *(f"Board{f' {at}' * (len(boards) > 1)}: {_cards(b)}" for at, b in enumerate(boards, 1)),
        result.dead and f"Dead: {_cards(result.dead)}",
        " · ".join(
            f"{label}: {' '.join(options[name].split())}"
            for name, label in _STAKES.items()
            if options.get(name, "0") != "0"
        ),
    ]
    seats = [[study.name(seat), _holding(link, seat, study.spot)] for seat in study.seats]
    headings, *rows = seat_table(result).rows
    table = Table(
        [headings, *([*seat, *row[2:]] for seat, row in zip(seats, rows, strict=True))], 2
    )
    method, *notes = footing(result)
    for note in notes:
        print(note, file=sys.stderr)
    facts: list[Block] = [*filter(None, lines), table, *panel.summary, *panel.details]
    explain = {"s": str(study.seat + 1) if study.seat else "", **link.explain, "v": ""}
    above = [*lines, *(f"{name} narrowed on the flop, turn" for name, _ in seats if is_narrowed)]
    height = spot_height(above, seats, len(boards), is_brief=bool(panel.data))
    post = [*facts, f"Method: {method}"]
    _print(sharing, link._replace(explain=explain), panel, sharing.title or game, post, height)


def share_chart(sharing: Sharing, chart: PushFold, stack: str, ante: str) -> None:
    blinds = {"chart": stack} | ({"ante": ante} if chart.ante else {})
    link, panel = EquityLink(("random", "random"), chips=blinds), panels.push_fold(chart)
    title = sharing.title or "Heads-up push or fold"
    _print(sharing, link, panel, title, [*panel.summary, *panel.details], 20)


def _chosen_panel(sharing: Sharing, result: Result, study: Study, views: Report) -> Panel:
    """The one that was named, or else what the flags about chips ask."""
    explained = Views(study, None)
    match sharing.panel:
        case "outs":
            return panels.outs(explained.next_card())
        case "heat":
            return panels.heat(explained.heat_map())
        case "classes":
            return panels.classes(explained.classes())
        case "equities":
            return panels.EQUITIES
    for kind, view in views.items():
        if isinstance(view, Unavailable):
            raise InputError(view.unavailable)
        return panels.decision(view, kind)
    return panels.pots(result.all_in) if result.all_in else panels.EQUITIES


def _print(
    sharing: Sharing, link: EquityLink, panel: Panel, title: str, facts: Sequence[Block], spot: int
) -> None:
    explain = _given({**link.explain, "o": "", **panel.opens})
    if explain.keys() & {"p", "b"}:  # Either stake without the other would give it a default.
        explain = {"p": "", "b": ""} | explain
    link = link._replace(title=sharing.title, names=sharing.names, explain=explain)
    address = sharing.site + link.write()
    if sharing.form == "embed":
        chosen = [_EMBED_VERSION, panel.kind, panel.data]
        data = {"e": json.dumps(chosen, separators=(",", ":"))} if panel.data else {}
        fragment = link._replace(explain=explain | data).write()
        print(iframe(f"{sharing.site}embed.html{fragment}", title, panel, spot))
    elif sharing.form == "link":
        print(address)
    else:
        print(getattr(snippets(title, facts, address), sharing.form))
    if sharing.form in ("link", "text") and (warning := length_warning(address)):
        print(warning, file=sys.stderr)


def _given(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in fields.items() if text}


def _holding(link: EquityLink, seat: int, spot: Spot) -> str:
    """A seat's cards, or its starting range and what continues on each street so far."""
    kept = link.keeps[seat] if link.keeps else {}
    reached = (name for name, size in spot.game.streets if size <= len(spot.board))
    choices = (f"{name}: {kept[name]}" for name in reached if name in kept)
    parts = [re.sub(r"^[\d.]+%$", r"Top \g<0>", _cards(link.players[seat])), *choices]
    spaced = (re.sub(", ?", ", ", part) for part in parts)
    return "; ".join(shorten(part, _LONGEST_RANGE, placeholder=" …") for part in spaced)


def _cards(text: str) -> str:
    """In print, if the text is nothing but cards.

    >>> _cards("AsTh"), _cards("ATs")
    ('A♠ 10♥', 'ATs')
    """
    names = re.findall("[2-9TJQKA][shdc]", text)
    return " ".join(names).translate(_SYMBOLS) if "".join(names) == text else text
