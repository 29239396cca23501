"""Routes for an idle worker. They do beforehand what would make a first edit slow.

Each asks about some hold'em spots and drops the answers. That leaves modules imported, kernels
compiled and tables laid out, and the browser has seen which code is worth optimising.
"""

import json
from importlib import import_module

from cardcore.bridge import answer
from cardcore.support.serialise import to_json
from cardcore.support.work import Work

_IMPORTS = (
    "cardcore.notation.routes",
    "cardcore.engine.showdown",
    "cardcore.engine.methods.sweep",
    "cardcore.analysis.equity.method",
    "cardcore.analysis.equity.routes",
    "cardcore.compute.wasm.compiler",
    "cardcore.compute.wasm.browser",
    "cardcore.analysis.narrowing.streets",
)
"""An import cannot pause, so the engine's is taken in steps."""

_HANDS = ["AsKs", "QhQd", "7c6c"]
_WIDE, _NARROW = "22+,A2s+,KTo+,15%", "TT+:0.5,AQs+,AKo"


def _ask(route: str, **fields: object) -> Work[None]:
    json.dumps(to_json((yield from answer({"route": route, **fields}))))
    yield 0.0


def _count(players: list[str], board: str = "") -> Work[None]:
    """By the requests that the page makes for a spot."""
    routes = ["spot.read", *["line.read"] * bool(board), "equity.plan", "equity.calculate"]
    for route in routes:
        yield from _ask(route, players=players, board=board, method="auto")


def kernels() -> Work[None]:
    """The likeliest edits come first."""
    for name in _IMPORTS:
        import_module(name)
        yield 0.0
    yield from _count(_HANDS[:2], "Ah8d3c")
    yield from _count(_HANDS[:2])
    yield from _count(_HANDS)
    yield from _count(_HANDS, "Ah8d3c")
    yield from _ask("range.grid")
    yield from _ask("range.read", text=_WIDE)
    yield from _count([_WIDE, _WIDE], "Ah8d3c2s")
    yield from _count([_WIDE, _NARROW, "88+,AJs+,AQo+"])


def table() -> Work[None]:
    """It is apart from the kernels, since it waits for a download."""
    yield from _count(["random", "random"])


def crowds() -> Work[None]:
    """Many seats are less likely than two ranges, so they come after the table."""
    yield from _count([_HANDS[0], *["random"] * 5])
    yield from _count([*_HANDS, "Td9d", "4s4h", "AhJc"])
    yield from _count([_HANDS[0], *["random"] * 9])
