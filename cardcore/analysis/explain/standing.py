"""Who would take the pot if the hand ended now."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardcore.poker.cards import Card
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo
from cardcore.poker.ranking import RankedHand, RankedLow, best_hand, best_low


class Standing(NamedTuple):
    """Each seat's hands, on a board of three cards or more."""

    highs: list[RankedHand]
    lows: list[RankedLow | None]

    @staticmethod
    def of(holes: Sequence[Combo], board: Sequence[Card], game: Game) -> "Standing":
        return Standing(
            [best_hand(hole, board, game) for hole in holes],
            [best_low(hole, board, game) if game.has_low else None for hole in holes],
        )

    @property
    def best_highs(self) -> list[int]:
        best = max(hand.strength for hand in self.highs)
        return [seat for seat, hand in enumerate(self.highs) if hand.strength == best]

    @property
    def best_lows(self) -> list[int]:
        best = min((low.pips for low in self.lows if low), default=None)
        return [seat for seat, low in enumerate(self.lows) if low and low.pips == best]

    def share(self, seat: int) -> Fraction:
        halves = [winners for winners in (self.best_highs, self.best_lows) if winners]
        return sum((Fraction(seat in half, len(half) * len(halves)) for half in halves), Fraction())
