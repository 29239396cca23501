"""The library's arguments, which may come from callers that no type checker has seen."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from cardcore.errors import InputError


def as_whole(value: object, name: str) -> int:
    """The value as an `int`, if it is a whole number of any type.

    >>> as_whole("5", "count")
    Traceback (most recent call last):
    cardcore.errors.InputError: 'count' must be a whole number, not str
    """
    if isinstance(value, SupportsIndex) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise _refusal(value, name, "a whole number")


def as_flag(value: object, name: str) -> bool:
    """Text is refused, since "false" would count as true."""
    if isinstance(value, str) and value:
        raise _refusal(value, name, "True or False")
    return bool(value)


def as_text(value: object, name: str) -> str:
    """A whole number stands for its digits, as it does on the command line."""
    if isinstance(value, str):
        return value
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        return str(int(value))
    raise _refusal(value, name, "text")


def as_texts(value: object, name: str) -> list[str]:
    """One text, or any collection of them.

    >>> as_texts("As Kd", "out"), as_texts(iter(["As", "Kd"]), "out")
    (['As Kd'], ['As', 'Kd'])
    """
    many = value if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]
    items: list[Any] = list(many)
    for item in items:
        if not isinstance(item, str):
            raise _refusal(item, name, "text or a list of texts")
    return items


def _refusal(value: object, name: str, wanted: str) -> InputError:
    found = "None" if value is None else type(value).__name__
    return InputError(f"'{name}' must be {wanted}, not {found}", name)
