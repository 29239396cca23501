"""What a piece of tidied text looks like: a hand, a number, or a word about hands or play."""

import re

from cardcore.notation.cards import RANK, RANK_WORD, RANK_WORDS, SUIT
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import NUMBER

HAND = (
    rf"(?<![\w.])(?:{RANK}(?:{SUIT} ?|x)?(?:{RANK}|[x*?])|x[12])(?:{RANK}|{SUIT}|[ox*?]){{0,9}}"
    r"(?![\w%]|\.[0-9])"
)
"""The start of a term, such as `AK` in `AK+`. Whether it can be read is not asked."""
SUITING = "(?:suited|off[ -]?suit(?:ed)?|unsuited)"
SUFFIXED = rf"(?P<high>{RANK})[ -]?(?!(?P=high))(?:{RANK}|x) {SUITING}"
"""`AK suited`, whose last word must not be taken for the start of a group's name."""
GROUP = f"pairs?|pps?|broadways?|connectors?|gap(?:pers?)?|{SUITING}"
RANGE_WORD = (
    rf"(?:{GROUP}|{RANK_WORDS}|{RANK_WORD}|(?:spade|heart|diamond|club)s?"
    r"|any|all|every|random|atc|pocket|top|joker|weights|and|or|of)\b"
)
ACTION = (
    r"(?:(?:re-?)?rais(?:e|es|ing)|call(?:s|ing)?|fold(?:s|ing)?|open(?:s|ing)?|limp|check|bet"
    r"|[3-5][ -]?bet|all[ -]?in|shove|push|jam|rfi|squeeze|defend|flat|iso|value|bluffs?)"
    r"(?![a-z])"
)
POSITION = (
    r"(?:utg|ep|mp|lj|hj|co|btn|bu|sb|bb|ip|oop|button|cut-?off|hijack|lojack|under the gun"
    r"|(?:small|big) blind|hero|villain|player|seat)(?![a-z])"
)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(f"-?{NUMBER} ?%?", text))


def is_two_ranks(text: str) -> bool:
    """Whether it could be a number or a hand, as `75` could."""
    return bool(re.fullmatch("[2-9]{2}", text))


def is_hands(text: str) -> bool:
    """Whether it begins as a list of hands does, and is no number.

    >>> [is_hands(text) for text in ("aks", "22+, a2s+", "suited aces", "75", "raise")]
    [True, True, True, False, False]
    """
    starts = re.match(rf"[\[({{ ]*{HAND}|(?:{RANGE_WORD}[ +]?)+$", text)
    return bool(starts) and not is_number(text)


def is_mistyped_hand(text: str) -> bool:
    """Whether it is a hand with one wrong letter, such as `AZs`."""
    shapes = rf"(?:{RANK}{SUIT}?.|.{SUIT}?{RANK})(?:{SUIT}|o)?|{RANK}.?{RANK}."
    return bool(re.fullmatch(rf"(?:{shapes})\+?", text))


def leave_out_remark(source: Source, span: Span) -> None:
    """Notes the words after a range's closing bracket. More hands or a weight there are refused."""
    text = source.text[slice(*span)].lstrip(" ,;.#/-+")
    span = span[1] - len(text), span[1]
    if re.match(rf"[(\[]?(?:and |plus |or )?(?!at |[0-9]+ ?bb){HAND}|[:@=] ?{NUMBER}", text):
        raise source.refuse(span, "stands after the closing bracket: move it inside, or remove it")
    if text:
        source.note(f"The words after the hands were left out: '{source.written(span)}'.")


def is_action(text: str) -> bool:
    return bool(re.match(ACTION, text))
