"""Routes of the Odds tool."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict, Unpack

from cardcore.dealing.shuffle import system_source
from cardcore.errors import InputError
from cardcore.odds.figures import Chance, chance_json
from cardcore.odds.lessons import Lesson, lessons, riffle_distances, three_card_shuffles
from cardcore.odds.link import linked_question
from cardcore.odds.question import CardKind, Condition, Count, Question, SharedRank, check
from cardcore.odds.reports import DeckFacts, OddsAnswer, answer_report, facts_report
from cardcore.odds.trials import Trials, try_out
from cardcore.odds.wording import read_out
from cardcore.poker.cards import RANK_LETTERS, SUIT_LETTERS, card_name
from cardcore.support.work import Work

_SHARED = {"shared": SharedRank(), "unshared": SharedRank(wanted=False)}


class OddsCondition(NamedTuple):
    relation: str
    """`exactly`, `at least`, `at most`, `shared` or `unshared`."""
    number: int = 1
    ranks: str = ""
    """Letters. No letter means any rank."""
    suits: str = ""
    jokers: bool = False


class OddsQuestion(TypedDict):
    draws: int
    conditions: Sequence[OddsCondition]
    joins: Sequence[str]
    replace: bool
    jokers: bool
    out: Sequence[str]


class OrderChance(Chance):
    order: str


class ShuffleMethod(NamedTuple):
    name: str
    text: str
    orders: list[OrderChance]


class Riffles(NamedTuple):
    riffles: int
    distance: float


class Shuffles(NamedTuple):
    methods: list[ShuffleMethod]
    lessons: list[Lesson]
    riffles: list[Riffles]


def ask(**question: Unpack[OddsQuestion]) -> OddsAnswer:
    return answer_report(_question(question))


def read(link: str) -> OddsQuestion:
    check(question := linked_question(link))
    return OddsQuestion(
        draws=question.draws,
        conditions=[_condition_fields(condition) for condition in question.conditions],
        joins=question.joins,
        replace=question.replace,
        jokers=question.jokers,
        out=[card_name(card) for card in sorted(question.out)],
    )


def trials(deals: int, **question: Unpack[OddsQuestion]) -> Work[Trials]:
    return try_out(_question(question), deals, system_source())


def facts(jokers: bool = False) -> DeckFacts:
    return facts_report(jokers)


def shuffles() -> Shuffles:
    methods = [
        ShuffleMethod(name, text, [{"order": o, **chance_json(c)} for o, c in chances.items()])
        for name, text, chances in three_card_shuffles()
    ]
    distances = [Riffles(riffles, float(gap)) for riffles, gap in riffle_distances().items()]
    return Shuffles(methods, lessons(), distances)


def _question(fields: OddsQuestion) -> Question:
    return Question(
        fields["draws"],
        tuple(map(_condition, fields["conditions"])),
        tuple(fields["joins"]),
        fields["replace"],
        fields["jokers"],
        read_out(" ".join(fields["out"]), fields["jokers"]),
    )


def _condition(fields: OddsCondition) -> Condition:
    relation, number, ranks, suits, jokers = fields
    if relation in _SHARED:
        return _SHARED[relation]
    if jokers:
        return Count(relation, number, CardKind(jokers=True))
    kind = CardKind(_indexes(ranks, RANK_LETTERS, "ranks"), _indexes(suits, SUIT_LETTERS, "suits"))
    return Count(relation, number, kind)


def _indexes(chosen: str, letters: str, name: str) -> frozenset[int]:
    if not set(chosen) <= set(letters):
        raise InputError(f"'{name}' must be letters from {letters}", name)
    return frozenset(map(letters.index, chosen))


def _condition_fields(condition: Condition) -> OddsCondition:
    if isinstance(condition, SharedRank):
        return OddsCondition("shared" if condition.wanted else "unshared")
    relation, number, kind = condition
    ranks = "".join(RANK_LETTERS[rank] for rank in sorted(kind.ranks))
    suits = "".join(SUIT_LETTERS[suit] for suit in sorted(kind.suits))
    return OddsCondition(relation, number, ranks, suits, kind.jokers)
