"""Routes that calculate a spot's equity."""

from typing import NamedTuple, Unpack

from cardcore.analysis.equity.calculation import equity
from cardcore.analysis.equity.method import QUICK_EFFORT, choose_method
from cardcore.analysis.equity.result import Equities, MethodName
from cardcore.bridge.spots import SpotFields, spot_inputs
from cardcore.engine.choices import set_up
from cardcore.engine.methods.matchups import MATCHUPS, is_table_ready
from cardcore.engine.search import count_deals
from cardcore.errors import InputError
from cardcore.notation.spots import read_spot
from cardcore.support.work import Work


class Workload(NamedTuple):
    """How much work a calculation will be."""

    method: MethodName
    deals: int | None
    long: bool
    estimate_first: bool


def _read_method(method: str) -> tuple[bool, int | None]:
    """Whether it insists on an exact count, and how many samples it asks for."""
    if method in ("auto", "exact"):
        return method == "exact", None
    if not (method.isascii() and method.isdigit() and len(method) < 20):
        raise InputError("The method must be 'auto', 'exact' or a number of samples", "method")
    return False, int(method)


def plan(method: str = "auto", **spot: Unpack[SpotFields]) -> Workload:
    setup = set_up(read_spot(*spot_inputs(spot)).value)
    chosen = choose_method(setup, *_read_method(method))
    is_exact = chosen.samples is None
    is_looked_up = chosen.counter is MATCHUPS and is_table_ready()
    return Workload(
        method="exact" if is_exact else "sampled",
        deals=count_deals(setup) if is_exact else chosen.samples,
        long=chosen.is_long,
        estimate_first=is_exact and chosen.effort >= QUICK_EFFORT and not is_looked_up,
    )


def calculate(method: str = "auto", seed: str = "", **spot: Unpack[SpotFields]) -> Work[Equities]:
    read, notes = read_spot(*spot_inputs(spot))
    equities = yield from equity(read, *_read_method(method), seed)
    return equities.with_notes(notes)
