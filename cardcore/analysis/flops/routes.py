"""Routes for the Flops panel. The report is remembered, so a filter or a sort only reads it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, Required, TypedDict, Unpack

from cardcore.analysis.flops.counting import flop_report, read_seats
from cardcore.analysis.flops.figures import MEASURES, Average, Flop, average_of, grouped
from cardcore.analysis.flops.report import ClassChance, FlopReport, summarise
from cardcore.analysis.flops.textures import FACETS, RAINBOW
from cardcore.errors import InputError, Problem
from cardcore.poker.games import find_game
from cardcore.support.seat_names import seat_name
from cardcore.support.work import Work

_CELL = "[2-9TJQKA]{2}[rf]?"


class FlopFields(TypedDict, total=False):
    """The seats, and which flops count: those in a typed `list` that fit the filters in `only`."""

    players: Required[Sequence[str]]
    dead: str
    game: str
    jokers: bool
    list: str
    only: Sequence[str]


class FlopFacet(NamedTuple):
    title: str
    terms: tuple[Average, ...]
    """Each among the flops that the other facets let through. One with none has no figures."""


class FlopOverview(NamedTuple):
    """All but the single flops."""

    method: Literal["exact"]
    deals: None
    summary: tuple[str, ...]
    average: Average
    kinds: int
    cells: tuple[Average, ...]
    """By the two highest cards: `AKr` is rainbow, `AKf` is not, and `AA` is either."""
    facets: tuple[FlopFacet, ...]
    classes: tuple[tuple[ClassChance, ...], ...]
    notes: tuple[str, ...]
    list_problem: Problem | None
    """A list that cannot be read is not applied."""


class FlopPage(NamedTuple):
    flops: tuple[Flop, ...]
    reaching: tuple[float, ...]
    """Each seat's chance of at least the equity that was asked about."""


class _Chosen(NamedTuple):
    listed: FlopReport
    terms: list[str]
    cells: list[str]
    problem: Problem | None

    def narrowed(self, terms: list[str]) -> FlopReport:
        report = self.listed.only(*terms)
        if not self.cells:
            return report
        return replace(report, flops=tuple(f for f in report.flops if _cell(f) in self.cells))


def _cell(flop: Flop) -> str:
    high, second = flop.flop[0], flop.flop[2]
    return high + second + ("" if high == second else "r" if flop.texture.suits == RAINBOW else "f")


def _chosen(fields: FlopFields) -> Work[_Chosen]:
    """A filter that this release does not know is left out."""
    game = find_game(fields.get("game", "holdem"), fields.get("jokers", False))
    spot, _ = read_seats(fields["players"], fields.get("dead", ""), game)
    report, problem = (yield from flop_report(spot)), None
    if (text := fields.get("list", "")).strip():
        try:
            report = report.listed(text)
        except InputError as error:
            problem = Problem.of(error)
    only = fields.get("only", ())
    terms = [term for facet in FACETS.values() for term in facet if term in only]
    return _Chosen(report, terms, [cell for cell in only if re.fullmatch(_CELL, cell)], problem)


def _seat_index(seat: int, report: FlopReport) -> int:
    return int(seat == len(report.players) == 2)


def overview(
    seat: int = 1, names: Sequence[str] = (), **fields: Unpack[FlopFields]
) -> Work[FlopOverview]:
    chosen = yield from _chosen(fields)
    report, facets = chosen.narrowed(chosen.terms), []
    occurring = {term for texture in {f.texture for f in chosen.listed.flops} for term in texture}
    usual = report.textures
    for title, facet in FACETS.items():
        others = [term for term in chosen.terms if term not in facet]
        averages = usual if others == chosen.terms else chosen.narrowed(others).textures
        found = {average.name: average for average in averages}
        shown = (term for term in facet if term in occurring or term in chosen.terms)
        facets.append(FlopFacet(title, tuple(found.get(t) or average_of(t, ()) for t in shown)))
        yield 1.0
    cells = grouped(chosen.listed.only(*chosen.terms).flops, _cell)
    return FlopOverview(
        method="exact",
        deals=None,
        summary=summarise(
            report, [seat_name(at, 2, names) for at in (0, 1)], _seat_index(seat, report)
        ),
        average=report.average,
        kinds=len(report.flops),
        cells=tuple(average_of(*cell) for cell in cells.items()),
        facets=tuple(facets),
        classes=report.classes,
        notes=report.notes,
        list_problem=chosen.problem,
    )


def page(
    size: int,
    at_least: float,
    first: int = 0,
    seat: int = 1,
    sort: str = "",
    reverse: bool = False,
    **fields: Unpack[FlopFields],
) -> Work[FlopPage]:
    """Some flops in order: of the seat's figure, or of its lead over a rival's share."""
    chosen = yield from _chosen(fields)
    report = chosen.narrowed(chosen.terms)
    flops, at = list(report.flops), _seat_index(seat, report)

    def lead(flop: Flop) -> float:
        figures: tuple[float, ...] = getattr(flop, sort)
        return 2 * figures[at] - sum(figures) if figures[1:] else sum(figures)

    if sort in MEASURES:
        flops.sort(key=lead, reverse=True)
    if reverse:
        flops.reverse()
    seats = (1, 2) if len(report.players) == 2 else ()
    return FlopPage(
        tuple(flops[first : first + size]),
        tuple(report.chance_of_equity(at_least, seat) for seat in seats),
    )


def csv(**fields: Unpack[FlopFields]) -> Work[str]:
    chosen = yield from _chosen(fields)
    return chosen.narrowed(chosen.terms).to_csv()
