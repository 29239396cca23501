"""Tidies pasted text for reading, and maps each position back to the original."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cardcore.errors import InputError

T = TypeVar("T")
Span: TypeAlias = tuple[int, int]

MAX_BYTES = 100_000
MAX_QUOTED = 40
MAX_NOTES = 8

_QUOTES = "\"'`´‘’‚‛“”„‟«»‹›′″「」"
_JOINERS = "\ufe0e\ufe0f\u20e3\u034f\u115f\u1160\u3164\x00\x1a"
_LOOK_ALIKES = dict(zip("АаКкТтЈјСсОоХхЅѕΑΚΤΟο", "aakkttjjccooxxssaktoo", strict=True))
_STAND_INS = {
    **_LOOK_ALIKES,
    **dict(zip("♤♡❤♢◆◇♧−×、", "♠♥♥♦♦♦♣-x,", strict=True)),
    **dict.fromkeys("🃏🂿🃟", "joker"),
    "🔟": "10",
    "🅰": "a",
}
_SMILEY = r"(?<=[0-9tjqka]) ?:(?:(spade|heart|diamond|club)s?(?:_suit)?|([shdc])):"
_FIRST_PLAYING_CARD = 0x1F0A0


class Reading(NamedTuple, Generic[T]):
    """What some text means, and how its doubtful parts were read."""

    value: T
    notes: tuple[str, ...] = ()


class Source:
    """One field's text. Readers match on `text`, and quote and mark the original by its spans.

    `text` is in lower case, with no quotes or invisible characters, and one kind of dash. Each run
    of white space is one space or one line end, which also keeps every pattern linear.

    >>> source = Source("  “A5s  –\u200b A2s”")
    >>> source.text, source.place((6, 9))
    ('a5s - a2s', (11, 14))
    """

    def __init__(self, original: str, outer: "Source | None" = None) -> None:
        if not outer and (
            len(original) > MAX_BYTES or len(original.encode(errors="replace")) > MAX_BYTES
        ):
            raise InputError(f"The text is over {MAX_BYTES // 1000} KB, which is too long to read")
        self.original = original
        self.text, self._origins = _tidied(original)
        self._outer = outer
        self._notes: dict[str, bool] = {}
        """Whether each note names a form."""

    @property
    def whole(self) -> Span:
        return 0, len(self.text)

    def inner(self, text: str, keeps_notes: bool = True) -> "Source":
        """Text that was cut or made from this. Its faults are marked here, and its notes kept."""
        source = Source(text, self)
        if keeps_notes:
            source._notes = self._notes
        return source

    def place(self, span: Span) -> Span:
        """Where a part of the tidied text, never an empty one, lies in the field."""
        return self._in_field(*self._in_original(span))

    def raw(self, span: Span) -> str:
        """That part as it was written."""
        return self.original[slice(*self._in_original(span))] if span[0] < span[1] else ""

    def written(self, span: Span) -> str:
        """That part as it was written, cut short and safe to print on one line."""
        return excerpt(self.raw(span))

    def replaced(self, changes: Iterable[tuple[Span, str]]) -> str:
        """The original, with new text for those parts, which come in order."""
        pieces, reached = [], 0
        for span, text in changes:
            start, end = self._in_original(span)
            pieces += [self.original[reached:start], text]
            reached = end
        return "".join(pieces) + self.original[reached:]

    def _in_original(self, span: Span) -> Span:
        return self._origins[span[0]], self._origins[span[1] - 1] + 1

    def _in_field(self, start: int, end: int) -> Span:
        if not self._outer:
            return start, end
        at = self._outer.original.rfind(self.original)
        if at < 0:
            return self._outer._find(self.original[start:end])
        return self._outer._in_field(at + start, at + end)

    def _find(self, written: str) -> Span:
        """Where that text first stands in the field as a word of its own, or else the whole."""
        found = re.search(rf"(?<![\w.]){re.escape(written)}(?!\w)", self.original)
        return self._in_field(*(found.span() if found and written else (0, len(self.original))))

    def refuse_text(self, written: str, complaint: str) -> InputError:
        """An error that quotes and marks that part of the original."""
        return InputError(f"'{excerpt(written)}' {complaint}", span=self._find(written))

    def refuse(self, span: Span, complaint: str) -> InputError:
        """An error that quotes and marks that part."""
        return InputError(f"'{self.written(span)}' {complaint}", span=self.place(span))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Discards the notes added inside the block if it raises `InputError`."""
        before = dict(self._notes)
        try:
            yield
        except InputError:
            self._notes.clear()
            self._notes.update(before)
            raise

    def note(self, sentence: str) -> None:
        self._notes[sentence] = False

    def note_form(self, sentence: str) -> None:
        """Adds a note that names the paste's format. Such notes are shown first."""
        self._notes[sentence] = True

    def note_reading(self, span: Span, meaning: str) -> None:
        self.note(f"'{self.written(span)}' was read as {meaning}.")

    def reading(self, value: T) -> Reading[T]:
        if not self.original.isascii() and not _LOOK_ALIKES.keys().isdisjoint(self.original):
            self.note("Cyrillic or Greek letters were read as the Latin ones that they look like.")
        notes = sorted(self._notes, key=self._notes.__getitem__, reverse=True)
        if len(notes) > MAX_NOTES:
            rest = len(notes) - MAX_NOTES + 1
            notes[MAX_NOTES - 1 :] = [
                f"{rest:,} more parts were doubtful: check the range as read."
            ]
        return Reading(value, tuple(notes))


