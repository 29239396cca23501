"""Where a question's conditions begin and end, and the ways in which people say how many."""

import re
from typing import NamedTuple

from cardcore.errors import InputError

SHARED = "(an?|any|no|at least (?:1|one|a)) (shared rank|pair)s?"

_NUMBER_WORDS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
    "fifteen|sixteen|seventeen|eighteen|nineteen|twenty"
)
_NUMBER = f"(?:[0-9]{{1,9}}|{_NUMBER_WORDS})"
_ONE = "(?:an?|any|the)"

_BEFORE = {
    "exactly|=": ("exactly", 0),
    "at least|not? (?:fewer|less) than|>=|≥": ("at least", 0),
    "at most|not? more than|up to|<=|≤": ("at most", 0),
    "more than|over|>": ("at least", 1),
    "fewer than|less than|under|<": ("at most", -1),
}
"""What may stand before a number: the relation that it means, and what it adds to the number."""
_RELATION = "|".join(_BEFORE)
_AFTER = r"(?: or (more|fewer|less)\b(?! than)| ?(\+))"

# An `or` joins conditions only where one follows, which it does not in `kings or queens`, nor in
# a list of ranks such as `9 or 10 hearts`.
_RANK = "(?:[2-9tjqka]|10|two|three|four|five|six|seven|eight|nine|ten)"
_NAMED = rf"(?!(?:of|or|and|given|cards?|{_RANK})\b)\S"
_SURE_START = rf"(?:{_RELATION}|no )|{SHARED}\b|{_NUMBER}{_AFTER}"
_LIKELY_START = rf"(?:{_NUMBER}|{_ONE}) {_NAMED}"
_JOIN = " (and|given|or)(?: |$)"
_SUIT = "spade|heart|diamond|club|red|black|[♠♥♦♣]"


class CardCount(NamedTuple):
    relation: str
    number: int
    of: str
    """The words that name the cards."""
    is_guess: bool = False
    """Whether the words leave open if more would do."""


def split_conditions(text: str) -> tuple[list[str], list[str]]:
    """The text of each condition, and the words that join them.

    >>> split_conditions("a king or queen or 2 or more hearts given no aces")
    (['a king or queen', '2 or more hearts', 'no aces'], ['or', 'given'])
    """
    joins = [join for join in re.finditer(_JOIN, text) if join[1] != "or" or _is_join(join)]
    starts = [0, *(join.end() for join in joins)]
    ends = [*(join.start() for join in joins), len(text)]
    return [text[a:b] for a, b in zip(starts, ends, strict=True)], [join[1] for join in joins]


def _is_join(word: re.Match[str]) -> bool:
    before, after = word.string[: word.start()], word.string[word.end() :]
    in_list = re.search(rf"\b{_RANK}$", before) and re.match(f"{_RANK} ({_SUIT})", after)
    return bool(re.match(_SURE_START, after) or (re.match(_LIKELY_START, after) and not in_list))


def read_amount(text: str) -> CardCount | None:
    """How many cards a condition asks for, if it says.

    >>> read_amount("more than one ace")
    CardCount(relation='at least', number=2, of='ace', is_guess=False)
    """
    for words, (relation, step) in _BEFORE.items():
        if found := re.fullmatch(rf"(?:{words}) ?(\S+) (.+)", text):
            return CardCount(relation, _read_number(found[1]) + step, found[2])
    if found := re.fullmatch(f"({_NUMBER})(.*?){_AFTER}(.*)", text):
        relation = "at most" if found[3] in ("fewer", "less") else "at least"
        is_beside = not found[2] or (found[2][0] == " " and not found[5])
        return (
            CardCount(relation, _read_number(found[1]), found[2] + found[5]) if is_beside else None
        )
    if found := re.fullmatch("(?:no|zero|0) (.+)", text):
        return CardCount("exactly", 0, found[1])
    if found := re.fullmatch("a pair of (.+)", text):
        return CardCount("exactly", 2, found[1], is_guess=True)
    # `2 of hearts` is a card.
    if found := re.fullmatch(f"(?:({_NUMBER})|{_ONE}) (?!of )(.+)", text):
        relation, number = ("exactly", _read_number(found[1])) if found[1] else ("at least", 1)
        return CardCount(relation, number, found[2], is_guess=True)
    return None


def _read_number(word: str) -> int:
    if word in ("a", "an"):
        return 1
    if not re.fullmatch(_NUMBER, word):
        raise InputError(f"{word[:40]!r} is not a count: write it in digits", "question")
    return int(word) if word.isdigit() else _NUMBER_WORDS.split("|").index(word)
