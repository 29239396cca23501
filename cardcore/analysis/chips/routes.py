"""Routes about chips that need no spot."""

from collections.abc import Sequence

from cardcore.analysis.chips.icm import PrizeValues, icm
from cardcore.analysis.chips.push_fold import PushFold, read_blinds, solve_push_fold
from cardcore.notation.amount_lists import split_amounts
from cardcore.support.work import Work


def prizes(stacks: Sequence[str], payouts: str, others: str = "") -> PrizeValues:
    """Of the seats' stacks, and then of the others."""
    rest = split_amounts(others, "others", "Other stacks", beside=stacks)
    return icm([*stacks, *rest], payouts)


def push_fold(stack: str, ante: str = "") -> Work[PushFold]:
    return solve_push_fold(*read_blinds(stack, ante or 0))
