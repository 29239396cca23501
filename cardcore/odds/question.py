"""A question about some draws from a deck."""

from collections.abc import Sequence
from operator import eq, ge, le
from typing import NamedTuple, TypeAlias

from cardcore.dealing.shuffle import new_deck
from cardcore.errors import InputError
from cardcore.poker.cards import JOKERS, Card, Rank, Suit, card_name, rank_of, suit_of

RELATIONS = {"exactly": eq, "at least": ge, "at most": le}
JOINS = ("and", "or", "given")
MAX_CONDITIONS = 3
MAX_COUNT = 1000
MAX_DRAWS_REPLACED = {1: 100, 2: 52, 3: 20}
"""By the number of conditions. These keep every answer instant."""


class CardKind(NamedTuple):
    """The cards of some ranks and suits, or the jokers. Naming no rank, or no suit, allows any."""

    ranks: frozenset[Rank] = frozenset()
    suits: frozenset[Suit] = frozenset()
    jokers: bool = False

    def includes(self, card: Card) -> bool:
        if card in JOKERS:
            return self.jokers or not (self.ranks or self.suits)
        return (
            not self.jokers
            and (not self.ranks or rank_of(card) in self.ranks)
            and (not self.suits or suit_of(card) in self.suits)
        )


class Count(NamedTuple):
    """So many of the cards drawn are of a kind."""

    relation: str
    number: int
    kind: CardKind

    def holds(self, found: int) -> bool:
        return bool(RELATIONS[self.relation](found, self.number))


class SharedRank(NamedTuple):
    """Two of the cards drawn share a rank, or, if not `wanted`, no two do."""

    wanted: bool = True

    def holds(self, found: int) -> bool:
        return bool(found) == self.wanted


Condition: TypeAlias = Count | SharedRank


class Question(NamedTuple):
    draws: int
    conditions: tuple[Condition, ...]
    joins: tuple[str, ...] = ()
    """What stands between the conditions. They apply from left to right, `given` last of all."""
    replace: bool = False
    """Whether each card goes back before the next draw."""
    jokers: bool = False
    out: frozenset[Card] = frozenset()
    """Cards already dealt."""

    @property
    def deck(self) -> list[Card]:
        return [card for card in new_deck(self.jokers) if card not in self.out]

    @property
    def asked(self) -> int:
        """How many conditions come before any `given`."""
        return (*self.joins, "given").index("given") + 1

    def judge(self, truths: Sequence[bool]) -> bool | None:
        """The answer for a draw that meets those conditions, or None if `given` rules it out.

        >>> shared = SharedRank()
        >>> question = Question(5, (shared,) * 3, ("or", "given"))
        >>> question.judge([False, True, True]), question.judge([True, True, False])
        (True, None)
        """
        asked = self.asked
        if truths[asked:] and not _joined(truths[asked:], self.joins[asked:]):
            return None
        return _joined(truths[:asked], self.joins[: asked - 1])


def _joined(truths: Sequence[bool], joins: Sequence[str]) -> bool:
    value = truths[0]
    for join, truth in zip(joins, truths[1:], strict=True):
        value = value or truth if join == "or" else value and truth
    return value


def condition_field(index: int) -> str:
    return f"condition-{index}"


def check(question: Question) -> None:
    """Refuses a question that is malformed, impossible on its face, or too large."""
    conditions, joins = question.conditions, question.joins
    if not 1 <= len(conditions) <= MAX_CONDITIONS:
        raise InputError(f"A question takes from 1 to {MAX_CONDITIONS} conditions", "question")
    if len(joins) != len(conditions) - 1 or not set(joins) <= set(JOINS):
        raise InputError("Join the conditions with 'and', 'or' or 'given'", "question")
    if sum(isinstance(condition, SharedRank) for condition in conditions) > 1:
        raise InputError("Only one condition can be about a shared rank", "question")
    if strangers := question.out.difference(new_deck(question.jokers)):
        raise InputError(f"{card_name(min(strangers))} is not in a deck without jokers", "out")
    _check_draws(question)
    for index, condition in enumerate(conditions):
        if isinstance(condition, Count):
            _check_count(condition, condition_field(index))


def _check_draws(question: Question) -> None:
    left, conditions = len(question.deck), len(question.conditions)
    if question.draws < 1:
        raise InputError("Draw at least 1 card", "draws")
    if not left:
        raise InputError("No cards are left in this deck", "out")
    if not question.replace and question.draws > left:
        raise InputError(f"There are not that many cards to draw: the deck has {left}", "draws")
    if question.replace and question.draws > (most := MAX_DRAWS_REPLACED[conditions]):
        kind = "one condition" if conditions == 1 else f"{conditions} conditions"
        raise InputError(f"With replacement and {kind}, the limit is {most} draws", "draws")


def _check_count(count: Count, field: str) -> None:
    if count.relation not in RELATIONS:
        raise InputError("Choose 'exactly', 'at least' or 'at most'", field)
    if not 0 <= count.number <= MAX_COUNT:
        raise InputError(f"The count must be from 0 to {MAX_COUNT:,}", field)
