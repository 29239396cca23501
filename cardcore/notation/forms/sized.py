"""A chart's line, with the range's size before or after it: `8.9%, 44+ ATs+`, `77+ (3.6%)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation import grid
from cardcore.notation.forms import Part, Paste
from cardcore.notation.lists import read_list
from cardcore.notation.source import Source, Span
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT

_FIGURE = "[0-9]{1,3}(?:[.,][0-9]{1,3})?"
_PERCENT = rf"(?:[~≈] ?|about |top ?)?(?:{_FIGURE} ?%? ?- ?)?{_FIGURE} ?%"
_COUNT = r"[0-9][0-9.]{0,6}(?: ?/ ?1,?326)? combo(?:s|inations)?"
_BOTH = rf"{_PERCENT}(?:[ ,/(]+{_COUNT}\)?)?|{_COUNT}(?:[ ,/(]+{_PERCENT}\)?)?"
_SIZE = rf"(?P<size>[(\[] ?(?:{_BOTH}) ?[)\]]|{_BOTH})"
_FIRST = rf"{_SIZE}(?P<gap>[\s,;:=|-]*+)(?=.)"
_LAST = rf"(?<![\s:@=])(?P<gap>[\s,;|]+|\s[=-] |(?=\()){_SIZE}\.?$"
_GROUP = r"[(\[{](?:[^()\[\]{}]|[(\[][^()\[\]]*[)\]])*+[)\]}]\.?"
_LONGEST = 60
_WIDEST = 3
"""Among terms, a span of more points than this is a band of the order, and no size."""


class _Claim(NamedTuple):
    size: Span
    gap: str
    rest: Span


def recognise(source: Source, game: Game) -> Paste | None:
    for claim in _claims(source.text):
        if _is_term(source.text, claim):
            continue
        stated, rest = source.text[slice(*claim.size)], source.raw(claim.rest)
        try:
            weights = read_list(source.inner(rest, keeps_notes=False), game)
        except InputError:
            # After `8.9%,` the fault lies in the hands. After `20%:` may come a weight.
            if claim.size[0] == 0 and not re.search("[:=]", claim.gap) and rest[0] != "@":
                raise
            continue
        counts = len(weights), sum(weights.values()) / FULL_WEIGHT
        shares = [100 * count / grid.combo_count(game) for count in counts]
        written = source.written(claim.size).strip("()[] ")
        is_aside = claim.size[0] == 0 and stated[0] == "(" and claim.gap.isspace()
        if is_aside or "combo" in stated or any(_is_size(stated, share) for share in shares):
            size = f"{counts[1]:,g} combos, {shares[1]:.1f}%"
            form = f"a range with its size, '{written}' (the hands come to {size})"
            return Paste(form, [Part("", rest)])
        if claim.size[0] == 0:
            _doubt(source, claim, shares[1])
    return None


def _is_term(text: str, claim: _Claim) -> bool:
    """Whether the percent belongs to the list, whatever the size of the rest."""
    stated, rest = text[slice(*claim.size)], text[slice(*claim.rest)]
    if re.search(r"(?<![:@=0-9.])(?<![:@=] )[0-9.]+ ?%(?!\])", rest):
        return True
    if stated[0] == "[" and re.search(r"\[ ?/", text):
        return True
    if claim.size[0] == 0 and not claim.gap.strip() and rest[0] in "([{" and stated[-1] == "%":
        return not re.fullmatch(_GROUP, rest)
    least, most = _figures(stated) if "%" in stated else (0, 0)
    if stated[-1] != "%" or re.search("[:=-]", claim.gap):
        return False
    is_title = claim.size[0] == 0 and claim.gap.isspace()
    return most - least > _WIDEST or (stated.startswith("top") and not is_title)


def _figures(stated: str) -> tuple[float, float]:
    figures = [float(figure.replace(",", ".")) for figure in re.findall(_FIGURE, stated)]
    return figures[0], figures[-1]


def _claims(text: str) -> Iterator[_Claim]:
    if first := re.match(_FIRST, text):
        yield _Claim(first.span("size"), first["gap"], (first.end(), len(text)))
    last = re.compile(_LAST).search(text, max(len(text) - _LONGEST, 1))
    if last:
        yield _Claim(last.span("size"), last["gap"], (0, last.start()))


def _is_size(stated: str, share: float) -> bool:
    """Whether the share rounds to that percent, or into that span.

    >>> _is_size("8.9%", 8.899), _is_size("8-10%", 7.54), _is_size("20%", 18.9)
    (True, True, False)
    """
    least, most = _figures(stated)
    if decimals := re.search("[.,]([0-9]+) ?%[^%]*$", stated):
        # Nobody asks for the top 39.8%, so that is a size even if a hand has been dropped since.
        slack = 0.1 ** len(decimals[1]) + most / 50
    elif share < 1:
        return False  # Nearly any two hands would round to 1%.
    else:
        slack = 1.5 if re.search("[~≈]|about", stated) else 0.5
    return least - slack <= share <= most + slack


def _doubt(source: Source, claim: _Claim, share: float) -> None:
    """Refuses or notes a percent that stands where a size would, and is not the size."""
    stated = source.text[slice(*claim.size)]
    rest = source.text[slice(*claim.rest)]
    is_group = not claim.gap.strip() and bool(re.fullmatch(_GROUP, rest))
    comma = re.fullmatch(r"([2-9])([2-9]),[0-9]+ ?%", stated)
    # `22,40%(QQ)` is a pair and a group, but `23,4%` is one number.
    is_one_number = comma and (comma[1] != comma[2] or (is_group and claim.gap))
    if is_one_number or "-" in claim.gap or (":" in claim.gap and not stated[0].isdigit()):
        complaint = f"is not the size of the hands after it, which is {share:.1f}%: remove it"
        raise source.refuse(claim.size, complaint)
    if is_group and not re.search("[-(a-z]", stated):
        source.note_reading(claim.size, f"a weight, since the hands' size is {share:.1f}%")
