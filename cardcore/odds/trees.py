"""The working of a question about order: the product along each branch of its tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import prod
from typing import NamedTuple

from cardcore.odds.conditions import Condition
from cardcore.odds.figures import fraction_text
from cardcore.odds.question import Question
from cardcore.odds.wording import one_card_text, ordinal
from cardcore.support.wording import listed

_MOST_BRANCHES = 12
_LONGEST_PRODUCT = 7


class _Step(NamedTuple):
    words: str
    fitting: int
    left: int


def tree_working(question: Question) -> list[str]:
    """Nothing where the question is not one card after another, or its tree is too wide."""
    conditions = question.conditions
    if (
        len(conditions) == 1
        and conditions[0].relation == "all"
        and question.draws <= _LONGEST_PRODUCT
    ):
        conditions = tuple(
            Condition("position", number=n + 1, kind=conditions[0].kind)
            for n in range(question.draws)
        )
    elif not question.is_ordered or "or" in question.joins:
        return []
    if len({condition.number for condition in conditions}) < len(conditions):
        return []
    given = question.conditions[question.asked :]
    trees = [
        list(islice(_branches(question, part), _MOST_BRANCHES + 1)) for part in (conditions, given)
    ]
    if not all(0 < len(tree) <= _MOST_BRANCHES for tree in trees):
        return []
    steps = [
        "Each card goes back, so the deck is the same at every draw."
        if question.replace
        else "Each card drawn leaves one fewer in the deck."
    ]
    if max(condition.number for condition in conditions) > len(conditions):
        steps.append("The cards at other positions are not seen, so they change nothing.")
    lines, chance = _tree_lines(trees[0])
    if not given:
        return [*steps, *lines, f"The chance is {fraction_text(chance)}."]
    given_lines, known = _tree_lines(trees[1])
    ratio = f"({fraction_text(chance)}) ÷ ({fraction_text(known)})"
    return [
        *steps,
        "Take all the conditions together.",
        *lines,
        "Then take what is given alone.",
        *given_lines,
        f"The chance is {ratio} = {fraction_text(chance / known)}.",
    ]


def _branches(question: Question, conditions: Sequence[Condition]) -> Iterator[list[_Step]]:
    """A card's draw forks where it matters whether a later position could have used it."""
    conditions = sorted(conditions, key=lambda condition: condition.number)
    kinds = [condition.kind.cards_in(question.deck) for condition in conditions]
    piles = Counter(tuple(card in kind for kind in kinds) for card in question.left.elements())
    # A wide tree can be all dead ends, so the search is cut short as if it had too many branches.
    budget = iter(range(50 * _MOST_BRANCHES))

    def grow(index: int, piles: Counter[tuple[bool, ...]]) -> Iterator[list[_Step]]:
        if next(budget, None) is None:
            yield from [[]] * (_MOST_BRANCHES + 1)
            return
        if index == len(conditions):
            yield []
            return
        later: Counter[tuple[bool, ...]] = Counter()
        for marks, size in piles.items():
            later[marks[1:]] += size
        forks = {marks[1:]: size for marks, size in piles.items() if marks[0] and size}
        if question.replace:
            forks = {(): sum(forks.values())}
        for marks, size in sorted(forks.items(), reverse=True):
            words = f"{ordinal(conditions[index].number)} {one_card_text(conditions[index].kind)}"
            apart = {
                f"{'' if fits else 'not '}{one_card_text(conditions[index + 1 + place].kind)}": None
                for place, fits in enumerate(marks)
                if any(other[place] != fits for other in forks)
            }
            step = _Step(
                f"{words} that is {listed(list(apart))}" if apart else words, size, piles.total()
            )
            for rest in grow(index + 1, later if question.replace else later - Counter([marks])):
                yield [step, *rest]

    return grow(0, piles)


def _tree_lines(tree: Sequence[Sequence[_Step]]) -> tuple[list[str], Fraction]:
    lines, chances = [], []
    for branch in tree:
        chance = prod((Fraction(step.fitting, step.left) for step in branch), start=Fraction(1))
        words = ", ".join(step.words for step in branch)
        product = " × ".join(f"{step.fitting}/{step.left}" for step in branch)
        result = "" if product == fraction_text(chance) else f" = {fraction_text(chance)}"
        lines.append(f"{words[0].upper()}{words[1:]}: {product}{result}.")
        chances.append(chance)
    total = sum(chances, Fraction())
    if len(tree) > 1:
        lines.append(
            f"Add the branches: {' + '.join(map(fraction_text, chances))} = {fraction_text(total)}."
        )
    return lines, total
