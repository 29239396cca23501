"""Cards and ranges as a program has them, turned into text for `notation/`."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, SupportsFloat, TypeAlias

from cardcore.errors import InputError
from cardcore.notation.cards import scan_cards
from cardcore.notation.source import Source, excerpt
from cardcore.notation.weights import rounded_weight
from cardcore.poker.ranges import Weight

Cards: TypeAlias = str | Iterable[object]
"""One text, or cards one by one: their names, or objects that print as their names."""
RangeInput: TypeAlias = str | Mapping[Any, float]
"""A range as text, or as a weight from 0 to 1 for each of some hands."""


def cards_text(cards: Cards, field: str) -> str:
    """
    >>> cards_text(["As", "10♥"], "board")
    'As 10♥'
    """
    if isinstance(cards, str):
        return cards
    if not isinstance(cards, Iterable):
        raise InputError(f"Give cards as text or as a list, not as {excerpt(repr(cards))}", field)
    names = list(map(str, cards))
    for name in names:
        # Joined unchecked, ["AA", "KK"] would be a range, and [13, "s"] a king.
        text = Source(name).text
        found, end = scan_cards(text, 0, len(text))
        if len(found) != 1 or end < len(text):
            raise InputError(f"'{excerpt(name)}' is not one card, such as 'As' or 'Td'", field)
    return " ".join(names)


def range_text(hands: object) -> str:
    if not isinstance(hands, str):
        message = f"Give a range as text or a mapping of weights, not as {excerpt(repr(hands))}"
        raise InputError(message, "text")
    return hands


def weight_of(name: object, share: object) -> Weight:
    if not (isinstance(share, SupportsFloat) and 0 <= (number := float(share)) <= 1):
        given = f"{excerpt(repr(name))} has the weight {excerpt(repr(share))}"
        raise InputError(f"{given}: a weight is a number from 0 to 1", "text")
    return rounded_weight(*Fraction(repr(number)).as_integer_ratio())
