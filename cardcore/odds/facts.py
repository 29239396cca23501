"""The fixed figures of a deck: its orders, its hands and its common draws."""

from fractions import Fraction
from math import comb, factorial
from typing import NamedTuple

from cardcore.dealing.shuffle import new_deck
from cardcore.odds.answers import answer
from cardcore.odds.question import Question
from cardcore.odds.wording import read_question
from cardcore.poker.cards import SUITS

_ONE_SUIT = "Two cards: one suit"
_COMMON_DRAWS = (
    ("One card: a given card", 1, "exactly 1 ace of spades"),
    ("One card: an ace", 1, "exactly 1 ace"),
    ("One card: a face card", 1, "exactly 1 face card"),
    ("One card: a joker", 1, "exactly 1 joker"),
    ("Two cards: a pair", 2, "a shared rank"),
    ("Two cards: two aces", 2, "exactly 2 aces"),
    (_ONE_SUIT, 2, "exactly 2 spades"),
    ("Two cards: an ace with a ten or face card", 2, "exactly 1 ace and exactly 1 ten or face"),
    ("Five cards: at least one ace", 5, "at least 1 ace"),
    ("Thirteen cards: at least one ace", 13, "at least 1 ace"),
)


class CommonDraw(NamedTuple):
    name: str
    chance: Fraction
    question: Question | None
    """None where it would take more conditions than a question can hold."""


def orders(jokers: bool) -> int:
    return factorial(len(new_deck(jokers)))


def hands_by_size(jokers: bool) -> list[int]:
    """The number of hands of 1 card, of 2, and so on.

    >>> hands_by_size(jokers=False)[:3]
    [52, 1326, 22100]
    """
    cards = len(new_deck(jokers))
    return [comb(cards, size) for size in range(1, cards + 1)]


def common_draws(jokers: bool) -> list[CommonDraw]:
    rows = []
    for name, draws, text in _COMMON_DRAWS:
        question = read_question(text, draws, jokers=jokers)
        chance = answer(question).chance
        if name == _ONE_SUIT:
            rows.append(CommonDraw(name, len(SUITS) * chance, None))
        elif chance:
            rows.append(CommonDraw(name, chance, question))
    return rows
