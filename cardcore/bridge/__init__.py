"""JSON in, JSON out: the page's only door to the core. Not for other programs.

A request is `{"route": "area.name", ...}`. Each area is a module here with a `ROUTES` table,
imported on first use so that a visitor pays only for the views that they open.
"""

import json
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from cardcore.bridge.request import Request
from cardcore.data import MissingDataError
from cardcore.errors import Choice, InputError
from cardcore.support.serialise import to_json
from cardcore.support.work import map_progress

Json: TypeAlias = dict[str, Any]
Route: TypeAlias = Callable[[Request], object]
"""Gives a typed value, or `Work` that does. The page's types are made from its annotation."""

AREAS = (
    "spot",
    "range",
    "omaha",
    "line",
    "equity",
    "explain",
    "chips",
    "deal",
    "sealed",
    "odds",
    "hand",
    "warm_up",
    "flops",
    "share",
)


class Problem(NamedTuple):
    """An `InputError`. Its span counts code points of the first field's text."""

    message: str
    fields: tuple[str, ...]
    span: tuple[int, int] | None
    choices: tuple[Choice, ...]

    @staticmethod
    def of(error: InputError) -> "Problem":
        return Problem(str(error), error.fields, error.span, error.choices)


def replies(request_text: str) -> Iterator[str]:
    """Any number of `{"progress": share}`, then one `result`, `error` or `need`.

    `need` names a table: the caller fetches it, hands it to `cardcore.data.provide` and asks again.
    """
    try:
        request = Request.parse(request_text)
        answer = find_route(request.text("route"))(request)
        if isinstance(answer, Generator):
            answer = yield from map_progress(answer, _progress_text)
        reply: Json = {"result": answer}
    except InputError as error:
        reply = {"error": Problem.of(error)}
    except MissingDataError as missing:
        reply = {"need": missing.name}
    yield json.dumps(to_json(reply))


def find_route(route: str) -> Route:
    area, _, name = route.partition(".")
    routes: dict[str, Route] = import_module(f"{__name__}.{area}").ROUTES if area in AREAS else {}
    if name not in routes:
        raise InputError(f"{route[:40]!r} is not a route")
    return routes[name]


def _progress_text(done: float) -> str:
    return f'{{"progress": {done:.6f}}}'
