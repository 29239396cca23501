"""The hero's result over many hands: one total for each currency."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from cardcore.history.listing import ListedHand
from cardcore.history.winnings import Winnings
from cardcore.history.wording import gain
from cardcore.support.wording import counted


class Total(NamedTuple):
    currency: str
    unit: str
    hands: int
    """How many hands have a result: they have a hero, and are played to the end."""
    net: Decimal
    expected: Decimal
    """The result with each all-in between known hands paid at its equity."""
    unseen_all_ins: int
    """How many all-ins count at their real result, as a hand in each was never shown."""
    has_bounties: bool
    """Whether any hand was played for bounties, which no figure includes."""

    @property
    def luck(self) -> Decimal:
        return self.net - self.expected

    @property
    def title(self) -> str:
        return self.currency[:1].upper() + self.currency[1:]

    @property
    def notes(self) -> list[str]:
        """What the figures leave out."""
        notes = ["Bounties are left out."] if self.has_bounties else []
        if self.unseen_all_ins:
            all_ins = counted(self.unseen_all_ins, "all-in")
            notes.append(f"The luck leaves out {all_ins} in which a hand was not shown.")
        return notes

    def __str__(self) -> str:
        net, expected, luck = (gain(a, self.unit) for a in (self.net, self.expected, self.luck))
        figures = f"result {net}, expected {expected}, all-in luck {luck}."
        return " ".join([f"{self.title}, {counted(self.hands, 'hand')}: {figures}", *self.notes])


def totals_of(hands: Sequence[ListedHand], winnings: Sequence[Winnings]) -> list[Total]:
    """A total for each currency, the one with most hands first."""
    places: dict[str, list[int]] = {}
    for at, hand in enumerate(hands):
        places.setdefault(hand.currency, []).append(at)
    totals = []
    for group in sorted(places.values(), key=len, reverse=True):
        last, won = hands[group[-1]], winnings[group[-1]]
        played = [hands[at] for at in group if hands[at].net]
        totals.append(
            Total(
                last.currency,
                last.unit,
                len(played),
                won.total,
                won.expected_total,
                sum(hand.is_unseen_all_in for hand in played),
                any(hand.has_bounties for hand in played),
            )
        )
    return totals
