"""Pots that occur in play: two presets that meet, and hands from them that go on with a board."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from cardcore.notation.holdings import read_weights
from cardcore.notation.presets import Preset, presets
from cardcore.poker.cards import Card
from cardcore.poker.classes.rows import (
    FLUSH_DRAWS,
    PAIRS,
    SET,
    STRAIGHT_DRAWS,
    TRIPS,
    TWO_PAIR,
)
from cardcore.poker.classes.table import by_class
from cardcore.poker.games import HOLDEM
from cardcore.poker.ranges import Combo
from cardcore.practice.chance import Chance

PAIR_OR_DRAW = "weak pair+, flush draw, open-ended, gutshot"
"""What continues against a bet, as a narrowing."""
PLAYABLE = (SET, TRIPS, TWO_PAIR, *PAIRS, *FLUSH_DRAWS, *STRAIGHT_DRAWS)

_ORDER_AFTER_THE_FLOP = ("SB", "BB", "UTG", "HJ", "CO", "BTN")


class Pot(NamedTuple):
    raiser: Preset
    caller: Preset

    @property
    def story(self) -> str:
        raiser, caller = self.raiser.position, self.caller.position
        if self.raiser.action == "open":
            return f"{raiser} opened and {caller} called."
        return f"{caller} opened, {raiser} 3-bet and {caller} called."

    @property
    def in_order(self) -> list[Preset]:
        """The one who acts first after the flop, and the other."""
        return sorted(self, key=lambda preset: _ORDER_AFTER_THE_FLOP.index(preset.position))

    def either_way(self, chance: Chance) -> tuple[Preset, Preset]:
        """The player's side and the opponent's."""
        return chance.one([(self.raiser, self.caller), (self.caller, self.raiser)])


def draw_pot(chance: Chance, is_three_bet: bool = False) -> Pot:
    """At six seats. A wider calling range comes more often, as it does in play."""
    call, bet = ("call 3-bet", "3-bet") if is_three_bet else ("call", "open")
    callers = [preset for preset in presets() if preset.action == call]
    caller = chance.weighted(callers, (len(combos_in(each)) for each in callers))
    play = (caller.against, bet, caller.position if is_three_bet else None)
    # The opens for six seats are listed before those for nine.
    raiser = next(p for p in presets() if (p.position, p.action, p.against) == play)
    return Pot(raiser, caller)


def draw_hand(
    chance: Chance,
    preset: Preset,
    board: tuple[Card, ...],
    classes: Collection[str] = (),
    taken: Sequence[Card] = (),
) -> Combo | None:
    """One of the preset's hands. Of any classes named, each that it has is equally likely."""
    gone = {*board, *taken}
    hands = [combo for combo in combos_in(preset) if gone.isdisjoint(combo)]
    if not classes:
        return chance.one(hands)
    found = by_class(hands, board, HOLDEM).items()
    groups = [[c for kind, alike in found if term in kind.terms for c in alike] for term in classes]
    return chance.one(chance.one(groups)) if (groups := [each for each in groups if each]) else None


@cache
def combos_in(preset: Preset) -> list[Combo]:
    return sorted(read_weights(preset.text, HOLDEM).value)
