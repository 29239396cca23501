"""The hero's real and expected winnings, as they add up hand by hand, and as CSV."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from cardcore.history.equities import EquityCache
from cardcore.history.listing import ListedHand
from cardcore.history.model import ZERO
from cardcore.history.packing import unpack
from cardcore.support.work import Work, part_of

_COLUMNS = (
    *("hand", "time", "game", "unit", "player", "position", "cards", "board", "pot"),
    *("all_in_equity", "net", "expected", "total", "expected_total"),
    *("luck", "currency", "big_blind"),
)


class Winnings(NamedTuple):
    """One hand's result, and the totals of the hands so far in the same currency."""

    equity: float | None
    """The hero's equity in an all-in. With no hero, the favourite's."""
    net: Decimal | None
    """None where the hand has no hero, or stops short."""
    expected: Decimal | None
    total: Decimal
    expected_total: Decimal

    @property
    def luck(self) -> Decimal | None:
        return None if self.net is None or self.expected is None else self.net - self.expected


def running_winnings(hands: Sequence[ListedHand], cache: EquityCache) -> Work[list[Winnings]]:
    """Each hand's winnings. Only an all-in between known hands has another expected result."""
    totals: dict[str, tuple[Decimal, Decimal]] = {}
    found = []
    for index, listed in enumerate(hands):
        equity, net = None, Decimal(listed.net) if listed.net else None
        expected = net
        if listed.is_all_in:
            hand = unpack(listed.hand)
            if all_in := (yield from part_of(cache.all_in(hand), index, len(hands))):
                equity = max(all_in.equities) if hand.hero is None else all_in.equities[hand.hero]
                expected = net if net is None or hand.hero is None else all_in.expected[hand.hero]
            yield index / len(hands)
        total, expected_total = totals.get(listed.currency, (ZERO, ZERO))
        totals[listed.currency] = total + (net or 0), expected_total + (expected or 0)
        found.append(Winnings(equity, net, expected, *totals[listed.currency]))
    return found


def winnings_csv(hands: Sequence[ListedHand], winnings: Sequence[Winnings]) -> str:
    rows: list[Sequence[object]] = [_COLUMNS]
    for hand, won in zip(hands, winnings, strict=True):
        played = (_as_text(hand.number), hand.time, hand.game, hand.unit)
        held = (_as_text(hand.player), hand.position, hand.cards, hand.board)
        share = "" if won.equity is None else f"{won.equity:.6f}"
        amounts = ("" if amount is None else amount for amount in (*won[1:], won.luck))
        rows.append([*played, *held, hand.pot, share, *amounts, hand.currency, hand.big_blind])
    return "".join(",".join(map(str, row)) + "\r\n" for row in rows)


def _as_text(cell: str) -> str:
    """A CSV cell that a spreadsheet takes for text, and for neither a formula nor a number.

    Many split at a semicolon or a tab as well, which the `csv` module would leave unquoted.

    >>> print(_as_text("=SUM(A1)"), _as_text("007"), _as_text("Ann"), _as_text("Ann;=A1"))
    '=SUM(A1) '007 Ann "Ann;=A1"
    """
    text = cell if not cell or cell[0].isalpha() else f"'{cell}"
    return '"' + text.replace('"', '""') + '"' if re.search(r'[,;"\t\r\n]', text) else text
