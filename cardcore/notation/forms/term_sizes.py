"""A list with a size after each part of it: `JJ+ (1.8%), AK (1.2%)`."""

import re

from cardcore.errors import Choice, InputError
from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.sized import is_about, size_of
from cardcore.notation.source import Source
from cardcore.poker.games import Game

_FIGURE = r"[~≈]?[0-9]{1,3}(?:[.,][0-9]{1,3})? ?%|[0-9]{1,4} combos?"
_SIZE = (
    rf" ?[(\[] ?(?P<bracketed>{_FIGURE}) ?[)\]]"
    rf"|(?: ?(?P<mark>[:=@]) ?| - |[ ,;] ?)(?P<bare>{_FIGURE})(?=[\s,;]|$)"
)
_LAST_TERM = r"(?:\([^()]*\)|[^\s,;]+)$"
_LONGEST = 1000
"""A longer list is a solver's weights."""


def recognise(source: Source, game: Game) -> Paste | None:
    if len(source.text) > _LONGEST or "[/" in source.text:
        return None
    sizes = list(re.finditer(_SIZE, source.text))
    if not sizes or (len(sizes) == 1 and not sizes[0]["bracketed"]):
        return None
    try:
        fitting = [size for at, size in enumerate(sizes) if _fits(source, sizes[: at + 1], game)]
    except InputError:
        return None
    if len(sizes) == 1 and sizes[0].end() == len(source.text):
        # The size of the whole list is another form's. Here it is only the last term's.
        fitting = fitting if re.search("[.,]", sizes[0][0]) else []
    hands = source.replaced((size.span(), "") for size in sizes)
    if len(fitting) == len(sizes) and not any(size["mark"] for size in sizes):
        return Paste("hands with their sizes, which are not weights", [Part("", hands)])
    if len(fitting) < len(sizes) and not any(
        size["bracketed"] and re.search("[.,]", size[0]) for size in fitting
    ):
        return None
    error = source.refuse(
        fitting[0].span("bracketed" if fitting[0]["bracketed"] else "bare"),
        "could be the size of the hands before it, or their weight: choose one",
    )
    weights = source.replaced((size.span(), _as_weight(size)) for size in sizes)
    error.choices = Choice("Sizes", None, hands), Choice("Weights", None, weights)
    raise error


def _fits(source: Source, sizes: list[re.Match[str]], game: Game) -> bool:
    """Whether the last figure is the size of its term, of its part, or of all the parts so far."""
    starts = [0, *(size.end() for size in sizes)]
    parts = [source.text[start : size.start()] for start, size in zip(starts, sizes, strict=False)]
    stated = sizes[-1]["bracketed"] or sizes[-1]["bare"]
    term = re.search(_LAST_TERM, parts[-1][-100:])
    if not term or "%" in parts[-1]:
        return False
    shares = [size_of(source, hands, game)[1][0] for hands in (term[0], parts[-1], " ".join(parts))]
    return "combo" in stated or any(is_about(stated, share) for share in shares)


def _as_weight(size: re.Match[str]) -> str:
    number = re.search(r"[0-9.,]+(?= ?%)", size["bracketed"] or size["bare"])
    return f":{float(number[0].replace(',', '.')) / 100:g}" if number else ""
