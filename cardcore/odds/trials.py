"""Trying a question out, by really drawing cards."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.dealing.shuffle import RandomBytes, pick
from cardcore.errors import InputError
from cardcore.odds.question import Count, Question, check
from cardcore.poker.cards import JOKERS, Card, rank_of
from cardcore.support.work import Work

MAX_DEALS = 10_000
_CARDS_A_SLICE = 4000


class Trials(NamedTuple):
    fitting: int
    """The deals that fit what is given."""
    favourable: int


def try_out(question: Question, deals: int, source: RandomBytes) -> Work[Trials]:
    check(question)
    if not 1 <= deals <= MAX_DEALS:
        raise InputError(f"Try from 1 to {MAX_DEALS:,} deals at a time", "deals")
    deck = question.deck
    wanted = [
        frozenset(filter(condition.kind.includes, deck)) if isinstance(condition, Count) else None
        for condition in question.conditions
    ]
    verdicts = []
    for deal in range(1, deals + 1):
        drawn = _draw(deck, question, source)
        found = (_repeats(drawn) if w is None else sum(c in w for c in drawn) for w in wanted)
        truths = [c.holds(n) for c, n in zip(question.conditions, found, strict=True)]
        verdicts.append(question.judge(truths))
        if deal % (_CARDS_A_SLICE // (question.draws + 5)) == 0:
            yield deal / deals
    return Trials(deals - verdicts.count(None), verdicts.count(True))


def _draw(deck: Sequence[Card], question: Question, source: RandomBytes) -> list[Card]:
    left = list(deck)
    take = left.__getitem__ if question.replace else left.pop
    return [take(pick(len(left), source)) for _ in range(question.draws)]


def _repeats(cards: Sequence[Card]) -> int:
    ranks = [rank_of(card) for card in cards if card not in JOKERS]
    return len(ranks) - len(set(ranks))
