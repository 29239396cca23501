"""Routes about chips that need no spot."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.analysis.chips.fields import split_stacks
from cardcore.analysis.chips.icm import PrizeValues, icm
from cardcore.analysis.chips.reading import typed_text
from cardcore.notation.amounts import AmountReader


def prizes(stacks: Sequence[str], payouts: str, folded: str = "", others: str = "") -> PrizeValues:
    """Of the seats' stacks, then of those who have folded, and then of the others."""
    out, _ = split_stacks(folded, "folded", "Folded stacks", stacks)
    rest, _ = split_stacks(others, "others", "Other stacks", [*stacks, *out])
    return icm([*stacks, *out, *rest], payouts)


class AfterFold(NamedTuple):
    pot: str
    folded: str


def fold(pot: str, stack: str, put_in: str, ante: str, folded: str) -> AfterFold:
    """The pot and the folded stacks once a seat has left the hand. What it bet stays in the pot."""
    reader = AmountReader()
    given = {"pot": pot, "stack": stack, "bet": put_in, "ante": ante}
    middle, chips, bet, posted = (
        reader.read(text.strip() or 0, name) for name, text in given.items()
    )
    stacks, _ = split_stacks(folded, "folded", "Folded stacks")
    if chips > bet + posted:
        stacks.append(typed_text(chips - bet - posted, reader.unit))
    return AfterFold(
        typed_text(middle + bet, reader.unit) if bet else pot, ", ".join(map(str, stacks))
    )
