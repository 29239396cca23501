"""The text fields of links and stored records."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from math import ceil, log2

from cardcore.dealing.deck import Deck, DeckCard, name_of, playing_deck
from cardcore.dealing.reading import read_deck
from cardcore.errors import InputError
from cardcore.publish.envelope import DIGITS, base62

MAX_RECORD = 1_000_000


class Fields:
    """Reads values, and names `what` held them when one is missing or malformed."""

    def __init__(self, fields: Mapping[str, str], what: str) -> None:
        self._fields = fields
        self._what = what
        self.version = self.text("v", "[0-9]+")
        if self.version not in ("1", "2"):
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

    def deck(self) -> Deck:
        """Version 1 knows only the usual deck."""
        text = (self.optional("of") or "") if self.version == "2" else ""
        deck = read_deck(text, self.flag("jokers"))
        if deck.text != text:
            raise self.damaged("its deck is not valid")
        return deck

    def cards(self, name: str, deck: Deck) -> tuple[DeckCard, ...]:
        """What `cards_text` wrote."""
        if deck.is_named:
            places = map(int, re.findall("[0-9]+", self.text(name, r"(?:[0-9]{1,3}(?:\.|$))*")))
            distinct = deck.distinct
            cards = tuple(distinct[place] if place < len(distinct) else "" for place in places)
        else:
            named = {name_of(card): card for card in playing_deck(jokers=True).cards}
            names = re.findall("..", self.text(name, f"(?:{'|'.join(named)})*"))
            cards = tuple(named[name] for name in names)
        for card in Counter(cards) - Counter(deck.cards):
            if deck.cards.count(card) == 1:
                raise self.damaged(f"its '{name}' holds a card twice")
            raise self.damaged("its cards do not fit its deck")
        return cards

    def binary(self, name: str, size: int) -> bytes:
        number = 0
        for digit in self.text(name, f"[0-9A-Za-z]{{{_width(size)}}}"):
            number = number * len(DIGITS) + DIGITS.index(digit)
        if number.bit_length() > 8 * size:
            raise self.damaged(f"its '{name}' is not valid")
        return number.to_bytes(size)


def fields_of(is_version_2: bool = False, /, **values: str | bool | None) -> dict[str, str]:
    """Versioned fields. A true flag is `1`; a false one, like None, is left out.

    Only what needs version 2 is written as that, so older releases refuse it and read the rest.
    """
    kept = {name: value for name, value in values.items() if value not in (None, False)}
    version = "2" if is_version_2 or "of" in kept else "1"
    return {"v": version} | {name: "1" if v is True else str(v) for name, v in kept.items()}


def deck_fields(deck: Deck) -> dict[str, str | bool | None]:
    return {"of": deck.text or None, "jokers": deck.jokers}


def cards_text(cards: Sequence[DeckCard], deck: Deck) -> str:
    """Playing cards by name. Others by their line in the deck's list, from 0.

    >>> cards_text(["blue", "red"], read_deck("2 red, 3 blue"))
    '1.0'
    """
    if not deck.is_named:
        return "".join(map(name_of, cards))
    places = {card: str(place) for place, card in enumerate(deck.distinct)}
    return ".".join(places[card] for card in cards)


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
