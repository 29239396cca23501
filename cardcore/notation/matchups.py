"""A whole spot in one line: `AK vs QQ`, `AhKh v QQ+ on Qh7h2c`, `BTN open vs BB call`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation.cards import CARD
from cardcore.notation.forms.clues import HAND, RANGE_WORD
from cardcore.notation.forms.preset_names import read_name
from cardcore.notation.source import Source, excerpt, tidy
from cardcore.poker.games import MAX_SEATS

_VERSUS = r"(?:vs?\.?|versus|against)"
_BOARD = r"(?:on(?: (?:an? |the )?(?:board|flop))?|board|flop):?"


class Matchup(NamedTuple):
    """The text of each seat and of the board, not yet read."""

    players: tuple[str, ...]
    board: str


def read_matchup(text: str) -> Matchup | None:
    """The seats and the board in a line, or None if it is one seat's text.

    >>> read_matchup("AhKh v QQ+ on Qh7h2c"), read_matchup("BB vs CO: 22+")
    (Matchup(players=('AhKh', 'QQ+'), board='Qh7h2c'), None)
    """
    source = Source(text)
    if "\n" in source.text:
        return None
    matchup = _split(source)
    first, *others = matchup.players
    if not others and not matchup.board:
        return None
    first, second = tidy(first), tidy(others[0]) if others else "random"
    if not _is_seat(first):
        return None
    # `BTN open vs BB 22+`, `BB call vs 3x: 22+` and `20% vs 3bet: 22+` are labelled ranges.
    if read_name(first):
        is_label = not _is_seat(second) or re.match(r"[2-9]x\b", second) or ":" in matchup.board
    else:
        is_label = not _is_seat(second) and ":" in second
    return None if is_label else matchup


def _is_seat(text: str) -> bool:
    """Whether it starts as a hand, a range or a preset's name does. The rest is read later."""
    text = re.sub("^(?:hero|villain):? ", "", text)
    starts = rf"[(\[{{]?(?:{HAND}|{CARD}|{RANGE_WORD}|[0-9.%-]+ ?%(?! [a-z])|[$*?\[])"
    return bool(read_name(text) or re.match(starts, text))


def read_arguments(arguments: Sequence[str], board: str) -> Matchup:
    """The seats and the board of a command, where a line may come quoted or word by word."""
    words = [argument.lower() for argument in arguments]
    end = next((at for at, word in enumerate(words) if re.fullmatch(_BOARD, word)), len(words))
    if any(re.fullmatch(_VERSUS, word) for word in words) or read_name(tidy(" ".join(words[:end]))):
        found = [_split(Source(" ".join(arguments)))]
    else:
        found = [
            (None if text.startswith("@") else read_matchup(text)) or Matchup((text,), "")
            for text in arguments[:end]
        ]
        found.append(Matchup((), " ".join(arguments[end + 1 :])))
    boards = [each for each in (*(part.board for part in found), board) if each]
    if len(boards) > 1:
        both = f"'{excerpt(boards[0])}' and '{excerpt(boards[1])}'"
        raise InputError(f"The board is given twice, as {both}: keep one", "board")
    return Matchup(tuple(text for part in found for text in part.players), "".join(boards))


def _split(source: Source) -> Matchup:
    on = re.search(f" {_BOARD} ", source.text)
    end = on.start() if on else len(source.text)
    seats, start = [], 0
    for versus in re.compile(f" {_VERSUS} ").finditer(source.text, 0, end):
        seats.append((start, versus.start()))
        start = versus.end()
    seats.append((start, end))
    players: list[str] = []
    for span in seats[: 3 * MAX_SEATS]:
        text = source.raw(span).strip(" ,;")
        # `BB call vs BTN` is one name.
        if players and read_name(tidy(whole := f"{players[-1]} vs {text}")):
            players[-1] = whole
        else:
            players.append(text)
    board = source.raw((on.end(), len(source.text))) if on else ""
    return Matchup(_with_opponents(players), board)


def _with_opponents(players: list[str]) -> tuple[str, ...]:
    """In `BTN open vs BB call`, the call is of the button's open."""
    names = [read_name(tidy(text)) for text in players]
    if len(names) != 2 or not (names[0] and names[1]):
        return tuple(players)
    seats = max(names[0].seats, names[1].seats)
    pairs = (names[0], names[1]), (names[1], names[0])
    found = (
        own._replace(against=other.position, seats=seats).presets if not own.against else []
        for own, other in pairs
    )
    return tuple(each[0].name if each else text for each, text in zip(found, players, strict=True))
