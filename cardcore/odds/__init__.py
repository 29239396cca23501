"""Exact odds of drawing cards. The names in `__all__` are the public ones."""

from collections.abc import Iterable
from fractions import Fraction

from cardcore.dealing.reading import deck_argument
from cardcore.errors import InputError
from cardcore.odds import charts
from cardcore.odds.answers import answer
from cardcore.odds.figures import read_target
from cardcore.odds.hands import hand_table
from cardcore.odds.question import Question
from cardcore.odds.reading import read_question
from cardcore.support.arguments import as_flag, as_text, as_texts, as_whole

__all__ = ["chance", "chance_by_draws", "fewest_copies", "hand_counts"]


def chance(
    conditions: str,
    draws: int,
    *,
    deck: str | None = None,
    replace: bool = False,
    jokers: bool = False,
    out: str | Iterable[str] = "",
) -> Fraction:
    """The chance that so many draws meet the conditions. `out` names cards already dealt.

    >>> chance("exactly 2 aces given at least 1 ace", 2)
    Fraction(1, 33)
    """
    return answer(_question(conditions, draws, deck, replace, jokers, out)).chance


def chance_by_draws(
    conditions: str, draws: int, *, deck: str, replace: bool = False, out: str | Iterable[str] = ""
) -> dict[int, Fraction]:
    """The chance for 1 card drawn, for 2, and so on up to `draws`.

    >>> chance_by_draws("at least 1 red", 2, deck="2 red, 2 blue")
    {1: Fraction(1, 2), 2: Fraction(5, 6)}
    """
    question = _question(conditions, draws, deck, replace, False, out)
    if not (chances := charts.chances_by_draws(question)):
        raise InputError(
            "This question is too large, or asks about more than counts of cards", "conditions"
        )
    return {drawn: chance for drawn, chance in chances.items() if drawn <= question.draws}


def fewest_copies(
    conditions: str,
    draws: int,
    target: float | Fraction,
    *,
    deck: str,
    replace: bool = False,
    out: str | Iterable[str] = "",
) -> int | None:
    """The fewest copies of the first condition's cards that reach `target`, a share of 1.

    >>> fewest_copies("at least 1 bolt", 7, 0.9, deck="4 bolts, 56 others")
    16
    """
    question = _question(conditions, draws, deck, replace, False, out)
    found = charts.fewest_copies(question, read_target(str(target), of=1))
    return found.copies if found else None


def _question(
    conditions: object, draws: object, deck: object, replace: object, jokers: object, out: object
) -> Question:
    return read_question(
        as_text(conditions, "conditions"),
        as_whole(draws, "draws"),
        deck_argument(deck, jokers),
        replace=as_flag(replace, "replace"),
        out=as_texts("" if out is None else out, "out"),
    )


def hand_counts(size: int = 5, *, jokers: bool = False) -> dict[str, int]:
    """How many hands of 5 or of 7 cards make each poker hand, the best first.

    >>> hand_counts()["Full house"]
    3744
    """
    rows = hand_table(as_whole(size, "size"), as_flag(jokers, "jokers"))
    return {row.name: row.hands.value for row in rows}
