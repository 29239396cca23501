"""The text fields of links and stored records."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from math import ceil, log2

from cardcore.dealing.shuffle import new_deck
from cardcore.errors import InputError
from cardcore.poker.cards import Card, card_name
from cardcore.publish.envelope import DIGITS, base62

VERSION = "1"
MAX_RECORD = 100_000


class Fields:
    """Reads values, and names `what` held them when one is missing or malformed."""

    def __init__(self, fields: Mapping[str, str], what: str) -> None:
        self._fields = fields
        self._what = what
        if self.text("v", "[0-9]+") != VERSION:
            raise InputError(f"This {what} is from a newer version of cardcore: update to read it")

    def damaged(self, cause: str) -> InputError:
        return InputError(f"This {self._what} is damaged: {cause}")

    def optional(self, name: str) -> str | None:
        return self._fields.get(name)

    def text(self, name: str, pattern: str = ".*") -> str:
        value = self._fields.get(name)
        if value is None or not re.fullmatch(pattern, value, re.DOTALL):
            raise self.damaged(f"its '{name}' is {'missing' if value is None else 'not valid'}")
        return value

    def flag(self, name: str) -> bool:
        return name in self._fields and bool(self.text(name, "1"))

    def number(self, name: str) -> int:
        return int(self.text(name, "0|[1-9][0-9]{0,8}"))

    def cards(self, name: str) -> tuple[Card, ...]:
        named = {card_name(card): card for card in new_deck(jokers=True)}
        names = re.findall("..", self.text(name, f"(?:{'|'.join(named)})*"))
        if len(set(names)) < len(names):
            raise self.damaged(f"its '{name}' holds a card twice")
        return tuple(named[name] for name in names)

    def binary(self, name: str, size: int) -> bytes:
        number = 0
        for digit in self.text(name, f"[0-9A-Za-z]{{{_width(size)}}}"):
            number = number * len(DIGITS) + DIGITS.index(digit)
        if number.bit_length() > 8 * size:
            raise self.damaged(f"its '{name}' is not valid")
        return number.to_bytes(size)


def fields_of(**values: str | bool | None) -> dict[str, str]:
    """Versioned fields. A true flag is `1`; a false one, like None, is left out."""
    kept = {name: value for name, value in values.items() if value not in (None, False)}
    return {"v": VERSION} | {name: "1" if v is True else str(v) for name, v in kept.items()}


def binary_text(data: bytes) -> str:
    """Bytes as one big-endian number in base 62, as wide as the largest of their length.

    >>> binary_text(bytes([0, 62])), binary_text(bytes([255, 255]))
    ('010', 'H31')
    """
    return base62(int.from_bytes(data), _width(len(data)))


def _width(size: int) -> int:
    return ceil(8 * size / log2(len(DIGITS)))


def write_record(kind: str, fields: Mapping[str, str]) -> str:
    """Fields as a JSON object, with a check against accidental change."""
    record = {"cardcore": kind, **fields}
    return json.dumps({**record, "check": _check(record)})


def read_record(kind: str, text: str | bytes) -> Fields:
    try:
        record = json.loads(text) if len(text) <= MAX_RECORD else None
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or not all(isinstance(v, str) for v in record.values()):
        raise InputError(f"This is not a saved {kind}, or it is damaged")
    if record.get("cardcore") != kind:
        raise InputError(f"This is not a saved {kind}")
    check = record.pop("check", None)
    fields = Fields(record, f"saved {kind}")
    if check != _check(record):
        raise fields.damaged("it has changed since it was saved")
    return fields


def _check(record: Mapping[str, str]) -> str:
    canonical = json.dumps(record, sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode()).hexdigest()[:16]
