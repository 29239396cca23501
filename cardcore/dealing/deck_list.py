"""A deck of one's own: `24 lands, 36 spells`, a pasted deck list, or names to draw lots from."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardcore.dealing.deck import MAX_CARDS, Deck
from cardcore.dealing.text import utf8, visible_text
from cardcore.errors import InputError
from cardcore.notation.source import Reading
from cardcore.support.wording import counted

MAX_NAME = 80

_COUNT_FIRST = r"([0-9]{1,9})(?:[x×] | [x×] | )(.+)"
_COUNT_LAST = r"(.+?)(?: [x×] ?| ?[:=] ?)([0-9]{1,9})"
_BEFORE_COUNT = r"(?:,? and |, |(?<![0-9]),| \+ )(?=[0-9]+[x×]? )"
_TWO_COLUMNS = r'\s*"?([^\t;]+?)"?\s*[\t,;]\s*"?([^\t;]+?)"?[\s,;]*'
_COUNT_COLUMN = "count|qty|quantity|copies|number|amount"
_PRINTING = r"(?: \([A-Z0-9]{3,6}\) [\w★-]+| \*[A-Z]\*)+$"
"""What Magic's deck builders put after a name: `(M21) 159 *F*`."""
_MAIN = "deck|main|main ?deck|mainboard"
_LEFT_OUT = "sideboard|side ?deck|sb|maybeboard|commander|companion|extra deck"
_CARD_TYPES = (
    "(?:land|creature|spell|instant|artifact|enchantment|planeswalker|monster|trap|trainer)s?"
    "|sorcery|sorceries|pok[eé]mon|energy"
)
_SMALLEST_MAIN_DECK, _LARGEST_SIDEBOARD = 40, 15


class _Entry(NamedTuple):
    copies: int
    name: str
    group: str = ""


def read_deck_list(text: str) -> Reading[Deck]:
    """
    >>> read_deck_list("Lands: 20 Forest, 4 Island; 36x spells").value.text.splitlines()
    ['Lands: 20 Forest', 'Lands: 4 Island', '36 spells']
    """
    utf8(text, "deck")
    lines = _lines(text)
    if len(lines) == 1 and (
        found := re.fullmatch(r"(\d+) (\D+) (?:in|out of) (\d+)( cards)?", lines[0])
    ):
        lines = [f"{found[1]} {found[2]}", f"{_others(found[1], found[3])} others"]
    if any(_has_count(line) for line in lines):
        entries = list(_counted_entries(lines))
    else:
        entries = _lots([line for line in lines if line])
    left_out: Counter[str] = Counter()
    kept = []
    for entry in entries:
        if re.fullmatch(_LEFT_OUT, entry.group, re.I):
            left_out[entry.group] += entry.copies
        elif entry.copies:
            kept.append(entry)
    notes = (f"{group!r} is left out: {counted(n, 'card')}." for group, n in left_out.items())
    return Reading(_deck(kept), tuple(notes))


def _refusal(message: str) -> InputError:
    return InputError(message, "deck")


def _others(some: str, total: str) -> int:
    if len(some + total) > 8 or int(some) > int(total):
        raise _refusal(f"A deck of {total[:9]} cannot hold {some[:9]} cards here")
    return int(total) - int(some)


def _lines(text: str) -> list[str]:
    """Tidy lines, with a spreadsheet's two columns as `count name`."""
    rows = text.removeprefix("\ufeff").splitlines()
    cells = [re.fullmatch(_TWO_COLUMNS, row) if len(row) < 200 else None for row in rows]
    pairs = [found.groups() for found in cells if found]
    has_header = bool(pairs) and any(re.fullmatch(_COUNT_COLUMN, c, re.I) for c in pairs[0])
    pairs = pairs[has_header:]
    if pairs and len(pairs) + has_header == sum(bool(row.strip(" \t,;")) for row in rows) > 1:
        for column in (0, 1):
            if all(pair[column].isdecimal() for pair in pairs):
                return [visible_text(f"{pair[column]} {pair[1 - column]}") for pair in pairs]
    lines = [visible_text(part).strip(", ") for row in rows for part in row.rstrip("; ").split(";")]
    lines = re.sub("\n{3,}", "\n\n", "\n".join(lines).strip("\n")).split("\n")
    is_double_spaced = len(lines) > 3 and not any(lines[1::2])
    return lines[::2] if is_double_spaced else lines


