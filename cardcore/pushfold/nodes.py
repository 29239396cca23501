"""The tree while it is being solved, and what each branch of it is worth to a seat."""

from math import fsum
from operator import add, mul, sub, truediv

from cardcore.poker.cards import RANKS
from cardcore.pushfold.hands import ANY_TWO, COMBOS, HANDS, SIZES, ByHand, dot
from cardcore.pushfold.matchups import Matchup
from cardcore.pushfold.ranges import OTHER_COMBOS, Range
from cardcore.pushfold.showdown import Line, Opponent, Showdown


class Node:
    """A turn, with its strategy so far. It is *late* if two seats have chosen to go all in."""

    def __init__(
        self, seat: int, push: "Node | End", fold: "Node | End | None", is_late: bool
    ) -> None:
        self.seat, self.push, self.fold, self.is_late = seat, push, fold, is_late
        self.strategy: ByHand = []
        self.gains: ByHand = [0.0] * len(HANDS)
        # The rest is as of the last full pass.
        self.line: Line
        self.matchup: Matchup
        self.reach = self.chance = 0.0
        self.later_calls: dict[int, ByHand] = {}
        """What calls from here on add to the values of each seat that is all in."""
        self.if_folded: dict[int, list[float]] = {}

    def play(self, strategy: ByHand) -> None:
        if strategy != self.strategy:
            self.strategy, self.pushing = strategy, Range(strategy)

    def chance_among(self, hands: ByHand) -> float:
        """That of going all in, where each hand is that likely by the combo."""
        weights = list(map(mul, hands, SIZES))
        return dot(weights, self.strategy) / fsum(weights)

    @property
    def without_calls(self) -> "End":
        """Where the hand ends if every seat from here on folds, where it can."""
        after = self.fold or self.push
        return after if isinstance(after, End) else after.without_calls

    def note_later_calls(self) -> None:
        for seat, uncalled in self.without_calls.showdown.by_hand.items():
            if seat < self.seat:
                self.later_calls[seat] = list(map(sub, late_values(self, seat), uncalled))


class End:
    def __init__(self, showdown: Showdown) -> None:
        self.showdown = showdown
        self.nodes: dict[int, Node] = {}
        """Where each seat went all in."""
        self.line: Line
        self.reach = 0.0

    def value_hands(self, seat: int) -> ByHand:
        opponents = {
            other: Opponent(node.pushing.strategy, node.matchup)
            for other, node in self.nodes.items()
            if other != seat
        }
        return self.showdown.value_hands(seat, self.line, opponents)


def follow(node: Node | End, line: Line, reach: float) -> None:
    """Gives everything from here on its line and its reach, by the strategies as they stand."""
    node.line, node.reach = line, reach
    if isinstance(node, Node):
        node.chance = node.chance_among(line.hands)
        follow(node.push, line.then(node.seat, node.pushing), reach * node.chance)
        if node.fold:
            folding = [1 - often for often in node.strategy]
            after = line.then(node.seat, Range(folding if any(folding) else ANY_TWO))
            follow(node.fold, after, reach * (1 - node.chance))


def all_in_values(node: Node | End, seat: int) -> ByHand:
    """The value of each hand of a seat that has gone all in."""
    if isinstance(node, End):
        return node.value_hands(seat)
    if node.is_late:
        uncalled, more = node.without_calls.value_hands(seat), node.later_calls.get(seat)
        return list(map(add, uncalled, more)) if more else uncalled
    called = all_in_values(node.push, seat)
    return _either(node, seat, called, all_in_values(node.fold, seat)) if node.fold else called


def late_values(node: Node | End, seat: int) -> ByHand:
    """The same through every later call, from the showdowns as they were last worked out."""
    if isinstance(node, End):
        return node.showdown.by_hand[seat]
    called = late_values(node.push, seat)
    return _either(node, seat, called, late_values(node.fold, seat)) if node.fold else called


def _either(node: Node, seat: int, called: ByHand, folded: ByHand) -> ByHand:
    """The seat's own hand is allowed for exactly, and the other seats' cards by one factor."""
    if node.pushing.is_empty:
        return folded
    chance = node.chance_among(list(map(truediv, node.line.hands, node.line.ranges[seat].live)))
    per_combo = chance * COMBOS / (node.pushing.combos * OTHER_COMBOS)
    rows = zip(folded, called, node.pushing.live, strict=True)
    return [fold + (call - fold) * live * per_combo for fold, call, live in rows]


def folded_values(node: Node | End, seat: int) -> list[float]:
    """The value of a seat that has folded a card of each rank, and last with any cards."""
    if isinstance(node, End):
        return [node.showdown.values[seat]] * (len(RANKS) + 1)
    if seat in node.if_folded:
        return node.if_folded[seat]
    values = called = folded_values(node.push, seat)
    if node.fold and (folded := folded_values(node.fold, seat)) != called:
        chance = node.chance if node.is_late else node.chance_among(node.line.hands)
        chances = [chance * each * 52 / 50 for each in node.pushing.deck] + [chance]
        rows = zip(folded, called, chances, strict=True)
        values = [fold + (call - fold) * chance for fold, call, chance in rows]
    if node.is_late:
        node.if_folded[seat] = values
    return values