def excerpt(text: str) -> str:
    """The start of some text, on one line.

    >>> excerpt("AA,\\nKK" + "!" * 50)
    'AA, KK!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!…'
    """
    shown = "".join(
        char if char.isprintable() else " " if char.isspace() else "�" for char in text[:MAX_QUOTED]
    )
    return shown + "…" * (len(text) > MAX_QUOTED)


def tidy(original: str) -> str:
    """The text as a `Source` holds it."""
    return _tidied(original)[0]


def _tidied(original: str) -> tuple[str, Sequence[int]]:
    """The tidied text, and the place in the original of each of its characters."""
    if not re.search(r"""[^ -~]|["'`]|  |^ | $|:[A-Za-z]""", original):
        return original.lower(), range(len(original))
    plain = {char: _plain(char) for char in set(original)}
    chars: list[str] = []
    origins: list[int] = []
    gap = ""
    for place, written in enumerate(original):
        for char in plain[written]:
            if char in " \n":
                gap = "\n" if "\n" in (gap, char) else " "
                continue
            if gap and chars:
                chars.append(gap)
                origins.append(origins[-1] + 1)
            gap = ""
            chars.append(char)
            origins.append(place)
    for smiley in re.finditer(_SMILEY, "".join(chars)):
        start, end = smiley.span()
        suit = "♠♥♦♣"["shdc".index((smiley[1] or smiley[2])[0])]
        chars[start:end] = [""] * (end - start - 1) + [suit]
    return "".join(chars), list(compress(origins, chars))


def _plain(char: str) -> str:
    if char in "\n\r\v\f\x85\u2028\u2029":
        return "\n"
    if char.isspace() or char in _QUOTES:
        return " "
    if char in _JOINERS:
        return ""
    if char.isascii():
        return char.lower()
    return _STAND_INS.get(char) or _playing_card(char) or _folded(char)


def _playing_card(char: str) -> str:
    """The rank and suit of a Unicode playing card, or nothing for any other character."""
    suit, rank = divmod(ord(char) - _FIRST_PLAYING_CARD, 16)
    letter = " a23456789tj qk "[rank]
    return letter + "♠♥♦♣"[suit] if 0 <= suit < 4 and letter != " " else ""


def _folded(char: str) -> str:
    import unicodedata  # Few visitors need it.

    category = unicodedata.category(char)
    if category in ("Cf", "Pd"):
        return "-" if category == "Pd" else ""
    # Full-width, bold and circled letters fold to one ASCII character; a ½ must not become 1/2.
    folded = unicodedata.normalize("NFKC", char)
    return folded.lower() if len(folded) == 1 and folded.isascii() else char
