"""Regret matching: each action is taken in proportion to its regret.

A decision's regrets lie hand by hand, with its actions side by side, and so does its average.
Decisions of few actions are written out for their number. Locked ones, and the rest, take a loop.
"""

from cardcore.compute.workspace.floats import (
    Constant,
    Positives,
    Quad,
    Quads,
    four_of,
    larger,
    total,
    transposed,
)
from cardcore.solver.routines.arranging import pair_at
from cardcore.solver.routines.records import (
    BEST,
    CARDS,
    LEARN,
    ONE,
    ZERO,
    Decision,
    Hands,
    Pass,
)

LEAST_REACH = four_of(1e-15)
"""Much less would lead to denormal floats, which are slow."""
LEAST_WEIGHT = four_of(1e-6)
"""In the average, so that a hand has a sound strategy even where it never gets."""
FORBIDDEN = four_of(1e6)
PAIRS = CARDS * CARDS


def split(decision: Decision, hands: Hands, this: Pass) -> None:
    """Share out the opponent's reach among his actions, and add his strategy to its average."""
    actions, start = len(decision.rows), decision.first_row * hands.quads
    average = hands.average.after(start)
    weights = hands.regrets.after(start) if this.mode == LEARN else average
    if actions > 4 or _is_locked(decision, hands):
        _split_any(decision, hands, weights, average, this)
    elif actions == 2:
        _split(2, decision, hands.quads, weights, average, this)
    elif actions == 3:
        _split(3, decision, hands.quads, weights, average, this)
    else:
        _split(4, decision, hands.quads, weights, average, this)


def join(decision: Decision, hands: Hands, this: Pass) -> None:
    """Add the decision's value to that of the action before it, and update its regrets."""
    actions, start = len(decision.rows), decision.first_row * hands.quads
    weights = hands.regrets.after(start) if this.mode == LEARN else hands.average.after(start)
    if actions > 1 and _is_locked(decision, hands):
        _join_any(decision, hands, weights, this)
    elif actions == 1 or this.mode == BEST:
        _join_best(decision, hands.quads)
    elif actions == 2:
        _join(2, decision, hands.quads, weights, this)
    elif actions == 3:
        _join(3, decision, hands.quads, weights, this)
    elif actions == 4:
        _join(4, decision, hands.quads, weights, this)
    else:
        _join_any(decision, hands, weights, this)


def _split(
    actions: Constant,
    decision: Decision,
    quads: int,
    stored: Positives,
    average: Positives,
    this: Pass,
) -> None:
    before, kept, added, mode = decision.row, this.rates[1], this.rates[2], this.mode
    rows = [decision.rows[k] for k in range(actions)]
    for at in range(quads):
        weights = [stored[actions * at + k] for k in range(actions)]
        each, reach = ONE / total(weights), before[at]
        share = larger(reach, LEAST_REACH) * each
        for k in range(actions):
            rows[k][at] = weights[k] * share
        if mode == LEARN:
            share = larger(reach, LEAST_WEIGHT) * added * each
            for k in range(actions):
                average[actions * at + k] = average[actions * at + k] * kept + weights[k] * share


def _join(actions: Constant, decision: Decision, quads: int, stored: Positives, this: Pass) -> None:
    before, kept, lean, mode = decision.row, this.rates[0], this.rates[3], this.mode
    rows = [decision.rows[k] for k in range(actions)]
    for at in range(quads):
        weights = [stored[actions * at + k] for k in range(actions)]
        values = [rows[k][at] for k in range(actions)]
        value = total([weights[k] * values[k] for k in range(actions)]) / total(weights)
        if mode == LEARN:
            regrets = [weights[k] * kept + (values[k] - value) for k in range(actions)]
            for k in range(actions):
                stored[actions * at + k] = regrets[k]
            # Earlier decisions learn sooner from a value that leans to what was just learnt.
            weights = [larger(regrets[k], ZERO) * lean + weights[k] for k in range(actions)]
            value = total([weights[k] * values[k] for k in range(actions)]) / total(weights)
        before[at] += value


def _join_best(decision: Decision, quads: int) -> None:
    before, rows = decision.row, decision.rows
    first, second, actions = rows[0], rows[len(rows) - 1], len(rows)
    for at in range(quads):
        best = larger(first[at], second[at])
        for k in range(1, actions - 1):
            best = larger(best, rows[k][at])
        before[at] += best


def _is_locked(decision: Decision, hands: Hands) -> int:
    found = 0
    for lock in hands.locks:
        found += 1 if lock.first_row == decision.first_row else 0
    return found


def _shares(decision: Decision, hands: Hands, at: int, this: Pass) -> Quads:
    """For four hands, three quads an action: the fixed share, the free one, and whether allowed."""
    into = this.scratch.shown
    for lock in hands.locks:
        if lock.first_row == decision.first_row:
            for action in range(len(decision.rows)):
                table = lock.shares.after(action * PAIRS)
                parts = transposed([table[pair_at(hands.cards, 4 * at + k)] for k in range(4)])
                for k in range(3):
                    into[3 * action + k] = parts[k]
            return into
    return this.scratch.unlocked


def _allowed_total(weights: Positives, shares: Quads, actions: int) -> Quad:
    found = ZERO
    for k in range(actions):
        found += weights[k] * shares[3 * k + 2]
    return found


def _split_any(
    decision: Decision, hands: Hands, stored: Positives, average: Positives, this: Pass
) -> None:
    """The average is that of the free share alone, so rounding never loosens a lock."""
    rows, actions, kept, added = decision.rows, len(decision.rows), this.rates[1], this.rates[2]
    for at in range(hands.quads):
        shares, weights = _shares(decision, hands, at, this), stored.after(actions * at)
        each, sums = ONE / _allowed_total(weights, shares, actions), average.after(actions * at)
        reach = larger(decision.row[at], LEAST_REACH)
        counted = larger(reach, LEAST_WEIGHT) * added
        for k in range(actions):
            free = weights[k] * shares[3 * k + 2] * each
            rows[k][at] = reach * (shares[3 * k] + shares[3 * k + 1] * free)
            if this.mode == LEARN:
                sums[k] = sums[k] * kept + counted * free


def _join_any(decision: Decision, hands: Hands, stored: Positives, this: Pass) -> None:
    rows, actions, kept = decision.rows, len(decision.rows), this.rates[0]
    for at in range(hands.quads):
        shares, weights = _shares(decision, hands, at, this), stored.after(actions * at)
        fixed, free, mean, best = ZERO, ZERO, ZERO, ZERO - FORBIDDEN
        for k in range(actions):
            value, allowed = rows[k][at], shares[3 * k + 2]
            fixed, free = fixed + shares[3 * k] * value, larger(free, shares[3 * k + 1])
            mean += weights[k] * allowed * value
            best = larger(best, value - (ONE - allowed) * FORBIDDEN)
        mean /= _allowed_total(weights, shares, actions)
        decision.row[at] += fixed + free * (best if this.mode == BEST else mean)
        for k in range(actions if this.mode == LEARN else 0):
            weights[k] = weights[k] * kept + (rows[k][at] - mean)
