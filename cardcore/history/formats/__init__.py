"""Tells the format of a history, and cuts it into hands. A reader is imported when it is met.

Each reader has `fill(raw, lines)`. One whose files need cutting in their own way has
`split(lines)` too, which yields each hand's `fill` and lines.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import TypeAlias

from cardcore.errors import InputError
from cardcore.history.raw_hand import NumberedLine, RawHand
from cardcore.history.tokens import time_in

Fill: TypeAlias = Callable[[RawHand, list[NumberedLine]], None]

MOST_LINES = 5000
"""The most lines of one hand that are read."""
FORMATS = (
    "PokerStars, GGPoker, Winamax, 888poker, partypoker, the Winning network, Ignition, Bovada,"
    " iPoker, PokerNow, PHH and forum converters"
)

_HEAD_LINES = 200
_HEAD_CHARACTERS = 50_000
_HEADINGS = {
    "pokerstars": r"PokerStars (?:[A-Za-z]+ ){0,2}(?:Hand|Game) #",
    "ggpoker": r"(?:GG ?)?Poker Hand #",
    "betfair": r"Betfair Hand #",
    "pokerbros": r"PokerBros Hand #",
    "pokermaster": r"PokerMaster Hand #",
    "winamax": r"Winamax Poker - ",
    "888poker": r"\*{5} (?:888|Cassava|Pacific|LuckyAce)[\w. -]{0,30} Hand History",
    "partypoker": r"\*{5} Hand History [Ff]or Game",
    "winning": r"(?:Game )?Hand #\d+ - |Game started at: ",
    "ignition": r"(?:Ignition|Bovada|Bodog)[\w. ]{0,10} Hand #",
    "pokertracker": r"GAME #\d",
}
_OTHER_SITE = r"^(?!PokerStars)([A-Z][\w.]{1,20}(?: [A-Z][\w.]{1,20}){0,3}) (?:Hand|Game) #"
_OTHER_HEADING = re.compile(rf"{_OTHER_SITE}\D{{0,4}}\d{{5}}")
_HEADING = re.compile("|".join(f"({pattern})" for pattern in _HEADINGS.values()))
_HEADING_STARTS = ("Winamax", "*****", "Game started")
"""How the headings that have no `#` begin."""
_NAMES = tuple(_HEADINGS)
_MODULES = {
    "888poker": "poker888",
    **dict.fromkeys(("ggpoker", "betfair", "pokerbros", "pokermaster"), "pokerstars"),
}
_WHOLE_FILES = {
    "ipoker": r"<session\b|<game gamecode=",
    "pokernow": r"-- (?:starting|ending) hand #|^\W?entry\W+at\W+order",
    "phh": r"^variant *=",
    "forum": r"(?i)^(?:\[\w+\]|\W)*pre[ -]?flop\b(?! \*\*\*)",
}
_WITHOUT_HEADING = {
    "ignition": " : Card dealt to a spot",
    "winamax": "*** ANTE/BLINDS ***",
    "partypoker": "** Dealing down cards **",
    "pokerstars": " in chips",
    "winning": "*** HOLE CARDS ***",
}
_OTHERS = {
    r'"ohh" *:': "Open Hand History",
    r"^\*{5} History for hand": "Ongame",
    r"<description type=": "Merge",
    r"<Game hhversion=": "Microgaming",
    r"<HISTORY ": "Boss Media",
    r"^Stage #\d": "Absolute Poker",
    r"^MERGE_GAME #": "Merge",
    r"^\*\* (?:Game ID|Hand #) ": "Microgaming",
    r"^Hand#\w": "Cake",
    _OTHER_SITE: r"\1",
}


def split_hands(text: Iterable[str]) -> Iterator[tuple[str, Fill, list[NumberedLine]]]:
    """Each hand's format, its reader, and those of its lines that are not blank."""
    # A copy from a web page has no-break and zero-width spaces, and joined files have byte order
    # marks in the middle.
    spaced = map(str.replace, text, repeat("\xa0"), repeat(" "))
    stripped = map(str.strip, spaced, repeat(" \t\n\0\u200b\ufeff"))
    lines = filter(itemgetter(1), enumerate(stripped, 1))
    head = list(islice(lines, _HEAD_LINES))
    sample = "\n".join(line[:_HEAD_CHARACTERS] for _, line in head)[:_HEAD_CHARACTERS]
    if any(_HEADING.match(line) for _, line in head):
        return _split_at_headings(chain(head, lines))
    for name, mark in _WHOLE_FILES.items():
        if re.search(mark, sample, re.MULTILINE):
            hands = import_module(f"{__name__}.{name}").split(chain(head, lines))
            return ((name, fill, hand) for fill, hand in hands)
    for mark, site in _OTHERS.items():
        if found := re.search(mark, sample, re.MULTILINE):
            raise _lacking(found.expand(site))
    if re.search(r"^Seat \d+: ", sample, re.MULTILINE):
        for name, mark in _WITHOUT_HEADING.items():
            if mark in sample:
                if name in ("pokerstars", "winning") and time_in(first := head[0][1][:200]):
                    raise _lacking(f"the site whose hands begin '{first[:40]}'")
                return _split_at_headings(chain([(head[0][0], "")], head, lines), name)
    if not head:
        raise InputError("That is empty: there is no hand history in it")
    raise InputError(f"That is not a hand history in a known format. These, in English: {FORMATS}")


def _split_at_headings(
    lines: Iterable[NumberedLine], name: str = ""
) -> Iterator[tuple[str, Fill, list[NumberedLine]]]:
    """Cuts at each heading. Lines before the first are a hand only if `name` gives its format."""
    hand: list[NumberedLine] = []
    fill = _reader(name) if name else None
    for line in lines:
        text = line[1]
        if ("#" in text or text.startswith(_HEADING_STARTS)) and (
            found := _HEADING.match(text) or _OTHER_HEADING.match(text)
        ):
            if fill or any(re.match(r"(?i)seat ?\+?\d+:", above) for _, above in hand):
                yield name, fill or partial(_refuse, InputError("its start is missing")), hand
            hand = []
            if found.re is _HEADING:
                name = _NAMES[(found.lastindex or 0) - 1]
                fill = _reader(name)
            else:
                fill = partial(_refuse, _lacking(found[1]))
        if len(hand) < MOST_LINES:
            hand.append(line)
    if fill:
        yield name, fill, hand


def _lacking(site: str) -> InputError:
    return InputError(f"cardcore cannot read {site}. It reads {FORMATS}")


def _refuse(error: InputError, _raw: RawHand, _lines: list[NumberedLine]) -> None:
    raise error


@cache
def _reader(name: str) -> Fill:
    module = _MODULES.get(name, name)
    fill: Fill = import_module(f"{__name__}.{module}").fill
    return fill
