"""Where the solver starts, from the calculator's chips: the street before its first bet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardcore.analysis.chips.reading import Chips, read_bet, read_stakes, typed_text
from cardcore.errors import InputError
from cardcore.poker.table import positions

USUAL_POT, USUAL_DEPTH = "100", 4
"""For a spot with no chips. The depth is in pots."""


class Start(NamedTuple):
    pot: Fraction
    stacks: Sequence[Fraction | None]
    """What each player has behind, where that is known."""
    unit: str
    played: tuple[str, ...]
    done: int
    """How many steps of `played` lead to the moment that the calculator shows."""
    notes: tuple[str, ...] = ()

    @property
    def stack(self) -> Fraction:
        known = [stack for stack in self.stacks if stack is not None]
        return min(known, default=USUAL_DEPTH * self.pot)

    def dealing(self, cards: Iterator[str]) -> "Start":
        """With these in place of the first cards that were played, as a reader may change them."""
        played = (next(cards, step) if len(step) == 2 else step for step in self.played)
        return self._replace(played=tuple(played))


def first_to_act(labels: Sequence[Sequence[str]]) -> int:
    """The seat that is out of position, where a name or a preset says so. By default the first.

    >>> first_to_act([["You", "BTN open"], ["bb", "22+"]]), first_to_act([["You"], ["Ann"]])
    (1, 0)
    """
    order = positions(9, 2)
    places = []
    for texts in labels:
        words = [word for text in texts for word in text.upper().split()[:1]]
        places.append(next((order.index(word) for word in words if word in order), 1.5))
    return int(places[1] < places[0])


def start_of(pot: str, bet: str, chips: Chips, hero: int, first: int) -> Start:
    """With the shortest line that leaves the hero facing the bet, if there is one."""
    has_antes = any(map(str.strip, map(str, chips.get("antes", ()))))
    stakes = read_stakes(2, pot.strip() or ("0" if has_antes else USUAL_POT), chips)
    table = stakes.table
    totals = [table.bets[1 - hero], table.bets[hero]]
    if bet.strip():
        stakes, faced = read_bet(stakes, bet, 1 - hero)
        totals.append(faced)
    elif any(totals):
        raise InputError("Chips are already bet on this street: give the bet to match", "bet")
    bets = sorted(set(filter(None, totals)))
    # The hero's opponent makes the last bet, so their number says who made the first.
    opener = hero if len(bets) % 2 == 0 else 1 - hero
    played = ["check"] * bool(bets and opener != first) + [
        f"{'raise to' if at else 'bet'} {typed_text(total, stakes.unit)}"
        for at, total in enumerate(bets)
    ]
    stacks = [table.all_in(seat) for seat in table.seats]
    start = Start(table.pot - sum(table.bets), stacks, stakes.unit, (*played,), len(played))
    if stacks == [None, None] and bets and bets[-1] > start.stack:
        start = start._replace(stacks=[bets[-1]])
    return start._replace(notes=stakes.notes)
