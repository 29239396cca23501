"""A list of flops, as solvers and articles give them: `AsKh7d`, `8s8d8c:0.17`, `K72r`."""

import re
from typing import NamedTuple

from cardcore.notation.cards import RANK, RANK_NAMED, SUIT, checked, not_in_deck, scan_cards
from cardcore.notation.source import Source
from cardcore.notation.textures import TEXTURE, suit_count
from cardcore.poker.cards import Card, Rank, rank_of
from cardcore.poker.games import Game

_CARD = f"{RANK}{SUIT}"
_NUMBER = r"(?:\d{1,12}(?:[.,]\d{1,20})?|\.\d{1,20})(?:e[+-]?\d{1,2})?"
_ENTRY = (
    rf"(?:(?P<cards>{_CARD}(?:[ ,-]{{0,2}}{_CARD}){{2}})"
    rf"|(?P<ranks>{RANK}(?:-?{RANK}){{2}})(?:[ (-]{{0,2}}(?:{TEXTURE})\)?)?)(?![\w♠♥♦♣]|\.\d)"
)
_NEXT_COLUMN = r"[ ,;|]{1,3}(?![2-9]{3}\b)"
"""Three digits that are all ranks are another flop."""
_WEIGHT = rf" ?[:=] ?(?P<marked>{_NUMBER})%?(?!\w)|{_NEXT_COLUMN}(?P<last>{_NUMBER})%?(?=[,;|]? ?$)"
_COLUMNS = rf"{_NEXT_COLUMN}{_NUMBER}%?[ ,;|]{{1,3}}[\d.].*"
_WEIGHT_COLUMN = "(?:weights?|frequency)"
_BETWEEN = r"(?:[\s,;|/()\[\]{}]|^\d{1,5}[.)] |^- )*"
_HINT = "write three cards such as AsKh7d, or three ranks such as K72 rainbow"


class ListedFlop(NamedTuple):
    """Three cards, or else all flops of some ranks."""

    ranks: tuple[Rank, ...]
    """The highest first."""
    cards: tuple[Card, ...]
    suits: int | None
    """How many different ones, if it has no cards and says so."""
    weight: float | None


def read_flop_list(source: Source, game: Game) -> list[ListedFlop]:
    """
    >>> from cardcore.poker.games import HOLDEM
    >>> [tuple(flop) for flop in read_flop_list(Source("2s 3s 4s: 0.5, K72r"), HOLDEM)]
    [((2, 1, 0), (0, 4, 8), None, 0.5), ((11, 5, 0), (), 3, None)]
    """
    if table := _read_table(source, game):
        return table
    entry, weight, columns, between = (
        re.compile(pattern, re.MULTILINE) for pattern in (_ENTRY, _WEIGHT, _COLUMNS, _BETWEEN)
    )
    text, at = source.text, 0
    flops: list[ListedFlop] = []
    while (at := _end(between.match(text, at), at)) < len(text):
        found = entry.match(text, at)
        if not found:
            line = at, _end(re.compile(".*").match(text, at), at)
            if flops or entry.search(text, *line) or not entry.search(text, line[1]):
                word = re.compile(r"[^\s,;]*").match(text, at)
                raise source.refuse((at, _end(word, at)), f"is not a flop: {_HINT}")
            source.note_reading(line, "a heading")
            at = line[1]
            continue
        given = weight.match(text, found.end())
        number = given and float((given["marked"] or given["last"]).replace(",", "."))
        flops.append(_flop(source, found, game, number))
        if rest := not given and columns.match(text, found.end()):
            source.note("Only the first column was read.")
        at = (given or rest or found).end()
    return flops


def _read_table(source: Source, game: Game) -> list[ListedFlop]:
    """The rows under a header that names the weight's column, wherever that is. Else none."""
    header = re.search(rf"(?m)^.*\b{_WEIGHT_COLUMN}\b.*$", source.text)
    if not header or re.search(_ENTRY, source.text[: header.start()]):
        return []
    mark = next((mark for mark in ";|," if mark in header[0]), " ")
    names = [name.strip() for name in header[0].split(mark)]
    flop_at, weight_at = (
        next((at for at, name in enumerate(names) if re.fullmatch(pattern, name)), None)
        for pattern in ("flops?|boards?", _WEIGHT_COLUMN)
    )
    # The plain list reads these two columns, and lets a flop have the separator inside it.
    if flop_at is None or weight_at is None or (flop_at, weight_at, len(names)) == (0, 1, 2):
        return []
    flops = []
    for row in re.compile(r".*\w.*").finditer(source.text, header.end()):
        cells = row[0].split(mark)
        if len(cells) != len(names):
            raise source.refuse(row.span(), f"does not have the header's {len(names)} columns")
        before = mark.join([*cells[:flop_at], ""])
        start = row.start() + len(before) + cells[flop_at].startswith(" ")
        found = re.compile(_ENTRY).fullmatch(
            source.text, start, start + len(cells[flop_at].strip())
        )
        number = re.fullmatch(rf" ?({_NUMBER})?%? ?", cells[weight_at])
        if not found or not number:
            raise source.refuse(row.span(), f"is not a flop and its weight: {_HINT}")
        weight = float(number[1].replace(",", ".")) if number[1] else None
        flops.append(_flop(source, found, game, weight))
    return flops


def _end(found: re.Match[str] | None, otherwise: int) -> int:
    return found.end() if found else otherwise


def _flop(source: Source, found: re.Match[str], game: Game, weight: float | None) -> ListedFlop:
    cards: tuple[Card, ...] = ()
    if found["cards"]:
        mentions, _ = scan_cards(source.text, *found.span("cards"))
        cards = tuple(card for card, _ in checked(source, mentions, game, 0))
    ranks = [*map(rank_of, cards)] or [RANK_NAMED[r] for r in re.findall(RANK, found["ranks"])]
    if min(ranks) < game.ranks[0]:
        raise not_in_deck(source, found.span(), game)
    return ListedFlop(tuple(sorted(ranks, reverse=True)), cards, suit_count(found), weight)
