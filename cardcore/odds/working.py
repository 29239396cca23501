"""The steps from a question to its answer, for a reader to follow with a calculator."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import product
from math import prod
from operator import add, mul

from cardcore.odds.answers import Answer
from cardcore.odds.figures import fraction_text
from cardcore.odds.formula import Formula, choose
from cardcore.odds.question import Count, Question, SharedRank
from cardcore.odds.wording import condition_text, joined_text, kind_text
from cardcore.poker.cards import JOKERS, RANKS, rank_of

_LETTERS = "ABC"
_MOST_TERMS = 8
_MOST_SUMMED = 10
_MOST_SPLITS = 2000


def working(answer: Answer) -> list[str]:
    question = answer.question
    cards, draws = len(question.deck), question.draws
    if question.replace:
        every, outcomes = Formula(cards) ** draws, "sequences of draws"
    else:
        every, outcomes = choose(cards, draws), "sets of cards"
    match question.conditions:
        case [Count() as count]:
            steps = _one_count(question, count, every)
        case [SharedRank() as shared]:
            steps = _shared_rank(answer, shared, every)
        case _:
            steps = _several(answer)
    ratio = f"{answer.favourable:,}/{answer.possible:,}"
    reduced = fraction_text(answer.chance)
    return [
        f"There are {every.equation} {outcomes}, all equally likely.",
        *steps,
        f"The chance is {ratio}." if ratio == reduced else f"The chance is {ratio} = {reduced}.",
    ]


def _one_count(question: Question, count: Count, every: Formula) -> Iterator[str]:
    draws = question.draws
    inside = sum(map(count.kind.includes, question.deck))
    outside = len(question.deck) - inside
    yield f"The deck holds {inside} {kind_text(count.kind, inside)} and {outside} besides."

    def exactly(found: int) -> Formula:
        if question.replace:
            places = choose(draws, found)
            return places * Formula(inside) ** found * Formula(outside) ** (draws - found)
        return choose(inside, found) * choose(outside, draws - found)

    terms = {found: term for found in range(draws + 1) if (term := exactly(found)).value}
    meeting = [found for found in terms if count.holds(found)]
    failing = [found for found in terms if not count.holds(found)]
    by_opposite = 0 < len(failing) < len(meeting)
    listed = failing if by_opposite else meeting
    if by_opposite:
        yield "It is quicker to count the draws that fail."
    for place, found in enumerate(listed):
        if place < _MOST_TERMS - 1 or found == listed[-1]:
            yield f"Exactly {found} {kind_text(count.kind, found)}: {terms[found].equation}."
        elif place == _MOST_TERMS - 1:
            yield f"Likewise for each number from {found} to {listed[-2]}."
    total = sum(terms[found].value for found in listed)
    if len(listed) > 1:
        yield f"These add up to {total:,}."
    if by_opposite:
        yield f"That leaves {(Formula(every.value) - total).equation} with {condition_text(count)}."


def _shared_rank(answer: Answer, shared: SharedRank, every: Formula) -> Iterator[str]:
    question = answer.question
    unshared = sum(cell.ways for cell in answer.cells if not cell.found)
    if not unshared:
        yield "There are more cards drawn than ranks to go round."
    elif question.out or question.jokers:
        sizes = Counter(rank_of(card) for card in question.deck if card not in JOKERS)
        left = ", ".join(str(sizes[rank]) for rank in RANKS)
        yield f"From twos to aces, the deck holds {left} cards." + (
            " A joker has no rank, and shares none." * question.jokers
        )
        yield f"Taking at most one card of each rank can be done in {unshared:,} ways."
    else:
        ways = choose(len(RANKS), question.draws) * Formula(4) ** question.draws
        if question.replace:
            ways *= Formula(unshared // ways.value, f"{question.draws}!")
        order = ", in any order" * question.replace
        yield f"To share no rank, take different ranks and a suit for each{order}: {ways.equation}."
    if shared.wanted:
        yield f"That leaves {(Formula(every.value) - unshared).equation} with a shared rank."


def _several(answer: Answer) -> Iterator[str]:
    question = answer.question
    letters = _LETTERS[: len(question.conditions)]
    named = dict(zip(letters, question.conditions, strict=True))
    meanings = "; ".join(f"{letter} is “{condition_text(c)}”" for letter, c in named.items())
    yield f"{meanings}. The question is {joined_text(letters, question.joins)}."
    counts = {letter: c for letter, c in named.items() if isinstance(c, Count)}
    marks = (
        "".join(letter for letter, count in counts.items() if count.kind.includes(card))
        for card in question.deck
    )
    piles = Counter(sorted(marks, key=lambda pile: (not pile, pile)))
    sizes = (f"{size} for {' and '.join(pile) or 'none'}" for pile, size in piles.items())
    yield f"Sort the deck into piles, by the conditions that a card counts for: {', '.join(sizes)}."
    yield "Count the ways to take so many cards from each pile, and add them up by outcome."
    terms = _terms_by_outcome(question, counts, piles) if len(counts) == len(named) else {}
    outcomes: Counter[tuple[bool, ...]] = Counter()
    for cell in answer.cells:
        outcomes[cell.truths] += cell.ways
    verdicts = {True: "yes", False: "no", None: "ruled out by what is given"}
    for truths, ways in sorted(outcomes.items(), reverse=True):
        mix = ", ".join(
            f"{letter} {'holds' if truth else 'fails'}"
            for letter, truth in zip(letters, truths, strict=True)
        )
        few = terms.get(truths, [])
        total = reduce(add, few) if 0 < len(few) <= _MOST_SUMMED else Formula(ways)
        yield f"{mix} ({verdicts[question.judge(truths)]}): {total.equation}."
    if question.asked < len(letters):
        yield f"Of the {answer.possible:,} that fit what is given, {answer.favourable:,} say yes."
    else:
        yield f"In all, {answer.favourable:,} say yes."


def _terms_by_outcome(
    question: Question, counts: dict[str, Count], piles: Counter[str]
) -> dict[tuple[bool, ...], list[Formula]]:
    """A product for each way to share the draws among the piles, if there are few enough."""
    draws = question.draws
    takes = [range(1 + min(draws, draws if question.replace else size)) for size in piles.values()]
    terms: dict[tuple[bool, ...], list[Formula]] = {}
    if prod(map(len, takes)) > _MOST_SPLITS:
        return terms
    for split in (split for split in product(*takes) if sum(split) == draws):
        taken = {pile: cards for pile, cards in zip(piles, split, strict=True) if cards}
        truths = tuple(
            count.holds(sum(cards for pile, cards in taken.items() if letter in pile))
            for letter, count in counts.items()
        )
        factors, places = [], draws
        for pile, cards in taken.items():
            if question.replace:
                factors.append(choose(places, cards) * Formula(piles[pile]) ** cards)
            else:
                factors.append(choose(piles[pile], cards))
            places -= cards
        terms.setdefault(truths, []).append(reduce(mul, factors))
    return terms
