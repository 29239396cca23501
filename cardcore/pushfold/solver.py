"""Fictitious play: in each round, every seat moves its ranges towards its best reply.

Only `+ - * /`, `fsum` and whole numbers are used, and the rounds are counted and never timed. So
every machine gives the same ranges.
"""

from collections.abc import Mapping, Sequence
from math import fsum
from operator import mul, truediv
from typing import NamedTuple

from cardcore.poker.cards import RANKS
from cardcore.pushfold.hands import COMBOS, HANDS, HIGH, LOW, SIZES, ByHand, dot
from cardcore.pushfold.payoffs import Payoffs
from cardcore.pushfold.ranges import OTHER_COMBOS, Range
from cardcore.pushfold.showdown import Line, Opponent, Showdown
from cardcore.pushfold.situation import Turn
from cardcore.pushfold.tree import AllIn, Tree
from cardcore.support.work import Work, within

_ANY_TWO = [1.0] * len(HANDS)
_START = [float(hand.low >= 8 or hand.high == hand.low) for hand in HANDS]
"""Pairs, and two cards from the ten up."""
_NEGLIGIBLE = 0.004
_ROUNDED_AWAY = 0.1
"""In the end, a hand that takes its worse action less often than this stops taking it."""


class Play(NamedTuple):
    """What a seat does in one turn."""

    strategy: ByHand
    gains: ByHand
    """What going all in gains over folding."""
    reach: float
    """The chance that this turn comes."""
    regret: float
    """What the best reply here would add to the seat's average."""
    is_forced: bool


class Solution(NamedTuple):
    plays: dict[Turn, Play]
    values: Sequence[float]


class _Node:
    """A turn, with the strategy so far and what follows from it."""

    def __init__(self, seat: int, push: "_Node | _End", fold: "_Node | _End | None") -> None:
        self.seat, self.push, self.fold = seat, push, fold
        self.gains: ByHand = [0.0] * len(HANDS)
        self.strategy: ByHand = []
        self.line: Line
        self.reach = self.chance = 0.0

    def play(self, strategy: ByHand) -> None:
        if strategy != self.strategy:
            self.strategy, self.pushing = strategy, Range(strategy)
            folding = [1 - often for often in strategy]
            self.folding = Range(folding if any(folding) else _ANY_TWO)

    def chance_among(self, hands: ByHand) -> float:
        """That of going all in, where each hand is that likely by the combo."""
        weights = list(map(mul, hands, SIZES))
        return dot(weights, self.strategy) / fsum(weights)


class _End:
    def __init__(self, showdown: Showdown) -> None:
        self.showdown = showdown
        self.line: Line
        self.nodes: dict[int, _Node] = {}
        """Where each seat went all in."""
        self.reach = 0.0


def solve(
    tree: Tree, payoffs: Payoffs, locks: Mapping[Turn, ByHand], rounds: int
) -> Work[Solution]:
    ends = {}
    for all_in in tree.ends:
        ends[all_in] = _End(Showdown(all_in, payoffs))
        yield 0.2 * len(ends) / len(tree.ends)
    return (yield from within(_Game(tree, ends, locks).solve(rounds), 0.2, 0.8))


