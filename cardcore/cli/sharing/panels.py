"""What each panel brings to a post. Its `data` is that of its kind in `web/src/share/kinds/`."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cardcore.analysis.chips.push_fold import PushFold
from cardcore.analysis.decide.all_in import AllIn
from cardcore.analysis.explain.classes import Classes
from cardcore.analysis.explain.heat_map import HeatMap
from cardcore.analysis.explain.next_card import NextCard
from cardcore.analysis.explain.view import View, equity_text
from cardcore.notation.grid import cells
from cardcore.support.display import Block, Table
from cardcore.support.wording import counted, number_text, percent


class Panel(NamedTuple):
    kind: str
    opens: dict[str, str]
    """The fields of a link that opens on it, without their `x`."""
    summary: Sequence[str] = ()
    details: Sequence[Block] = ()
    data: dict[str, Any] | None = None
    picture: int = 0
    """The most pixels of height that its embed needs, beside the spot and the summary."""


EQUITIES = Panel("equities", {"w": ""})


def outs(view: NextCard) -> Panel:
    each = _best_first((card.card, card.equity, card.margin) for card in view.cards)
    line = f"Equity of {view.study.name(view.study.seat)} after each next card: {each}"
    picture = 400 if view.study.spot.game.jokers else 330
    return _panel(view, "outs", {"w": "outs"}, [line], picture)


def heat(view: HeatMap) -> Panel:
    held = {hand.hand: hand for hand in view.hands}
    grid = [held.get(cell.name) for cell in cells(view.study.spot.game)]
    looks = [
        {"fill": 1, "description": counted(len(hand.combos), "live combo")}
        if hand
        else {"fill": 0, "description": "not in the range"}
        for hand in grid
    ]
    figures = [{"equity": hand and hand.equity, "margin": hand and hand.margin} for hand in grid]
    each = _best_first((hand.hand, hand.equity, hand.margin) for hand in view.hands)
    line = f"Equity of each hand of {view.study.name(view.seat - 1)}: {each}"
    opens = {"w": "range", "o": "heat", "r": str(view.seat)}
    data = {"seat": view.seat - 1, "isNarrowed": False, "looks": looks, "cells": figures}
    return _panel(view, "heat", opens, [line], 500, hands=[], **data)


def classes(view: Classes) -> Panel:
    study = view.study
    table = [[study.name(view.seat - 1), "Combos", "Share", f"Equity of {study.name(study.seat)}"]]
    rows = []
    for term, title, kind, parent, (combos, share, _, equities, margins), _ in view.classes:
        if combos:
            equity, margin = equities[study.seat], margins[study.seat]
            table.append([title, number_text(combos), percent(share), equity_text(equity, margin)])
            names = {"term": term, "title": title, "kind": kind, "parent": parent}
            figures = {"combos": combos, "share": share, "equity": equity, "margin": margin}
            rows.append(names | figures | {"continues": None})
    opens = {"w": "range", "r": str(view.seat)}
    data = {"seat": view.seat - 1, "orBetter": False, "rows": rows, "summary": [], "classes": []}
    return _panel(view, "classes", opens, [Table(table)], 60 + 25 * len(rows), **data)


def decision(view: View, kind: str) -> Panel:
    opens = {"w": "decide", "o": "bet" if kind == "bet" else ""}
    return _panel(view, kind, opens, view.details(), 250)


def pots(view: AllIn) -> Panel:
    text, name = view.betting.text, view.study.name
    lines: list[Block] = [
        f"{f'Side pot {at}' if at else 'Main pot'} ({text(pot.amount)}): "
        + ", ".join(
            f"{name(seat - 1)} {percent(equity, margin)}"
            for seat, equity, margin in zip(pot.seats, pot.equities, pot.margins, strict=True)
        )
        for at, pot in enumerate(view.pots)
    ]
    rows = [
        [
            name(at),
            text(seat.stack),
            text(seat.chips),
            "+" * (seat.gain > 0) + text(seat.gain) + f" ±{text(seat.margin)}" * bool(seat.margin),
        ]
        for at, seat in enumerate(view.seats)
    ]
    table = Table([["Seat", "Stack", "On average", "Gain"], *rows])
    picture = 50 + sum(50 + 19 * len(pot.seats) for pot in view.pots) + 47 * len(rows)
    return _panel(view, "pots", {"w": "decide", "o": "allin"}, [*lines, table], picture)


def push_fold(chart: PushFold) -> Panel:
    ranges = [text.replace(",", ", ") for text in (f"Push: {chart.push}", f"Call: {chart.call}")]
    opens = {"w": "decide", "o": "chart"}
    return Panel("pushfold", opens, chart.summary, ranges, chart.to_json(), 770)


def _best_first(equities: Iterable[tuple[str, float | None, float | None]]) -> str:
    """
    >>> _best_first([("2c", 0.1, 0), ("Jh", 0.9, 0), ("2d", 0.1, 0), ("As", None, None)])
    'Jh 90.00%; 2c, 2d 10.00%'
    """
    alike: dict[str, list[str]] = {}
    for name, equity, margin in sorted(equities, key=lambda each: -(each[1] or 0)):
        if equity is not None:
            alike.setdefault(percent(equity, margin), []).append(name)
    return "; ".join(f"{', '.join(names)} {figure}" for figure, names in alike.items())


def _panel(
    view: View, kind: str, opens: dict[str, str], details: list[Block], picture: int, **data: Any
) -> Panel:
    board = [f"On board {view.on_board} alone:"] if view.on_board else []
    sampled = view.deals if view.method == "sampled" else 0
    estimate = [f"Estimated from {counted(sampled, 'deal')}."] if sampled else []
    summary = [*board, *view.summary, *estimate]
    return Panel(kind, opens, summary, details, view.to_json() | data, picture)
