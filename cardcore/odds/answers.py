"""A question's chance, and the distribution behind it."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.odds.counting import DrawGroup, all_draws, count_draws, lead_of, unshared_draws
from cardcore.odds.question import Count, Question, SharedRank, check, condition_field
from cardcore.odds.wording import condition_text, joined_text, kind_text
from cardcore.support.wording import counted

# Thirteen ranks and two jokers, and one card more.
_SURE_TO_SHARE = 16


class Answer(NamedTuple):
    question: Question
    cells: list[DrawGroup]
    favourable: int
    possible: int
    """All draws, or those that fit what is given."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.favourable, self.possible)


class Bar(NamedTuple):
    """The chance of one outcome, split by the answer to the question."""

    label: str
    yes: Fraction
    no: Fraction


class Distribution(NamedTuple):
    of: str
    bars: list[Bar]


def answer(question: Question) -> Answer:
    check(question)
    cells = count_draws(question)
    ways: Counter[bool | None] = Counter()
    for cell in cells:
        ways[question.judge(cell.truths)] += cell.ways
    if not ways[True] + ways[False]:
        asked = question.asked
        parts = [condition_text(condition) for condition in question.conditions[asked:]]
        given = joined_text(parts, question.joins[asked:])
        raise InputError(
            f"What is given cannot happen: no draw has {given}", condition_field(asked)
        )
    return Answer(question, cells, ways[True], ways[True] + ways[False])


def remark(answer: Answer) -> str | None:
    """A sentence for an answer that is impossible or certain, with the cause where it is plain."""
    question = answer.question
    if answer.favourable:
        return "This always happens." if answer.chance == 1 else None
    for index, condition in enumerate(question.conditions):
        if isinstance(condition, Count) and not any(cell.truths[index] for cell in answer.cells):
            if condition.number > question.draws:
                drawn = counted(question.draws, "card")
                return f"This cannot happen: no draw of {drawn} has {condition_text(condition)}."
            held = sum(map(condition.kind.includes, question.deck))
            return (
                f"This cannot happen: the deck holds {held} {kind_text(condition.kind, held)} "
                f"among {len(question.deck)}, so no draw has {condition_text(condition)}."
            )
    return "This cannot happen: no draw fits."


def distribution(answer: Answer) -> Distribution:
    """How the lead condition's count is spread over the draws that fit what is given."""
    question = answer.question
    lead = question.conditions[lead_of(question)]
    if isinstance(lead, SharedRank) and len(question.conditions) == 1:
        return _first_repeat(question, lead)
    ways: Counter[int] = Counter()
    favourable: Counter[int] = Counter()
    for cell in answer.cells:
        if (verdict := question.judge(cell.truths)) is not None:
            ways[cell.found] += cell.ways
            favourable[cell.found] += cell.ways * verdict
    bars = [
        Bar(
            str(found) if isinstance(lead, Count) else ("No", "Yes")[found],
            Fraction(favourable[found], answer.possible),
            Fraction(ways[found] - favourable[found], answer.possible),
        )
        for found in range(min(ways), max(ways) + 1)
    ]
    of = f"Number of {kind_text(lead.kind)}" if isinstance(lead, Count) else "A shared rank"
    return Distribution(of, bars)


def _first_repeat(question: Question, shared: SharedRank) -> Distribution:
    """The draw on which a rank first comes again, if drawing went on: the birthday problem."""
    cards = len(question.deck)
    last = max(question.draws, _SURE_TO_SHARE if question.replace else min(cards, _SURE_TO_SHARE))
    unshared = [
        Fraction(ways, all_draws(cards, draws, question.replace))
        for draws, ways in enumerate(unshared_draws(question._replace(draws=last)))
    ]
    steps = [
        (str(draws), before - after, draws <= question.draws)
        for draws, (before, after) in enumerate(pairwise(unshared), 1)
    ]
    steps.append(("Later" if question.replace else "Never", unshared[-1], False))
    bars = [
        Bar(label, chance * shared.holds(in_time), chance * (not shared.holds(in_time)))
        for label, chance, in_time in steps
        if chance
    ]
    return Distribution("Draw on which a rank first repeats", bars)
