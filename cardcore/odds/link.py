"""A question as a link."""

from cardcore.dealing.fields import Fields, fields_of
from cardcore.odds.question import Question
from cardcore.odds.wording import conditions_text, read_conditions
from cardcore.poker.cards import cards_name
from cardcore.publish.envelope import read_link, write_link


def question_link(question: Question) -> str:
    fields = fields_of(
        ask=conditions_text(question),
        draws=str(question.draws),
        replace=question.replace,
        jokers=question.jokers,
        out=cards_name(sorted(question.out)) or None,
    )
    return write_link("odds", fields)


def linked_question(link: str) -> Question:
    fields = Fields(read_link(link).fields, "link")
    return Question(
        fields.number("draws"),
        *read_conditions(fields.text("ask")),
        replace=fields.flag("replace"),
        jokers=fields.flag("jokers"),
        out=frozenset(fields.cards("out") if fields.optional("out") else ()),
    )
