"""The `--keep` flag: a choice, after any seat and street that it is for."""

import re
from typing import NamedTuple

from cardcore.analysis.narrowing.streets import Line
from cardcore.errors import InputError
from cardcore.notation.files import read_text_argument
from cardcore.notation.source import excerpt

_PLACE = r"(?i)\s*(?:(?:seat\s*)?(10|[1-9])[\s,:]*?)?((?:pre-?)?flop|turn|river)?\s*:\s*"


class KeepFlag(NamedTuple):
    seat: int | None
    street: str
    choice: str


def read_keep_flag(text: str) -> KeepFlag:
    """
    >>> [tuple(read_keep_flag(text)) for text in ("2 Flop: set:50%", "22:0")]
    [(2, 'flop', 'set:50%'), (None, '', '22:0')]
    """
    found = re.match(_PLACE, text[:100])
    if not found or not any(found.groups()):
        return KeepFlag(None, "", read_text_argument(text))
    seat, street = int(found[1]) if found[1] else None, (found[2] or "").lower()
    return KeepFlag(seat, street, read_text_argument(text[found.end() :]))


def read_keep_flags(texts: list[str], line: Line) -> dict[int, dict[str, str]]:
    """By seat, from 1, and by street. The defaults are the only range and the last street."""
    ranges = [seat + 1 for seat in range(len(line.seats)) if not line.is_known(seat)]
    keep: dict[int, dict[str, str]] = {}
    for seat, street, choice in map(read_keep_flag, texts):
        if seat is None and len(ranges) != 1:
            raise InputError(f"Say which seat keeps it, as in --keep '2: {excerpt(choice)}'")
        seat, street = seat or ranges[0], street or line.streets[-1].name
        if street == line.game.streets[0].name and not line.board:
            raise InputError("--keep needs a --board: a range is narrowed from the flop on")
        if street in keep.setdefault(seat, {}):
            raise InputError(f"Seat {seat} has two choices on the {street}: join them with a comma")
        keep[seat][street] = choice
    return keep
