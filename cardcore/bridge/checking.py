"""From a request's JSON to a route's arguments, checked against the route's annotations."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from cardcore.errors import InputError
from cardcore.support.parameters import Parameter, parameters

_WORDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


def checked_arguments(wanted: Mapping[str, Parameter], fields: Mapping[str, Any]) -> dict[str, Any]:
    """A field that is absent or null takes its default, and one that is not wanted is ignored.

    >>> def bet(size: str, seats: Sequence[int] = ()) -> None: ...
    >>> checked_arguments(parameters(bet), {"size": "25", "seats": None, "title": ""})
    {'size': '25'}
    >>> checked_arguments(parameters(bet), {"size": 25})
    Traceback (most recent call last):
    cardcore.errors.InputError: 'size' must be text
    """
    return {
        name: _checked(fields.get(name), hint, name)
        for name, (hint, is_required) in wanted.items()
        if is_required or fields.get(name) is not None
    }


def _checked(value: Any, hint: Any, name: str) -> Any:
    if type(value) is hint or (type(value), hint) == (int, float):
        return value
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        *others, last = (part for part in parts if part is not NoneType)
        for part in others:
            with suppress(InputError):
                return _checked(value, part, name)
        return None if value is None and NoneType in parts else _checked(value, last, name)
    if origin is Literal and value in parts:
        return value
    if origin in (list, Sequence) and isinstance(value, list):
        return [_checked(item, parts[0], name) for item in value]
    if (is_typeddict(hint) or hasattr(hint, "_fields")) and isinstance(value, dict):
        return hint(**checked_arguments(parameters(hint), value))
    words = f"one of {parts}" if origin is Literal else "a list" if origin else "an object"
    raise InputError(f"'{name}' must be {_WORDS.get(hint, words)}", name)
