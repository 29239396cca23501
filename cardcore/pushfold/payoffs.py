"""What each way for the hand to end is worth to every seat."""

from collections.abc import Sequence
from math import fsum, lcm

from cardcore.analysis.chips.prizes import Prizes
from cardcore.poker.betting import new_hand
from cardcore.poker.pots import Pot
from cardcore.pushfold.situation import Situation

_SPLITS = 60
"""Any pot can be shared by up to six."""
_STEPS = 10**8
"""Prize values are rounded to this part of the prize pool. A large field's come from `exp` and
`cos`, whose last digits differ between platforms."""


class Payoffs:
    """Seats are in order of action. Chips are whole numbers, of which `big_blind` make one."""

    def __init__(self, situation: Situation) -> None:
        stacks, small_blind, ante, big_blind_ante, payouts, others, bounties, *_ = situation
        amounts = (*stacks, small_blind, ante, big_blind_ante, *others)
        self.big_blind = unit = _SPLITS * lcm(*(amount.denominator for amount in amounts))
        self.stacks = [int(stack * unit) for stack in stacks]
        seats = len(stacks)
        # The table has its seats in the order of betting after the flop.
        self._places = [1, 0] if seats == 2 else [(seat + 2) % seats for seat in range(seats)]
        self._table = new_hand(
            [self.stacks[self._places.index(place)] for place in range(seats)],
            int(small_blind * unit),
            unit,
            ante=int(ante * unit),
            big_blind_ante=int(big_blind_ante * unit),
        )
        self.bets = [self._table.staked[place] for place in self._places]
        self.behind = [self._table.left[place] or 0 for place in self._places]

        field = [int(stack * unit) for stack in others]
        self._prizes = Prizes(self.stacks, payouts, field) if payouts else None
        self._step = float(sum(payouts)) / _STEPS
        self._chips = sum(self.stacks) + sum(field)
        self._cash = [float(bounty / (2 if situation.is_progressive else 1)) for bounty in bounties]
        self._bounty_pool = float(sum(bounties) * (seats + len(field)) / seats)
        self._known: dict[tuple[int, ...], list[float]] = {}

    def endings(self, all_in: Sequence[int], orders: Sequence[Sequence[int]]) -> list[list[float]]:
        """Every seat's value, for each order: the strength of each hand that is all in."""
        table = self._table.copy()
        for seat, place in enumerate(self._places):
            table.record(
                *(("raise", place, self.behind[seat]) if seat in all_in else ("fold", place, 0))
            )
        pots = [
            Pot(amount, tuple(map(self._places.index, places)))
            for amount, places in table.collect()
        ]
        left = [table.left[place] or 0 for place in self._places]
        return [self._settle(left, pots, dict(zip(all_in, order, strict=True))) for order in orders]

    def risk_premiums(self) -> list[list[float]]:
        """The equity over half that each seat needs to stake the smaller stack against another."""
        seats, now = range(len(self.stacks)), self._worth(self.stacks, {})
        won = [[self._after_winning(winner, loser) for loser in seats] for winner in seats]

        def premium(seat: int, other: int) -> float:
            best, worst = won[seat][other][seat], won[other][seat][seat]
            is_at_stake = best - worst > 100 * self._step
            return (now[seat] - worst) / (best - worst) - 0.5 if is_at_stake else 0.0

        return [[premium(seat, other) for other in seats] for seat in seats]

    def _after_winning(self, winner: int, loser: int) -> list[float]:
        stacks = self.stacks[:]
        stake = min(stacks[winner], stacks[loser])
        stacks[winner] += stake
        stacks[loser] -= stake
        return self._worth(stacks, {} if stacks[loser] else {loser: [winner]})

    def _settle(
        self, left: list[int], pots: Sequence[Pot[int]], strengths: dict[int, int]
    ) -> list[float]:
        stacks = left[:]
        beaten_by: dict[int, list[int]] = {}
        for amount, seats in pots:
            best = max(strengths[seat] for seat in seats)
            winners = [seat for seat in seats if strengths[seat] == best]
            for seat in winners:
                stacks[seat] += amount // len(winners)
            beaten_by |= dict.fromkeys(seats, winners)
        return self._worth(stacks, {s: by for s, by in beaten_by.items() if not stacks[s]})

    def _worth(self, stacks: list[int], knockouts: dict[int, list[int]]) -> list[float]:
        """A seat's bounty goes to those who won the last pot that it was in."""
        values = self._without_bounties(tuple(stacks))
        if not self._cash:
            return values
        paid = [0.0] * len(stacks)
        for seat, winners in knockouts.items():
            for winner in winners:
                paid[winner] += self._cash[seat] / len(winners)
        to_be_won = self._bounty_pool - fsum(paid) if self._prizes else 0.0
        rows = zip(values, paid, stacks, strict=True)
        return [value + cash + to_be_won * (stack / self._chips) for value, cash, stack in rows]

    def _without_bounties(self, stacks: tuple[int, ...]) -> list[float]:
        if not self._prizes:
            return [(a - b) / self.big_blind for a, b in zip(stacks, self.stacks, strict=True)]
        if stacks not in self._known:
            values = self._prizes.after(stacks)
            self._known[stacks] = [round(value / self._step) * self._step for value in values]
        return self._known[stacks]
