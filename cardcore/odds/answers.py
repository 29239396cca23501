"""A question's chance."""

from fractions import Fraction
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.odds.counting import DrawGroup, chance_of, count_draws
from cardcore.odds.question import Question, check, condition_field
from cardcore.odds.wording import condition_text, joined_text, kind_text
from cardcore.support.wording import counted


class Answer(NamedTuple):
    question: Question
    groups: list[DrawGroup]
    favourable: int
    possible: int
    """All draws, or those that fit what is given."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.favourable, self.possible)


def answer(question: Question) -> Answer:
    check(question)
    groups = count_draws(question)
    favourable, possible = chance_of(question, groups)
    if not possible:
        asked = question.asked
        parts = [condition_text(condition) for condition in question.conditions[asked:]]
        given = joined_text(parts, question.joins[asked:])
        raise InputError(
            f"What is given cannot happen: no draw has {given}", condition_field(asked)
        )
    return Answer(question, groups, favourable, possible)


def remark(answer: Answer) -> str | None:
    """A sentence for an answer that is impossible or certain, with the cause where it is plain."""
    question = answer.question
    if answer.favourable:
        return "This always happens." if answer.chance == 1 else None
    for index, condition in enumerate(question.conditions):
        if condition.topic == "cards" and not any(g.truths[index] for g in answer.groups):
            if condition.number > question.draws:
                drawn = counted(question.draws, "card")
                return f"This cannot happen: no draw of {drawn} has {condition_text(condition)}."
            held = question.copies(condition.kind)
            return (
                f"This cannot happen: the deck holds {held} {kind_text(condition.kind, held)} "
                f"among {question.size}, so no draw has {condition_text(condition)}."
            )
    return "This cannot happen: no draw fits."
