"""A request's fields, checked as they are read."""

import json
from collections.abc import Sequence
from typing import Any, Literal, TypeVar, get_args, get_origin

from cardcore.errors import InputError

T = TypeVar("T")


class Request:
    """A JSON object. A field that is absent or null takes its default, where it has one."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise InputError("The request is not a JSON object")
        self._fields: dict[str, Any] = fields

    @staticmethod
    def parse(text: str) -> "Request":
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError("The request is not JSON") from None
        return Request(fields)

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def text(self, name: str, default: str | None = None) -> str:
        return self._field(name, str, "text", default)

    def whole(self, name: str, default: int | None = None) -> int:
        return self._field(name, int, "a whole number", default)

    def flag(self, name: str) -> bool:
        return self._field(name, bool, "true or false", False)

    def texts(self, name: str) -> list[str]:
        return self._items(name, str, "a list of texts")

    def numbers(self, name: str) -> list[float]:
        numbers: list[float] = self.value(name, list[float])
        return numbers

    def value(self, name: str, hint: Any) -> Any:
        """A field of that type: text, a number, a literal, a list of one, or a union of those."""
        if not _fits(value := self._fields.get(name), hint):
            raise InputError(f"'{name}' is missing, or is not of its type", name)
        return value

    def text_lists(self, name: str) -> list[list[str]]:
        lists: list[list[str]] = self._items(name, list, "a list of lists of texts")
        return [Request({name: texts}).texts(name) for texts in lists]

    def part(self, name: str) -> "Request":
        return Request(self._field(name, dict, "an object", None))

    def parts(self, name: str) -> list["Request"]:
        return [Request(item) for item in self._items(name, dict, "a list of objects")]

    def _field(self, name: str, kind: type[T], words: str, default: T | None) -> T:
        value = self._fields[name] if self.has(name) else default
        if type(value) is not kind:
            raise InputError(f"'{name}' must be {words}", name)
        return value

    def _items(self, name: str, kind: type[T], words: str) -> list[T]:
        items: list[T] = self._field(name, list, words, [])
        if any(type(item) is not kind for item in items):
            raise InputError(f"'{name}' must be {words}", name)
        return items


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None:
        return type(value) is hint or (type(value), hint) == (int, float)
    if origin is Literal:
        return value in parts
    if origin in (list, Sequence):
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    return any(_fits(value, part) for part in parts)