class _Game:
    def __init__(self, tree: Tree, ends: dict[AllIn, _End], locks: Mapping[Turn, ByHand]) -> None:
        self._ends = list(ends.values())
        self._nodes: dict[Turn, _Node] = {}

        def made(step: Turn | AllIn) -> _Node | _End:
            return self._nodes[step] if isinstance(step, Turn) else ends[step]

        for turn, (push, fold) in reversed(tree.forks.items()):
            node = self._nodes[turn] = _Node(turn.seat, made(push), made(fold) if fold else None)
            node.play(locks.get(turn, _START) if fold else _ANY_TWO)
        for all_in, end in ends.items():
            turns = (Turn(seat, all_in[:at]) for at, seat in enumerate(all_in))
            end.nodes = {turn.seat: self._nodes[turn] for turn in turns if turn in self._nodes}
        self._free = {n for turn, n in self._nodes.items() if n.fold and turn not in locks}
        self._covariances = {node: node.pushing.covariances for node in self._nodes.values()}
        self._is_thorough = True

    def solve(self, rounds: int) -> Work[Solution]:
        yield from self._round(0)
        for number in range(rounds):
            # What changes slowly or seldom matters is worked out only now and then.
            self._is_thorough = number % 6 == 2
            yield from within(self._round(3 / (number + 3)), number / rounds, 1 / rounds)
        for node in self._free:
            node.play(list(map(_rounded, node.strategy, node.gains)))
        # The first leaves each showdown's averages, on which the value of a fold rests.
        for self._is_thorough in (True, False):
            yield from within(self._round(0), 1, 0)
        values = zip(*(end.showdown.values for end in self._ends), strict=True)
        return Solution(
            {turn: self._play(node) for turn, node in reversed(self._nodes.items())},
            [dot((end.reach for end in self._ends), each) for each in values],
        )

    def _round(self, step: float) -> Work[None]:
        self._follow(self._nodes[Turn(0)], Line({}, _ANY_TWO, [1.0] * len(RANKS)), 1.0)
        if self._is_thorough:
            self._covariances = {node: node.pushing.covariances for node in self._covariances}
        for done, node in enumerate(self._nodes.values(), 1):
            pushed = self._all_in(node.push, node.seat)
            if node.fold:
                *ranks, usual = self._folded(node.fold, node.seat)
                rows = zip(pushed, HIGH, LOW, strict=True)
                node.gains = [value + usual - ranks[high] - ranks[low] for value, high, low in rows]
            if step and node in self._free:
                node.play(_towards(node.strategy, node.gains, step))
            if done % 8 == 0:
                yield done / len(self._nodes)
        for end in self._ends:
            if self._is_due(end):
                end.showdown.average()
        yield 1.0

    def _follow(self, node: _Node | _End, line: Line, reach: float) -> None:
        node.line, node.reach = line, reach
        if isinstance(node, _Node):
            node.chance = node.chance_among(line.hands)
            self._follow(node.push, line.then(node.seat, node.pushing), reach * node.chance)
            if node.fold:
                after = line.then(node.seat, node.folding)
                self._follow(node.fold, after, reach * (1 - node.chance))

    def _is_due(self, end: _End) -> bool:
        return self._is_thorough or len(end.nodes) <= 2 or end.reach > 0.02

    def _all_in(self, node: _Node | _End, seat: int) -> ByHand:
        """The value of each hand of a seat that has gone all in."""
        if isinstance(node, _End):
            if self._is_due(node):
                opponents = {
                    other: Opponent(its.pushing.strategy, self._covariances[its])
                    for other, its in node.nodes.items()
                }
                node.showdown.value_hands(seat, node.line, opponents)
            return node.showdown.by_hand[seat]
        called = self._all_in(node.push, seat)
        if not node.fold:
            return called
        folded = self._all_in(node.fold, seat)
        if node.pushing.is_empty:
            return folded
        # The seat's own hand is allowed for exactly, and the other seats' cards by one factor.
        chance = node.chance_among(list(map(truediv, node.line.hands, node.line.ranges[seat].live)))
        per_combo = chance * COMBOS / (node.pushing.combos * OTHER_COMBOS)
        rows = zip(folded, called, node.pushing.live, strict=True)
        return [fold + (call - fold) * live * per_combo for fold, call, live in rows]

    def _folded(self, node: _Node | _End, seat: int) -> list[float]:
        """The value of a seat that has folded a card of each rank, and last with any cards."""
        if isinstance(node, _End):
            return [node.showdown.values[seat]] * (len(RANKS) + 1)
        called = self._folded(node.push, seat)
        if not node.fold:
            return called
        chances = [node.chance * each * 52 / 50 for each in node.pushing.deck] + [node.chance]
        rows = zip(self._folded(node.fold, seat), called, chances, strict=True)
        return [fold + (call - fold) * chance for fold, call, chance in rows]

    def _play(self, node: _Node) -> Play:
        weights = list(map(mul, node.line.hands, SIZES))
        rows = zip(node.gains, node.strategy, strict=True)
        regret = dot(weights, (max(gain, 0) - gain * often for gain, often in rows)) / fsum(weights)
        return Play(node.strategy, node.gains, node.reach, node.reach * regret, not node.fold)


def _towards(strategy: ByHand, gains: ByHand, step: float) -> ByHand:
    """The running average of the best replies, in which later ones weigh more."""
    kept = 1 - step
    return [
        (1 - (1 - often) * kept if often < 1 - _NEGLIGIBLE else 1.0)
        if gain > 0
        else (often * kept if often > _NEGLIGIBLE else 0.0)
        for often, gain in zip(strategy, gains, strict=True)
    ]


def _rounded(often: float, gain: float) -> float:
    best = float(gain > 0)
    return best if abs(often - best) < _ROUNDED_AWAY else round(often * 100) / 100
