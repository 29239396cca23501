"""Heads-up push or fold: the small blind goes all in or folds, and the big blind calls or folds.

Every figure is in big blinds. Hands meet as often as the cards allow, so card removal counts.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb, fsum
from operator import mul
from typing import NamedTuple

from cardcore.engine.methods.matchups import BOARDS, count_kinds
from cardcore.errors import InputError
from cardcore.notation.amounts import AmountReader, Given, amount_text
from cardcore.notation.grid import cell_members, combo_count
from cardcore.poker.games import HOLDEM
from cardcore.pushfold.equilibrium import Gains, solve
from cardcore.pushfold.hands import grid, range_text, share_of
from cardcore.support.display import Block
from cardcore.support.report import Report, Row
from cardcore.support.wording import percent
from cardcore.support.work import Work

LARGEST_STACK = 25

_RIVALS = comb(50, 2)
_STEPS = 100
"""A hand that mixes does so in whole percents."""


class ChartHand(NamedTuple):
    """How often a hand pushes and calls, and what each gains over folding."""

    hand: str
    push: float
    push_gain: float
    call: float
    call_gain: float


@dataclass(frozen=True)
class PushFold(Report):
    """The equilibrium for one stack and ante."""

    title = "Push or fold"

    stack: float
    ante: float
    push: str
    """The small blind's range, as text."""
    call: str
    push_share: float
    call_share: float
    small_blind_value: float
    """What the small blind gains on average, counting its blind and ante."""
    exploitability: float
    """How far these ranges are from equilibrium: what both best replies would gain, together."""
    hands: tuple[ChartHand, ...]
    """The grid, row by row."""

    @property
    def summary(self) -> tuple[str, ...]:
        value = f"{'gains' if self.small_blind_value > 0 else 'loses'} "
        value += f"{abs(self.small_blind_value):.4f} bb a hand"
        ante = f"an ante of {self.ante:g} bb each" if self.ante else "no ante"
        return (
            f"With {amount_text(self.stack, 'bb')}, the small blind pushes "
            f"{percent(self.push_share)} of hands and the big blind calls with "
            f"{percent(self.call_share)}.",
            f"The small blind {value}. Best replies to both ranges would gain "
            f"{_at_most(self.exploitability)} bb a hand in all.",
            f"Assumes two players at hold'em, all in or fold only, {ante}, the smaller stack "
            "counted before posting, and chips, not prize money.",
        )

    def rows(self) -> list[Row]:
        return [hand._asdict() for hand in self.hands]

    def details(self) -> list[Block]:
        return [
            f"Push: {self.push.replace(',', ', ')}",
            grid([hand.push for hand in self.hands]),
            "",
            f"Call: {self.call.replace(',', ', ')}",
            grid([hand.call for hand in self.hands]),
            "A * marks a hand that does so only part of the time.",
        ]


class _Meetings(NamedTuple):
    """For each two cells of the grid, with the first's combos against the second's."""

    pairings: list[list[int]]
    """How many can be dealt together."""
    leads: list[list[float]]
    """The sum, over those, of the chance to win less the chance to lose."""


def read_blinds(given_stack: Given, given_ante: Given) -> tuple[Fraction, Fraction]:
    reader = AmountReader()
    stack = reader.read(given_stack, "stack")
    reader.use_unit("bb", "stack", "the chart")
    ante = reader.read(given_ante, "ante", "the ante")
    if not 0 < stack <= LARGEST_STACK:
        raise InputError(
            f"The stack must be over 0 and at most {LARGEST_STACK} big blinds", "stack"
        )
    if ante >= stack:
        raise InputError("The ante must be less than the stack: give both in big blinds", "ante")
    return stack, ante


def solve_push_fold(stack: Fraction, ante: Fraction) -> Work[PushFold]:
    small, big = (float(min(stack, blind + ante)) for blind in (Fraction(1, 2), 1))
    pusher, caller = _gains(float(stack), small, big)
    exact = yield from solve(pusher, caller)
    push, call = ([round(often * _STEPS) / _STEPS for often in each] for each in exact)

    pairings = _meetings().pairings
    dealt = combo_count(HOLDEM) * _RIVALS
    push_gains, call_gains = pusher.facing(call), caller.facing(push)
    hands = tuple(
        ChartHand(
            cell.name,
            push[at],
            push_gains[at] / sum(pairings[at]),
            call[at],
            call_gains[at] / fsum(map(mul, pairings[at], push)),
        )
        for at, cell in enumerate(cell_members(HOLDEM))
    )
    return PushFold(
        stack=float(stack),
        ante=float(ante),
        push=range_text(push),
        call=range_text(call),
        push_share=share_of(push),
        call_share=share_of(call),
        small_blind_value=fsum(map(mul, push, push_gains)) / dealt - small,
        exploitability=fsum(pusher.regrets(push, call) + caller.regrets(call, push)) / dealt,
        hands=hands,
    )


def _gains(stack: float, small: float, big: float) -> tuple[Gains, Gains]:
    """What pushing and calling gain over folding. `small` and `big` are what each has posted."""
    pairings, leads = _meetings()
    called = [
        [stack * lead - big * count for lead, count in zip(*rows, strict=True)]
        for rows in zip(leads, pairings, strict=True)
    ]
    calling = [[-gain for gain in column] for column in zip(*called, strict=True)]
    stolen = [(small + big) * sum(row) for row in pairings]
    return Gains(stolen, called), Gains([0.0] * len(calling), calling)


@cache
def _meetings() -> _Meetings:
    members = cell_members(HOLDEM).values()
    kinds = [combos[0] for combos in members]
    found = _Meetings([], [])
    for combos, row in zip(members, count_kinds(kinds), strict=True):
        size = len(combos)
        found.pairings.append([size * deals // BOARDS for _, _, deals in row])
        found.leads.append([size * (2 * wins + ties - deals) / BOARDS for wins, ties, deals in row])
    return found


def _at_most(gain: float) -> str:
    return "under 0.000001" if gain < 1e-6 else f"{gain:.6f}"
