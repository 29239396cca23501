"""Each weight before the hands that take it, as Power-Equilab writes: `100:KK+,AKs,40:JJ`."""

import re

from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import is_hands, is_two_ranks
from cardcore.notation.source import Source
from cardcore.poker.games import Game

_MARK = (
    r"(?<![^\s,;{])(?P<weight>(?:^[0-9]{1,3},(?=[0-9]:))?[0-9.]{1,12}%?) ?: ?"
    r"(?=(?P<next>[^\s,;]{0,20}))"
)


def recognise(source: Source, game: Game) -> Paste | None:
    text = source.text
    marks = list(re.finditer(_MARK, text))
    if not any(map(_is_weight_first, marks)):
        return None
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    groups = [source.raw((0, marks[0].start())).lstrip("{")]
    for mark, end in zip(marks, ends, strict=True):
        hands = source.raw((mark.end(), end)).strip().rstrip(",;}")
        if not hands:
            raise source.refuse(mark.span(), "is a weight with no hands after it")
        groups.append(f"({hands}):{source.raw(mark.span('weight'))}")
    return Paste("a list with each weight before its hands", [Part("", " , ".join(groups))])


def _is_weight_first(mark: re.Match[str]) -> bool:
    """`55:66` is a pair and its weight, and `20%:55` a top percent and its weight."""
    is_term = is_two_ranks(mark["weight"]) or mark["weight"].endswith("%")
    return is_hands(mark["next"]) or (is_two_ranks(mark["next"]) and not is_term)
