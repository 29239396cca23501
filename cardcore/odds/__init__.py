"""Exact odds of drawing cards. The names in `__all__` are the public ones."""

from collections.abc import Iterable
from fractions import Fraction

from cardcore.odds.answers import answer
from cardcore.odds.hands import hand_table
from cardcore.odds.wording import read_question
from cardcore.support.arguments import as_flag, as_text, as_texts, as_whole

__all__ = ["chance", "hand_counts"]


def chance(
    conditions: str,
    draws: int,
    *,
    replace: bool = False,
    jokers: bool = False,
    out: str | Iterable[str] = "",
) -> Fraction:
    """The chance that so many draws meet the conditions. `out` names cards already dealt.

    >>> chance("exactly 2 aces given at least 1 ace", 2)
    Fraction(1, 33)
    """
    question = read_question(
        as_text(conditions, "conditions"),
        as_whole(draws, "draws"),
        replace=as_flag(replace, "replace"),
        jokers=as_flag(jokers, "jokers"),
        out=" ".join(as_texts("" if out is None else out, "out")),
    )
    return answer(question).chance


def hand_counts(size: int = 5, *, jokers: bool = False) -> dict[str, int]:
    """How many hands of 5 or of 7 cards make each poker hand, the best first.

    >>> hand_counts()["Full house"]
    3744
    """
    rows = hand_table(as_whole(size, "size"), as_flag(jokers, "jokers"))
    return {row.name: row.hands.value for row in rows}
