"""Who can be left at the showdown after a choice, with which hands, and how often."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import NamedTuple

from cardcore.analysis.decide.continuing import Continuing, continuing
from cardcore.analysis.decide.question import Question
from cardcore.analysis.equity.calculation import equity
from cardcore.analysis.explain.study import Headline, Study
from cardcore.analysis.explain.view import UnavailableError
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
    study: Study
    """Of those seats alone, in the same order."""


def answers_behind(study: Study, question: Question) -> Work[dict[int, Continuing]]:
    """Those of the seats still to act that were given hands to call with."""
    answers, in_hand = {}, question.stakes.in_hand
    for seat, hands in question.stakes.behind:
        if hands:
            answers[seat] = yield from continuing(study, seat, hands, f"behind-{seat}", in_hand)
    return answers


def showdowns(study: Study, certain: Sequence[int], answers: Answers) -> Work[list[Showdown]]:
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
    held = {seat: study.spot.seats[seat] for seat in certain}
    ways = [callers for size in range(len(able) + 1) for callers in combinations(able, size)]
    found = []
    for at, callers in enumerate(ways):
        holdings = held | {seat: able[seat] for seat in callers}
        chance = prod(1 - each.folds if s in callers else each.folds for s, each in answers.items())
        if chance and len(holdings) > 1:
            seated = yield from part_of(_study_of(study, holdings), at, len(ways))
            if seated:
                found.append(Showdown(Fraction(chance), tuple(sorted(holdings)), seated))
    total = sum(each.chance for each in found)
    return [each._replace(chance=each.chance / total) for each in found]


def with_any_hand(study: Study) -> Study:
    """The spot before the deciding seat has looked at its cards. It has no headline yet."""
    seats = list(study.spot.seats)
    seats[study.seat] = Known()
    return study._replace(spot=study.spot._replace(seats=tuple(seats)))


def _study_of(study: Study, holdings: Mapping[int, Holding]) -> Work[Study | None]:
    """None if those hands cannot be dealt together. Folded cards that are known are dead."""
    whole, seats = study.spot, sorted(holdings)
    gone = (holding for seat, holding in enumerate(whole.seats) if seat not in holdings)
    dead = [card for holding in gone if isinstance(holding, Known) for card in holding.cards]
    spot = whole._replace(
        seats=tuple(holdings[seat] for seat in seats), dead=make_combo([*whole.dead, *dead])
    )
    if spot == whole:
        return study
    is_whole = len(seats) == len(whole.seats)
    try:
        headline = yield from _headline(spot, study.headline, is_whole)
    except InputError:
        return None
    return Study(spot, headline, seats.index(study.seat), tuple(map(study.name, seats)))


@remembered(2 << MOST_UNDECIDED)
def _headline(spot: Spot, earlier: Headline, is_whole: bool) -> Work[Headline]:
    """With every seat still in, it is found as the earlier one was. Fewer can often be counted."""
    if not is_whole:
        return Headline.of((yield from equity(spot, seed=earlier.seed)))
    found = yield from Study(spot, earlier).grouped(None)
    if not found.deals:
        raise InputError("The seats cannot all be dealt")
    figures = tuple(map(found.overall, range(len(spot.seats))))
    return Headline(figures, found.deals, found.deals if found.sampled else None, earlier.seed)
