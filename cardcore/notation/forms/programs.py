"""Other programs' text, in which certain lines hold ranges and the others say something else."""

import re

from cardcore.notation.cards import CARD
from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import HAND, leave_out_remark
from cardcore.notation.source import Source
from cardcore.poker.games import Game

_BRACKETED = r"\{[^{}]*\}|\[[^\[\]\n]*\]"
_CARDS = rf"\[ ?{CARD}(?:,? ?{CARD}){{1,5}} ?\]"
_SHARE = r"[0-9]{1,3}[.,][0-9]{1,4} ?%"
_LINES = {
    "a solver's configuration": [
        r"#(?P<label>range[01])#(?P<range>.*)",
        r"set_range[ _](?P<label>ip|oop) (?P<range>.*)",
    ],
    "an equity calculator's result": [
        rf"(?P<label>[a-z][a-z+]{{1,9}} ?[0-9]{{0,2}}):? (?:{_SHARE} ){{2,3}}"
        rf"(?:[0-9.,]+ ){{0,2}}(?P<range>{_BRACKETED}|(?:{HAND}|random).*)"
        r"(?P<remark>[^\n{}\[\]]*)",
    ],
    "a hand history": [
        rf"dealt to (?P<label>[^\n\[]{{1,40}}?):? ?(?P<range>{_CARDS})",
        rf"(?:seat [0-9]+: )?(?P<label>[^\n\[]{{1,60}}?):? (?:show|muck)(?:s|ed):? "
        rf"(?P<range>{_CARDS})(?: [(a-z].*)?",
    ],
}
_POKERCRUNCHER = [
    rf"(?P<label>player [0-9]+):[^\n{{\[]*(?P<range>{_BRACKETED})",
    r"(?!dead cards)(?P<label>[^\n{]*)(?P<range>\{[^{}]*\})",
]
_LIST_LINE = rf"(?m)^(?![0-9,]+\b(?![+-])){HAND}[+-]?(?:[,;]|:[0-9]|$)"


def recognise(source: Source, game: Game) -> Paste | None:
    is_cruncher = source.text.startswith("pokercruncher")
    for form, patterns in (
        {"PokerCruncher's text": _POKERCRUNCHER} if is_cruncher else _LINES
    ).items():
        lines = {
            line.start(): line
            for pattern in reversed(patterns)
            for line in re.finditer(f"(?m)^{pattern}$", source.text)
        }
        if lines:
            return Paste(form, _parts(source, [lines[start] for start in sorted(lines)], form))
    return None


def _parts(source: Source, lines: list[re.Match[str]], form: str) -> list[Part]:
    """One for each range, under the first label that it has."""
    ends, starts = [0, *(line.end() for line in lines)], [line.start() for line in lines]
    for end, start in zip(ends, [*starts, len(source.text)], strict=True):
        if stray := re.compile(_LIST_LINE).search(source.text, end, start):
            raise source.refuse(stray.span(), f"stands beside {form}: give one or the other")
    parts: dict[str, Part] = {}
    for line in lines:
        label, text = (source.raw(line.span(name)).strip(" :") for name in ("label", "range"))
        key = text if form == "a hand history" else label + text
        if line.groupdict().get("remark"):
            leave_out_remark(source, line.span("remark"))
        if text:
            parts.setdefault(key, Part(label, text))
    return list(parts.values())
