"""Routes that calculate a spot's equity."""

from typing import NamedTuple

from cardcore.analysis.equity.calculation import equity
from cardcore.analysis.equity.method import QUICK_EFFORT, choose_method
from cardcore.analysis.equity.result import Equities, MethodName
from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.engine.choices import set_up
from cardcore.engine.methods.matchups import MATCHUPS, is_table_ready
from cardcore.engine.search import count_deals
from cardcore.errors import InputError
from cardcore.notation.routes import spot_of
from cardcore.support.work import Work


class Outlook(NamedTuple):
    """How much work a calculation will be."""

    method: MethodName
    deals: int | None
    long: bool
    estimate_first: bool


def method_of(request: Request) -> tuple[bool, int | None]:
    """Whether the request insists on an exact count, and how many samples it asks for."""
    method = request.text("method", "auto")
    if method in ("auto", "exact"):
        return method == "exact", None
    if not (method.isascii() and method.isdigit() and len(method) < 20):
        raise InputError("The method must be 'auto', 'exact' or a number of samples", "method")
    return False, int(method)


def _plan(request: Request) -> Outlook:
    setup = set_up(spot_of(request).value)
    method = choose_method(setup, *method_of(request))
    is_exact = method.samples is None
    is_looked_up = method.counter is MATCHUPS and is_table_ready()
    return Outlook(
        method="exact" if is_exact else "sampled",
        deals=count_deals(setup) if is_exact else method.samples,
        long=method.is_long,
        estimate_first=is_exact and method.effort >= QUICK_EFFORT and not is_looked_up,
    )


def _calculate(request: Request) -> Work[Equities]:
    spot, notes = spot_of(request)
    equities = yield from equity(spot, *method_of(request), request.text("seed", ""))
    return equities.with_notes(notes)


ROUTES: dict[str, Route] = {"plan": _plan, "calculate": _calculate}
