"""JSON in, JSON out: how the page calls the core. Not for other programs.

A request is `{"route": "odds.ask", ...}`: a route's name, and its arguments. A route is a public
function in a feature's `routes.py`, which is imported on first use. It returns a typed value, or
`Work` that does. The request is checked against its annotations, and the page's types are made
from them. A route whose name ends in `_text` writes a post, and is in the feature's `post.py`.
"""

import json
from collections.abc import Callable, Generator, Iterator, Mapping
from importlib import import_module
from typing import Any

from cardcore.bridge.checking import checked_arguments
from cardcore.data import MissingDataError
from cardcore.errors import InputError, Problem
from cardcore.features import FEATURES
from cardcore.support.parameters import Parameter, parameters
from cardcore.support.serialise import to_json
from cardcore.support.work import Work, map_progress


def replies(request: str) -> Iterator[str]:
    """Any number of `{"progress": share}`, then one `result`, `error` or `need`.

    `need` names a table: the caller fetches it, hands it to `cardcore.data.provide` and asks again.
    """
    try:
        work = answer(_fields(request))
        result = yield from map_progress(work, lambda done: f'{{"progress": {done:.6f}}}')
        reply: dict[str, object] = {"result": result}
    except InputError as error:
        reply = {"error": Problem.of(error)}
    except MissingDataError as missing:
        reply = {"need": missing.name}
    yield json.dumps(to_json(reply))


def answer(fields: Mapping[str, Any]) -> Work[object]:
    """What the route that the fields name returns."""
    full_name = str(fields.get("route"))
    feature, _, name = full_name.partition(".")
    if feature not in FEATURES or not (route := _module_routes(feature, _is_post(name)).get(name)):
        raise InputError(f"{full_name[:40]!r} is not a route")
    result = route(**checked_arguments(parameters_of(route), fields))
    return (yield from result) if isinstance(result, Generator) else result


def routes_of(feature: str) -> dict[str, Callable[..., object]]:
    return _module_routes(feature, False) | _module_routes(feature, True)


def _is_post(name: str) -> bool:
    return name.endswith("_text")


def _module_routes(feature: str, of_post: bool) -> dict[str, Callable[..., object]]:
    path = f"{FEATURES[feature].package}.{'post' if of_post else 'routes'}"
    if of_post and not FEATURES[feature].publishes:
        return {}
    return {
        name: item
        for name, item in vars(import_module(path)).items()
        if name[0].islower() and callable(item) and item.__module__ == path
        if _is_post(name) == of_post
    }


def parameters_of(route: Callable[..., object]) -> Mapping[str, Parameter]:
    """An explanation's route is made from its entry, and states its own `parameters`."""
    return getattr(route, "parameters", None) or parameters(route)


def _fields(request: str) -> dict[str, Any]:
    try:
        fields = json.loads(request)
    except (ValueError, RecursionError):
        raise InputError("The request is not JSON") from None
    if not isinstance(fields, dict):
        raise InputError("The request is not a JSON object")
    return fields