def _has_count(line: str) -> bool:
    parts = [line, line.partition(": ")[2]]
    return any(re.fullmatch(_COUNT_FIRST, p) for p in parts) or bool(
        re.fullmatch(_COUNT_LAST, line)
    )


def _lots(lines: Sequence[str]) -> list[_Entry]:
    names = [name.strip() for name in lines[0].split(",")] if len(lines) == 1 else lines
    names = [name for name in names if name]
    if len(names) < 2:
        raise _refusal(
            f"{''.join(names)[:40]!r} is not a deck: write one like '6 decks', 'euchre', "
            "'24 lands, 36 spells' or 'Ann, Bo, Cy'"
        )
    numbered = [found for name in names if (found := re.fullmatch(r"(\D+) \(?(\d+)\)?", name))]
    if len({found[1] for found in numbered}) == len(names):
        raise _refusal(
            f"{names[0]!r} could be one name, or a name and its count: "
            f"write '1 {names[0]}' or '{numbered[0][2]} {numbered[0][1]}'"
        )
    for name in names:
        if re.search(_BEFORE_COUNT, name):
            raise _no_count(re.split(_BEFORE_COUNT, name)[0])
    return [_entry("1", name, "") for name in names]


def _counted_entries(lines: Sequence[str]) -> Iterator[_Entry]:
    """A heading's group ends at the next heading or empty line."""
    _refuse_unmarked_sideboard(lines)
    group, stated, found = "", None, 0
    for index, line in enumerate([*lines, ""]):
        following = lines[index + 1] if index + 1 < len(lines) else None
        heading = _heading(line, following, index)
        if heading or (not line and (found or index == len(lines))):
            if found and stated not in (None, found):
                raise _refusal(f"{group or 'The deck'!r} says {stated} cards, but lists {found}")
            group, stated, found = *(heading or ("", None)), 0
        elif line:
            for entry in _line_entries(line, group, is_alone=len(lines) == 1):
                found += entry.copies
                yield entry


def _heading(line: str, following: str | None, index: int) -> tuple[str, int | None] | None:
    """The group that a line starts, and the number of cards that it states."""
    found = re.fullmatch(r"(//|#+)? ?([^:]*?)(?: ?\((\d{1,4})\)|: (\d{1,4}))?(:)?", line)
    if not line or not found or re.fullmatch(_COUNT_FIRST, line):
        return None
    comment, name, in_brackets, after_colon, colon = found.groups()
    is_known = re.fullmatch(f"{_MAIN}|{_LEFT_OUT}|{_CARD_TYPES}|total cards", name, re.I)
    heads_cards = bool(following and re.fullmatch(_COUNT_FIRST, following))
    if after_colon and not (is_known and (heads_cards or name.lower() == "total cards")):
        return None
    if comment or colon or is_known or (in_brackets and heads_cards):
        stated = in_brackets or after_colon
        group = "" if re.fullmatch(_MAIN, name, re.I) else name
        return group, int(stated) if stated else None
    is_title = index < 2 and not _has_count(line) and following is not None
    if is_title and (
        re.match("About$|Name ", line) or (index == 0 and not _has_count(following or ""))
    ):
        return (
            ("", None)
            if not following or re.match(f"(?i)name |{_MAIN}|.*:$|//", following)
            else None
        )
    return None


