"""Amounts, cards and times, as the sites write them."""

import re
from decimal import Decimal
from functools import lru_cache

from cardcore.errors import InputError
from cardcore.poker.cards import RANK_LETTERS, SUIT_LETTERS, Card, card_name, make_card
from cardcore.poker.games import HOLDEM

AMOUNT = r"[0-9]+(?:[., \xa0\u202f'][0-9]{3}(?![0-9]))*(?:[.,][0-9]+)?"
SIGNS = "$€£¥₹₽₩₮"
MOST_DECIMALS = 6
_LONGEST_AMOUNT = 20
_AMOUNTS = re.compile(AMOUNT)
_DOLLARS = {"C": "CAD", "CA": "CAD", "A": "AUD", "AU": "AUD", "R": "BRL", "US": "USD"}
_CURRENCY = re.compile(
    r" (USD|EUR|GBP|CAD|AUD|BRL|CHF|CNY|DKK|INR|JPY|MXN|NOK|PLN|RON|RUB|SEK)\b"
    rf"|\b({'|'.join(_DOLLARS)})\$"
)
_MARKS = str.maketrans("", "", "., \xa0\u202f'")

_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧,", "shdcshdc ", "\ufe0e\ufe0f")
_USUAL_CARDS = {card_name(card): card for card in HOLDEM.deck}
_HIDDEN = frozenset({"-", "X", "x", "??", "##", "null"})
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
_YEAR, _DAY, _MONTH = r"(?P<year>\d{4})", r"(?P<day>\d\d?)", r"(?P<month>\d\d?|[A-Za-z]{3})"
_DATES = (
    re.compile(rf"{_YEAR}[/.-]{_MONTH}[/.-]{_DAY}[ T-]+{_CLOCK}"),
    re.compile(rf"{_DAY}[ /.-]{_MONTH}[ /.-]{_YEAR},? {_CLOCK}"),
    re.compile(rf"(?P<month>[A-Z][a-z][a-z])[a-z]* {_DAY},? {_CLOCK} (?:\S* )?{_YEAR}"),
)


@lru_cache(maxsize=4096)
def read_amount(digits: str) -> Decimal:
    """An amount with a decimal point or comma. A mark before three digits marks thousands.

    >>> [str(read_amount(text)) for text in ("1,270.5", "303,49", "1.550", "25 000", "0.125")]
    ['1270.5', '303.49', '1550', '25000', '0.125']
    """
    if len(digits) > _LONGEST_AMOUNT:
        raise InputError("an amount is too long")
    if digits[-3:-2] == "." and digits[:-3].isdigit():  # Most amounts, so it is tried first.
        return Decimal(digits)
    mark = max(digits.rfind("."), digits.rfind(","))
    if mark < 0 or (len(digits) - mark == 4 and _is_grouped(digits[:mark], digits[mark])):
        return Decimal(digits.translate(_MARKS))
    if len(digits) - mark - 1 > MOST_DECIMALS:
        raise InputError(f"an amount has more than {MOST_DECIMALS} decimals")
    return Decimal(f"{digits[:mark].translate(_MARKS)}.{digits[mark + 1 :]}")


def _is_grouped(before: str, mark: str) -> bool:
    return mark in before or (len(before) <= 3 and before[0] != "0")


def amounts_in(text: str) -> list[Decimal]:
    return [read_amount(digits) for digits in _AMOUNTS.findall(text)]


def first_amount(text: str) -> Decimal:
    found = _AMOUNTS.search(text)
    if not found:
        raise InputError("its amount cannot be read")
    return read_amount(found[0])


def sign_in(text: str) -> str:
    """The currency sign, if there is one."""
    return next((sign for sign in SIGNS if sign in text), "")


@lru_cache(maxsize=256)
def currency_in(text: str) -> str:
    """The code of a currency that is named beside an amount, if one is.

    >>> currency_in("($1/$2 CAD)"), currency_in("C$1/C$2"), currency_in("$1/$2")
    ('CAD', 'CAD', '')
    """
    found = _CURRENCY.search(text)
    return (found[1] or _DOLLARS[found[2]]) if found else ""


def read_cards(text: str) -> tuple[Card, ...]:
    """The cards in a list of them, less any that are face down. The suit may come first.

    >>> read_cards("As, 10♦") == read_cards("SA D10 X") == read_cards("AsTd") == (48, 34)
    True
    """
    try:
        return tuple(map(_USUAL_CARDS.__getitem__, text.split()))
    except KeyError:
        cards: list[Card] = []
    for word in text.translate(_SYMBOLS).replace("10", "T").split():
        if word not in _HIDDEN:
            names = (word[at : at + 2] for at in range(0, len(word), 2))
            cards += [_read_card(name) for name in names if name != "??"]
    return tuple(cards)


@lru_cache(maxsize=256)
def _read_card(name: str) -> Card:
    for text in (name, name[::-1]) if len(name) == 2 else ():
        rank, suit = RANK_LETTERS.find(text[0].upper()), SUIT_LETTERS.find(text[1].lower())
        if rank >= 0 and suit >= 0:
            return make_card(rank, suit)
    raise InputError(f"'{name}' is not a card")


def cards_in_brackets(text: str) -> tuple[Card, ...]:
    """The cards in the first square brackets, or none."""
    start = text.find("[")
    return read_cards(text[start + 1 :].partition("]")[0]) if start >= 0 else ()


def time_in(text: str) -> str:
    """The first date and time in a line, in a form that sorts. Empty if there is none.

    >>> time_in("x - 2012/04/13 2:45:55 ET"), time_in("*** 14 04 2015 03:11:08")
    ('2012-04-13 02:45:55', '2015-04-14 03:11:08')
    >>> time_in("(PL) - Mon Feb 09 12:55:26 EST 2026")
    '2026-02-09 12:55:26'
    >>> time_in("22-Jan-2011 21:6:2"), time_in("18.05.2021 19:41")
    ('2011-01-22 21:06:02', '2021-05-18 19:41:00')
    """
    for pattern in _DATES:
        if found := pattern.search(text):
            year, month, day = found.group("year", "month", "day")
            if not month.isdigit():
                month = str(_MONTHS.find(month.title()) // 3 + 1)
            if int(month) > 12:  # The American order.
                month, day = day, month
            hour, minute, second = found["hour"], found["minute"], found["second"] or ""
            return f"{year}-{month:0>2}-{day:0>2} {hour:0>2}:{minute:0>2}:{second:0>2}"
    return ""
