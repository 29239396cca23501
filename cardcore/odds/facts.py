"""The fixed figures of a deck: its orders, its hands and its common draws."""

from fractions import Fraction
from math import comb, factorial
from typing import NamedTuple

from cardcore.dealing.deck import playing_deck
from cardcore.odds.answers import answer
from cardcore.odds.question import Question
from cardcore.odds.reading import read_question

_COMMON_DRAWS = (
    ("One card: a given card", 1, "exactly 1 ace of spades"),
    ("One card: an ace", 1, "exactly 1 ace"),
    ("One card: a face card", 1, "exactly 1 face card"),
    ("One card: a joker", 1, "exactly 1 joker"),
    ("Two cards: a pair", 2, "a shared rank"),
    ("Two cards: two aces", 2, "exactly 2 aces"),
    ("Two cards: one suit", 2, "2 spades or 2 hearts or 2 diamonds or 2 clubs"),
    ("Two cards: an ace with a ten or face card", 2, "exactly 1 ace and exactly 1 ten or face"),
    ("Five cards: at least one ace", 5, "at least 1 ace"),
    ("Thirteen cards: at least one ace", 13, "at least 1 ace"),
)


class CommonDraw(NamedTuple):
    name: str
    chance: Fraction
    question: Question


def orders(jokers: bool) -> int:
    return factorial(len(playing_deck(jokers=jokers).cards))


def hands_by_size(jokers: bool) -> list[int]:
    """The number of hands of 1 card, of 2, and so on.

    >>> hands_by_size(jokers=False)[:3]
    [52, 1326, 22100]
    """
    cards = len(playing_deck(jokers=jokers).cards)
    return [comb(cards, size) for size in range(1, cards + 1)]


def common_draws(jokers: bool) -> list[CommonDraw]:
    rows = []
    for name, draws, text in _COMMON_DRAWS:
        question = read_question(text, draws, playing_deck(jokers=jokers))
        chance = answer(question).chance
        if chance:
            rows.append(CommonDraw(name, chance, question))
    return rows
