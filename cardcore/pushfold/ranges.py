"""What an action says about the cards that the other seats and the board may have."""

from functools import cached_property
from itertools import compress
from math import comb

from cardcore.poker.cards import RANKS
from cardcore.pushfold.hands import HANDS, HIGH, LOW, SIZES, ByHand, dot
from cardcore.pushfold.matchups import Matchup

OTHER_COMBOS = comb(50, 2)

_ONLY_ACES = [1.0] + [0.0] * (len(HANDS) - 1)
_PER_CARD = [(hand.high, hand.low, size / 4) for hand, size in zip(HANDS, SIZES, strict=True)]


class Range:
    """The hands that take an action. One that no hand takes is answered as if aces had taken it."""

    def __init__(self, strategy: ByHand) -> None:
        self.is_empty = not any(strategy)
        self.strategy = strategy = _ONLY_ACES if self.is_empty else strategy
        self.combos = combos = dot(strategy, SIZES)
        holding = [0.0] * len(RANKS)
        for often, (high, low, count) in compress(zip(strategy, _PER_CARD, strict=True), strategy):
            holding[high] += often * count
            holding[low] += often * count
        self.deck = [1 - each / combos for each in holding]
        """For each rank, the chance that a given card of it is not in this hand."""
        rows = zip(strategy, HIGH, LOW, strict=True)
        self.live = [combos - holding[high] - holding[low] + often for often, high, low in rows]
        """How many of its combos each other hand leaves."""

    @cached_property
    def matchup(self) -> Matchup:
        return Matchup(self.strategy, self.live)