def _line_entries(line: str, group: str, is_alone: bool) -> Iterator[_Entry]:
    if not re.fullmatch(_COUNT_FIRST, line):
        name, _, rest = line.partition(": ")
        if not re.fullmatch(_COUNT_FIRST, rest):
            for part in line.split(", ") if re.search(r"\d, ", line) else [line]:
                if not (last := re.fullmatch(_COUNT_LAST, part)):
                    raise _no_count(part)
                yield _entry(last[2], last[1], group)
            return
        group, line = name, rest
    for part in re.split(_BEFORE_COUNT, line):
        if not (first := re.fullmatch(_COUNT_FIRST, part)):
            raise _no_count(part)
        if is_alone and re.search(r",|\s[0-9]+x? \D", first[2]):
            raise _refusal(
                f"{part[:60]!r} could be one kind of card or several: put a count before each "
                "kind and a comma between them, or put each kind on its own line"
            )
        yield _entry(first[1], first[2], group)


def _no_count(text: str) -> InputError:
    text = text[:40]
    return _refusal(f"{text!r} has no count: write '1 {text}' for a card, or '{text}:' for a group")


def _entry(copies: str, name: str, group: str) -> _Entry:
    name, group = name.strip(", "), group.strip()
    name = re.sub(_PRINTING, "", name) if len(name) < 2 * MAX_NAME else name
    if max(len(name), len(group)) > MAX_NAME:
        raise _refusal(f"A name can have at most {MAX_NAME} characters: {name[:30]!r} has more")
    return _Entry(int(copies), name, group)


def _refuse_unmarked_sideboard(lines: Sequence[str]) -> None:
    """Magic Online saves a sideboard after an empty line, with no heading."""
    counts = [re.fullmatch(_COUNT_FIRST, line) for line in lines]
    if lines.count("") == 1 == counts.count(None):
        gap = lines.index("")
        main, side = (sum(int(c[1]) for c in part if c) for part in (counts[:gap], counts[gap:]))
        if main >= _SMALLEST_MAIN_DECK and side <= _LARGEST_SIDEBOARD:
            raise _refusal(
                f"This could be a deck of {main} and a sideboard, or a deck of {main + side}: "
                "write 'Sideboard' on the empty line, or delete that line"
            )


def _deck(entries: Sequence[_Entry]) -> Deck:
    """Entries of one name are added up, whatever their case."""
    size = sum(entry.copies for entry in entries)
    if not 1 <= size <= MAX_CARDS:
        raise _refusal(f"A deck holds from 1 to {MAX_CARDS:,} cards, and this has {size:,}")
    merged: dict[str, _Entry] = {}
    spellings: dict[str, str] = {}
    for copies, name, typed_group in entries:
        group = spellings.setdefault(typed_group.casefold(), typed_group)
        earlier = merged.get(name.casefold(), _Entry(0, name, group))
        if earlier.group != group:
            raise _refusal(f"{name!r} is listed in two groups: keep it in one")
        merged[name.casefold()] = earlier._replace(copies=earlier.copies + copies)
    kinds = list(merged.values())
    if len(kinds) < 2:
        raise _refusal(
            f"A deck needs two kinds of card or more, and this has only {kinds[0].name!r}"
        )
    if total := merged.get("cards"):
        raise _refusal(
            f"'{total.copies} cards' could be the whole deck or the rest of it: "
            "give the number of the rest, as in '24 lands, 36 others'"
        )
    groups = {g: tuple(e.name for e in kinds if e.group == g) for g in spellings.values() if g}
    for group, names in groups.items():
        if (card := merged.get(group.casefold())) and names != (card.name,):
            raise _refusal(f"{group!r} names both a card and a group: rename one of them")
    text = "\n".join(f"{e.group}{': ' * bool(e.group)}{e.copies} {e.name}" for e in kinds)
    return Deck(text, tuple(e.name for e in kinds for _ in range(e.copies)), tuple(groups.items()))
