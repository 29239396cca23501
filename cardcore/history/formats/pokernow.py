"""PokerNow's logs. The newest line comes first, and a call is written as the street's total."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from cardcore.errors import InputError
from cardcore.history.formats import MOST_LINES, Fill
from cardcore.history.formats.lines import LONGEST_LINE, LineReader
from cardcore.history.formats.phrases import Phrase, read_phrase
from cardcore.history.raw_hand import NumberedLine, RawHand, RawSeat
from cardcore.history.tokens import (
    AMOUNT,
    cards_in_brackets,
    first_amount,
    read_amount,
    read_cards,
    time_in,
)

_START, _STACKS, _YOURS = "-- starting hand #", "Player stacks: ", "Your hand is "
_COLUMNS = r'\bentry"?([,;\t])|([,;\t])"?entry\b|([,;\t])\d{4}-\d\d-\d\d[T ]'
"""A header, or else a row with its time."""
_NOTICES = (
    *("-- ending hand", "The player ", "The admin ", "The game", "The room", "WARNING"),
    *("Game Config", "* "),
)
_SHOWS = '" shows a '


def split(lines: Iterable[NumberedLine]) -> Iterator[tuple[Fill, list[NumberedLine]]]:
    entries, times = _entries(lines)
    marks = (text for _, text in entries if text.startswith((_START, _STACKS)))
    if next(marks, "").startswith(_STACKS):
        entries.reverse()
    starts = [at for at, (_, text) in enumerate(entries) if text.startswith(_START)]
    # Where the file is cut, its oldest hand has no start.
    if any(text.startswith("-- ending") for _, text in entries[: starts[0] if starts else None]):
        starts.insert(0, 0)
    ends = [*starts[1:], len(entries)]
    hands = [entries[start:end][:MOST_LINES] for start, end in zip(starts, ends, strict=False)]
    viewers = {viewer for hand in hands if (viewer := _viewer(hand))}
    for hand in hands:
        yield partial(_fill, viewers, times.get(hand[0][0], "")), hand


def _entries(lines: Iterable[NumberedLine]) -> tuple[list[NumberedLine], dict[int, str]]:
    """The text of each row, and the times at which hands start. A copied log has no columns."""
    entries: list[NumberedLine] = []
    times = {}
    separator, column = "", 0
    for number, whole in lines:
        text = whole[: 2 * LONGEST_LINE]
        if not separator and (found := re.search(_COLUMNS, text)):
            separator = found[1] or found[2] or found[3]
            column = 0 if found[3] else text.count(separator, 0, found.end() - 1)
        cells = _cells(text, separator) if separator else [text]
        if cells[column:] and cells[column]:
            entries.append((number, cells.pop(column)))
            if entries[-1][1].startswith(_START):
                times[number] = _universal_time(" ".join(cells))
    return entries, times


def _universal_time(text: str) -> str:
    """
    >>> _universal_time("2024-06-01T01:04:00.000+02:00"), _universal_time("2024-05-31T23:04:00Z")
    ('2024-05-31 23:04:00', '2024-05-31 23:04:00')
    """
    time = time_in(text)
    if offset := re.search(r":\d\d(?:\.\d+)? ?([+-]\d\d(?::?\d\d)?)\b", text):
        with suppress(ValueError, OverflowError):
            return f"{datetime.fromisoformat(time + offset[1]).astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    return time


def _cells(row: str, separator: str) -> list[str]:
    """One row at a time, so that a stray quote cannot swallow the rows after it."""
    try:
        return next(csv.reader([row], delimiter=separator))
    except csv.Error:
        return []


def _viewer(hand: list[NumberedLine]) -> str:
    """The player who shows the cards that the log calls yours, if one does."""
    yours = next((text[len(_YOURS) :] for _, text in hand if text.startswith(_YOURS)), "")
    for _, text in hand if yours else ():
        who, shows, cards = text.rpartition(_SHOWS)
        if shows and set(cards.rstrip(".").split(", ")) <= set(yours.split(", ")):
            return who[1:]
    return ""


def _fill(viewers: set[str], time: str, raw: RawHand, lines: list[NumberedLine]) -> None:
    found = re.match(rf"{_START}(\d{{1,9}})(.*)", lines[0][1][:LONGEST_LINE])
    if not found:
        raise InputError("its start is missing")
    title, _, dealer = found[2].partition('(dealer: "')
    raw.number, raw.time = found[1], time
    raw.title = re.sub(r"\(id: \w+\)", "", title)
    reader = _Reader(raw)
    reader.read(lines[1:])
    if button := reader.players.get(dealer.rpartition('")')[0]):
        raw.button = button.number
    seated = [player for key, player in reader.players.items() if key in viewers]
    yours = set(raw.viewer_cards)
    # A log is one player's, so another hand of it may tell which seat is theirs.
    raw.hero = next((player for player in seated if yours >= set(player.cards)), None)
    if raw.hero and yours == set(raw.hero.cards):
        raw.viewer_cards = ()


class _Reader(LineReader):
    def __init__(self, raw: RawHand) -> None:
        super().__init__(raw)
        self.players: dict[str, RawSeat] = {}
        """The players, by `name @ id`."""

    def player_line(self, text: str) -> bool:
        key, _, rest = text[1:].rpartition('" ')
        player = self.players.get(key)
        phrase = read_phrase(rest) if player else None
        if player and phrase:
            self.act(player, phrase)
        return bool(phrase)

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        if phrase.kind == "call" and phrase.amounts:
            self.raw.move("call", player, to=phrase.amounts[0])
        else:
            super().act(player, phrase._replace(kind="bet to") if phrase.kind == "bet" else phrase)

    def table_line(self, text: str) -> bool:
        raw = self.raw
        if text.startswith(_STACKS):
            seats = re.findall(rf'#(\d\d?) "(.+?)" \(({AMOUNT})\)(?: \| |$)', text)
            for number, key, stack in seats:
                name = key.rpartition(" @ ")[0] or key
                if any(player.name == name for player in raw.players):
                    name = f"{name} (seat {number})"
                self.players[key] = raw.seat(name, int(number), read_amount(stack))
        elif text.startswith(_YOURS):
            raw.viewer_cards = read_cards(text.removeprefix(_YOURS))
        elif text.startswith("Uncalled bet"):
            raw.uncalled.append((first_amount(text), raw.line))
        elif found := re.match(r"(?i)(flop|turn|river)( \(second (?:run|board)\))?:", text):
            raw.deal(found[1].lower(), cards_in_brackets(text), 1 if found[2] else 0)
            raw.has_double_board |= "board" in found[0]
        else:
            return text.startswith(_NOTICES)
        return True
