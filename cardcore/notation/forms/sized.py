"""A chart's line, with the range's size before or after it: `8.9%, 44+ ATs+`, `77+ (3.6%)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardcore.errors import Choice, InputError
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
_FIRST = rf"(?>{_SIZE})(?P<gap>[\s,;:=|-]*+(?:(?:and|or) )?)(?=.)"
_LAST = rf"(?<![\s:@=])(?P<gap>[\s,;|]+|\s[=-] |(?=\()){_SIZE}\.?$"
_GROUP = r"[(\[{](?:[^()\[\]{}]|[(\[][^()\[\]]*[)\]])*+[)\]}]\.?"
_LONGEST = 60
_WIDEST = 3
"""Among terms, a span of more points than this is a band of the order, and no size."""


class _StatedSize(NamedTuple):
    """A figure before or after the hands, which may be their size."""

    size: Span
    gap: str
    rest: Span
    is_listed: bool
    """Whether it is separated from the hands as a further term would be."""

    @property
    def is_first(self) -> bool:
        return self.size[0] == 0


def recognise(source: Source, game: Game) -> Paste | None:
    for claim in _stated_sizes(source.text):
        if _is_term(source.text, claim):
            continue
        stated, rest = source.text[slice(*claim.size)], source.raw(claim.rest)
        try:
            combos, shares = size_of(source, rest, game)
        except InputError:
            # After `8.9%,` the fault lies in the hands. After `20%:` may come a weight.
            if claim.is_first and not re.match(r"@|[0-9.]+(?![\w+-])", rest.lower()):
                raise
            continue
        is_aside = claim.is_first and stated[0] == "(" and not claim.is_listed
        is_near = not claim.is_listed and any(is_about(stated, share) for share in shares)
        is_exact = any(_is_exactly(stated, share) for share in shares)
        # On a last line of its own, a percent stands as any other term would.
        is_label = is_near and (claim.is_first or "\n" not in claim.gap)
        if is_aside or "combo" in stated or is_exact or (is_label and _is_large(claim, shares[1])):
            written = source.written(claim.size).strip("()[] ")
            size = f"{combos:,g} combos, {shares[1]:.1f}%"
            form = f"a range with its size, '{written}' (the hands come to {size})"
            return Paste(form, [Part("", rest)])
        if claim.is_first:
            _check_first(source, claim, shares[1])
        elif is_near and not is_label:
            raise _which_is_meant(source, claim, shares[1])
    return None


def size_of(source: Source, hands: str, game: Game) -> tuple[float, list[float]]:
    """A list's weighted combos, and its percent of all hands without and with the weights."""
    weights = read_list(source.inner(hands, keeps_notes=False), game)
    counts = len(weights), sum(weights.values()) / FULL_WEIGHT
    return counts[1], [100 * count / grid.combo_count(game) for count in counts]


def is_about(stated: str, share: float) -> bool:
    """Whether that percent, or span of them, is within a quarter of the true share.

    Charts round and count in different ways.

    >>> is_about("20%", 18.9), is_about("15-20%", 22), is_about("15%", 9.5)
    (True, True, False)
    """
    least, most = _figures(stated)
    return least <= 1.25 * share and most >= 0.75 * share


def _is_large(claim: _StatedSize, share: float) -> bool:
    """`AA, KK (1%)` and `1%(AA, KK)` are weights, since nearly any two hands come to 1%."""
    return share >= 1 or (claim.is_first and bool(claim.gap))


def _is_term(text: str, claim: _StatedSize) -> bool:
    """Whether the percent belongs to the list, whatever the size of the rest."""
    stated, rest = text[slice(*claim.size)], text[slice(*claim.rest)]
    if stated[0] == "[" and re.search(r"\[ ?/", text):
        return True
    if claim.is_first and not claim.is_listed:
        is_group = not claim.gap and rest[0] in "([{" and stated[-1] == "%"
        is_weighted = ":" in claim.gap and re.search(r"% ?:|^[0-9.]+(?![\w+-])", rest)
        return bool(is_weighted or (is_group and not re.fullmatch(_GROUP, rest)))
    if re.search(r"(?<![:@=0-9.])(?<![:@=] )[0-9.]+ ?%(?!\])", rest):
        return True
    if stated[-1] != "%" or not claim.is_listed:
        return False
    least, most = _figures(stated)
    return most - least > _WIDEST or stated.startswith("top")


def _figures(stated: str) -> tuple[float, float]:
    figures = [float(figure.replace(",", ".")) for figure in re.findall(_FIGURE, stated)]
    return figures[0], figures[-1]


def _stated_sizes(text: str) -> Iterator[_StatedSize]:
    def claim(found: re.Match[str], rest: Span) -> _StatedSize:
        separators = ",|and|or" if "," in text[slice(*rest)] else "[,;|]|and|or"
        is_listed = bool(re.search(separators, found["gap"]))
        return _StatedSize(found.span("size"), found["gap"], rest, is_listed)

    if first := re.match(_FIRST, text):
        yield claim(first, (first.end(), len(text)))
    if last := re.compile(_LAST).search(text, max(len(text) - _LONGEST, 1)):
        yield claim(last, (0, last.start()))


def _is_exactly(stated: str, share: float) -> bool:
    """Whether the share rounds to that percent, or into that span.

    >>> _is_exactly("8.9%", 8.899), _is_exactly("8-10%", 7.54), _is_exactly("20%", 18.9)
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


def _check_first(source: Source, claim: _StatedSize, share: float) -> None:
    """Refuses or notes a percent that stands before the hands, and is not their size."""
    stated, rest = source.text[slice(*claim.size)], source.text[slice(*claim.rest)]
    is_group = not claim.gap.strip() and bool(re.fullmatch(_GROUP, rest))
    comma = re.fullmatch(r"([2-9])([2-9]),[0-9]+ ?%", stated)
    # `22,40%(QQ)` is a pair and a group, but `23,4%` is one number.
    if comma and (comma[1] != comma[2] or (is_group and claim.gap)):
        complaint = f"is not the size of the hands after it, which is {share:.1f}%: remove it"
        raise source.refuse(claim.size, complaint)
    if is_group and not claim.gap and not re.search("[-(a-z]", stated):
        source.note_reading(claim.size, f"a weight, since the hands' size is {share:.1f}%")
    # The list's reader refuses `50% AKs`, and `5%/AK` is two terms.
    elif not (claim.is_listed or comma or rest[0] == "/" or _is_before_one_hand(source, claim)):
        raise _which_is_meant(source, claim, share)


def _is_before_one_hand(source: Source, claim: _StatedSize) -> bool:
    return claim.gap == " " and bool(re.fullmatch(r"[0-9.]+ ?% \w+", source.text))


def _which_is_meant(source: Source, claim: _StatedSize, share: float) -> InputError:
    """An error that offers each reading of the percent."""
    hands = source.raw(claim.rest)
    percent = re.sub("[^0-9.%-]", "", source.text[slice(*claim.size)].replace(",", "."))
    choices = [
        Choice("Only the hands", None, hands),
        Choice(f"The hands and the top {percent}", None, f"top {percent}, {hands}"),
    ]
    if "-" not in percent and claim.is_first:
        choices.append(Choice(f"The hands at a weight of {percent}", None, f"({hands}):{percent}"))
    meanings = ", a top percent to add to them, or their weight"
    complaint = (
        f"could be a label for the hands, which come to {share:.1f}%"
        f"{meanings if len(choices) > 2 else ', or a top percent to add to them'}: choose one"
    )
    error = source.refuse(claim.size, complaint)
    error.choices = tuple(choices)
    return error
