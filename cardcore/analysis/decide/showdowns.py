"""Who can be left at the showdown after a choice, with which hands, and how often."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import NamedTuple

from cardcore.analysis.decide.continuing import Continuing, continuing
from cardcore.analysis.decide.question import Question
from cardcore.analysis.equity.calculation import equity
from cardcore.analysis.explain.context import Context, MainResult
from cardcore.analysis.explain.explanation import UnavailableError
from cardcore.errors import InputError
from cardcore.poker.ranges import Holding, Known, make_combo
from cardcore.poker.spot import Spot
from cardcore.support.work import Work, part_of, remembered

MOST_UNDECIDED = 4
"""Every set of them that may call is a spot of its own."""

Answers = Mapping[int, Continuing]
"""For each seat that calls with only some of its hands, those hands."""


class Showdown(NamedTuple):
    chance: Fraction
    seats: tuple[int, ...]
    """Those of the table."""
    context: Context
    """Of those seats alone, in the same order."""


def answers_behind(context: Context, question: Question) -> Work[dict[int, Continuing]]:
    """Those of the seats still to act that were given hands to call with."""
    answers, in_hand = {}, question.stakes.in_hand
    for seat, hands in question.stakes.behind:
        if hands:
            answers[seat] = yield from continuing(context, seat, hands, f"behind-{seat}", in_hand)
    return answers


def showdowns(context: Context, certain: Sequence[int], answers: Answers) -> Work[list[Showdown]]:
    """Every way in which some seats join those that are `certain` to stay. The chances add up to 1.

    Each seat's chance to call is taken to be independent of what the others do. There is none if
    the deciding seat is always left alone.
    """
    able = {seat: answer.holding for seat, answer in answers.items() if answer.holding}
    if len(able) > MOST_UNDECIDED:
        raise UnavailableError(
            f"Up to {MOST_UNDECIDED} players may call or fold in one answer. "
            "Remove the seats that fold."
        )
    held = {seat: context.spot.seats[seat] for seat in certain}
    ways = [callers for size in range(len(able) + 1) for callers in combinations(able, size)]
    found = []
    for at, callers in enumerate(ways):
        holdings = held | {seat: able[seat] for seat in callers}
        chance = prod(1 - each.folds if s in callers else each.folds for s, each in answers.items())
        if chance and len(holdings) > 1:
            seated = yield from part_of(_study_of(context, holdings), at, len(ways))
            if seated:
                found.append(Showdown(Fraction(chance), tuple(sorted(holdings)), seated))
    total = sum(each.chance for each in found)
    return [each._replace(chance=each.chance / total) for each in found]


def with_any_hand(context: Context) -> Context:
    """The spot before the deciding seat has looked at its cards. It has no main result yet."""
    seats = list(context.spot.seats)
    seats[context.seat] = Known()
    return context._replace(spot=context.spot._replace(seats=tuple(seats)))


def _study_of(context: Context, holdings: Mapping[int, Holding]) -> Work[Context | None]:
    """None if those hands cannot be dealt together. Folded cards that are known are dead."""
    whole, seats = context.spot, sorted(holdings)
    gone = (holding for seat, holding in enumerate(whole.seats) if seat not in holdings)
    dead = [card for holding in gone if isinstance(holding, Known) for card in holding.cards]
    spot = whole._replace(
        seats=tuple(holdings[seat] for seat in seats), dead=make_combo([*whole.dead, *dead])
    )
    if spot == whole:
        return context
    is_whole = len(seats) == len(whole.seats)
    try:
        main = yield from _main_result(spot, context.result, is_whole)
    except InputError:
        return None
    return Context(spot, main, seats.index(context.seat), tuple(map(context.name, seats)))


@remembered(2 << MOST_UNDECIDED)
def _main_result(spot: Spot, earlier: MainResult, is_whole: bool) -> Work[MainResult]:
    """With every seat still in, it is found as the earlier one was. Fewer can often be counted."""
    if not is_whole:
        return MainResult.of((yield from equity(spot, seed=earlier.seed)))
    found = yield from Context(spot, earlier).grouped(None)
    if not found.deals:
        raise InputError("The seats cannot all be dealt")
    figures = tuple(map(found.overall, range(len(spot.seats))))
    return MainResult(figures, found.deals, found.deals if found.sampled else None, earlier.seed)
