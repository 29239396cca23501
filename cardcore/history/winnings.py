"""A list of hands, and the hero's real and expected winnings as they add up."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from cardcore.history.equities import Counter
from cardcore.history.listing import Listed
from cardcore.history.model import ZERO
from cardcore.history.packing import unpack
from cardcore.support.work import Work, part_of

_COLUMNS = (
    *("hand", "time", "game", "unit", "player", "position", "cards", "board", "pot"),
    *("all_in_equity", "net", "expected", "total", "expected_total"),
)


class Winnings(NamedTuple):
    """One hand's. The totals count the hands so far that are in the same unit."""

    equity: float | None
    """In an all-in that the hero stayed in. With no hero, the favourite's."""
    net: Decimal | None
    """None where the hand has no hero, or stops short."""
    expected: Decimal | None
    total: Decimal
    expected_total: Decimal


def running_winnings(hands: Sequence[Listed], counter: Counter) -> Work[list[Winnings]]:
    """Outside an all-in between known hands, the expected result is the real one."""
    totals: dict[str, tuple[Decimal, Decimal]] = {}
    found = []
    for index, listed in enumerate(hands):
        equity, net = None, Decimal(listed.net) if listed.net else None
        expected = net
        if listed.is_all_in:
            hand = unpack(listed.hand)
            if all_in := (yield from part_of(counter.all_in(hand), index, len(hands))):
                equity = max(all_in.equities) if hand.hero is None else all_in.equities[hand.hero]
                expected = net if net is None or hand.hero is None else all_in.expected[hand.hero]
            yield index / len(hands)
        total, expected_total = totals.get(listed.unit, (ZERO, ZERO))
        totals[listed.unit] = total + (net or 0), expected_total + (expected or 0)
        found.append(Winnings(equity, net, expected, *totals[listed.unit]))
    return found


def winnings_csv(hands: Sequence[Listed], winnings: Sequence[Winnings]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for hand, (equity, *amounts) in zip(hands, winnings, strict=True):
        played = (_as_text(hand.number), hand.time, hand.game, hand.unit)
        held = (_as_text(hand.player), hand.position, hand.cards, hand.board)
        share = "" if equity is None else f"{equity:.6f}"
        writer.writerow([*played, *held, hand.pot, share, *amounts])
    return text.getvalue()


def _as_text(cell: str) -> str:
    """So that a spreadsheet takes it for neither a formula nor a number.

    >>> _as_text("=SUM(A1)"), _as_text("007"), _as_text("Ann")
    ("'=SUM(A1)", "'007", 'Ann')
    """
    return cell if not cell or cell[0].isalpha() else f"'{cell}"
