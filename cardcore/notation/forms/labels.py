"""Ranges under labels: `CO: 66+`, `BTN open 22+`, or a title on the line above."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardcore.notation.cards import CARD, RANK, RANK_WORDS
from cardcore.notation.faults import REMOVAL, VAGUE
from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import (
    ACTION,
    GROUP,
    HAND,
    POSITION,
    RANGE_WORD,
    is_hands,
    is_mistyped_hand,
)
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import NUMBER
from cardcore.poker.games import Game

_LONGEST = 100
_KNOWN = f"(?:{POSITION}|{ACTION}|[0-9]{{1,3}} ?bb)"
_BULLET = r"(?:[#*•>/]{1,3} ?(?=[^\W\d])|- |[0-9]{1,2}[.)] (?=[a-z]))?"
_LINE_START = rf"(?m)^{_BULLET}|(?<=[,;.|/] )(?={_KNOWN})|(?<=[,;|/])(?={_KNOWN})"
_MARK = r" ?(?:[:=→]|->| - )[* ]*| ?(?=\{)"
# In a label, `at` is a word and `3x` the size of a raise.
_NAMES_HAND = rf"(?!(?<= )(?:at (?!(?![0-9]+ ?bb){HAND})|[2-9]x\b(?![+,-]))){HAND}|\b{CARD}(?!\w)"
_WORD = r"[^\s,;:|/()]+"
_NOT_TYPOS = (
    rf"{_KNOWN}.*|[shdc]{RANK}|an|as|at|it|its|to|the|this|two|ante|tag|mtt|ft|gto|p?ko|std"
    r"|v?[0-9.]+(?:[bhkmpx]|b[bp0-9]|max|st|nd|th)?"
)
"""Words of a label that are one letter from a hand."""
# With no colon to end it, a label must not swallow a word that narrows the range, or a typo.
_RANGE_START = (
    rf"{_NAMES_HAND}|\b{RANGE_WORD}|[~(\[{{]|{NUMBER}(?:-{NUMBER})? ?%"
    rf"|\b(?:{VAGUE}|{REMOVAL})\b(?! blind)|(?<= )(?!{_KNOWN}|range)\S+,"
)
_KIND = rf"\b(?:{GROUP}|{RANK_WORDS})\b"
_WEIGHT = rf"(?! ([2-9])\1\b) ?{NUMBER}(?![\w+-])"


class _Label(NamedTuple):
    start: int
    """Of its bullet, if it has one."""
    name: Span
    end: int


def recognise(source: Source, game: Game) -> Paste | None:
    labels = list(_labels(source.text, game))
    if not labels:
        return None
    ends = [*(label.start for label in labels[1:]), len(source.text)]
    parts = [Part("", _between(source, 0, labels[0].start))]
    title = ""
    for label, end in zip(labels, ends, strict=True):
        name, text = source.raw(label.name).strip("* "), _between(source, label.end, end)
        parts.append(Part(f"{title} / {name}" if title else name, text))
        if not text:
            title = name
    parts = [part for part in parts if part.text]
    if not parts:
        raise source.refuse(labels[0].name, "is a label, with no hands after it")
    kinds = [re.search(_KIND, source.text[slice(*label.name)]) for label in labels]
    if all(kinds[bool(title) :]) and any(kinds):
        for label, end in zip(labels, ends, strict=True):
            _check_suiting(source, label, end)
        return Paste(
            "one range, sorted by kind of hand", [Part("", ", ".join(p.text for p in parts))]
        )
    return Paste("a labelled list", parts)


def _labels(text: str, game: Game) -> Iterator[_Label]:
    reached = 0
    for start in re.finditer(_LINE_START, text):
        line = text[start.end() : start.end() + _LONGEST].partition("\n")[0]
        is_known = bool(re.match(_KNOWN, line))
        if start.start() < reached or not (is_known or game.has_grid):
            continue
        is_title = text[start.end() + len(line) :][:1] == "\n"
        if found := _label_of(line, is_known, is_title):
            name_end, reached = (start.end() + length for length in found)
            yield _Label(start.start(), (start.end(), name_end), reached)


def _label_of(line: str, is_known: bool, is_title: bool) -> tuple[int, int] | None:
    """Where a line's label ends, and where its range starts."""
    mark = re.search(_MARK, line)
    name = line[: mark.start()] if mark else line
    if mark and _is_name(name, is_known):
        # `pairs:0.5` is a term and its weight.
        is_weight = re.search(_KIND, name) and re.match(
            _WEIGHT, line[len(mark[0].rstrip()) + mark.start() :]
        )
        return None if is_weight else mark.span()
    typos = [word for word in re.finditer(_WORD, line) if _is_typo(word[0], is_known)]
    firsts = filter(None, (re.compile(_RANGE_START).search(line, 2), *typos))
    if is_known and (start := min((first.start() for first in firsts), default=0)):
        return len(line[:start].rstrip(" ,;-")), start
    if is_title and _is_name(line, is_known) and not re.search(_KIND, line) and not typos:
        return len(line.rstrip(" ,;")), len(line)
    return None


def _is_typo(word: str, is_known: bool) -> bool:
    """Whether a word is a mistyped hand, and so no part of a label.

    A title may hold any short word, so there it needs a hand's digit or plus.

    >>> [_is_typo(word, True) for word in ("a2z+", "kqi", "az-a2s", "3x", "utg+1", "vs")]
    [True, True, True, False, False, False]
    """
    if re.fullmatch(_NOT_TYPOS, word) or re.match(f"{HAND}[+-]?$", word):
        return False
    start = word.partition("-")[0]
    if re.match(r"[akqjt][0-9][^0-9]", word) or (word[-1] == "+" and len(word) <= 5):
        return not re.match("nl|pl", word)
    is_like_hand = is_mistyped_hand(start) or re.match(rf"[kqjt]$|{RANK}{{2}}(?:su|of)", start)
    return is_known and bool(is_like_hand) and not re.fullmatch(_NOT_TYPOS, start)


def _is_name(text: str, is_known: bool) -> bool:
    if re.search(_NAMES_HAND, text) or ("," in text and is_hands(text.partition(",")[0])):
        return False
    if is_known or re.match(rf"(?:[a-z]+ )*{_KIND}[a-z &/-]*$", text):
        return True
    words = re.findall(r"[^\W\d]{2,}", re.sub(rf"\b{RANGE_WORD}|\bcombos\b", "", text))
    starts_as_range = re.match(rf"[(\[{{]|(?:top ?)?{NUMBER} ?%", text)
    is_typos = all(map(is_mistyped_hand, re.split("[ ,;]+", text)))
    return bool(words) and not starts_as_range and not is_typos


def _between(source: Source, start: int, end: int) -> str:
    text = source.text[start:end]
    start, end = end - len(text.lstrip(" \n,;|")), start + len(text.rstrip(" \n,;|/"))
    return source.raw((start, end))


def _check_suiting(source: Source, label: _Label, end: int) -> None:
    """`Suited: AK` must not bring in the offsuit combos."""
    name = source.text[slice(*label.name)]
    bare = re.compile(rf"(?<![\w.:-])({RANK})(?!\1)(?:{RANK}|x)(?![\w%.]|-{RANK}{{1,2}}[so])")
    if "suit" in name and (hand := bare.search(source.text, label.end, end)):
        complaint = f"stands under '{source.written(label.name)}': give it its s or its o"
        raise source.refuse(hand.span(), complaint)
