"""What folds and showdowns are worth to each hand, in one sweep from the weakest to the strongest.

An action's chips are paid when it is taken, so a player's own fold is worth nothing. All else is
linear in the opponent's reach, so an action's cost, the fold that it gets and its showdown share
a sweep. Four actions go through it side by side, one to a lane.
"""

from cardcore.compute.workspace.floats import transposed
from cardcore.solver.routines.records import CARDS, NO_CARD, ZERO, Ends, Hands, Scratch


def value_ends(ends: Ends, mine: Hands, theirs: Hands, scratch: Scratch) -> None:
    """A hand is valued before its own level is added and again after, so a tie counts half."""
    _take_reach(ends, theirs, scratch)
    _sweep(mine, theirs, scratch)
    below, through, twin_values, twins = scratch.below, scratch.through, scratch.twins, mine.twins
    rows = [ends.values[k] for k in range(4)]
    for at in range(mine.quads):
        # The opponent's hand of the same two cards was taken away once for each of them.
        values = transposed(
            [
                below[4 * at + k] + through[4 * at + k] + twin_values[twins[4 * at + k]]
                for k in range(4)
            ]
        )
        for k in range(4):
            rows[k][at] = values[k]


def _take_reach(ends: Ends, theirs: Hands, scratch: Scratch) -> None:
    """Start the totals from what each hand wins or pays, however strong it is."""
    by_card, shown, twins, cards = scratch.by_card, scratch.shown, scratch.twins, theirs.cards
    for card in range(CARDS):
        by_card[card] = ZERO
    faced = [ends.faced[k] for k in range(4)]
    folded = [ends.folded[k] for k in range(4)]
    called = [ends.shown[k] for k in range(4)]
    chips, everything = ends.chips, ZERO
    for at in range(theirs.quads):
        sure = transposed(
            [folded[k][at] * chips[k + 4] - faced[k][at] * chips[k] for k in range(4)]
        )
        reach = transposed([called[k][at] for k in range(4)])
        half_pots = chips[8]
        for k in range(4):
            at_stake = reach[k] * half_pots
            shown[4 * at + k] = at_stake
            twins[4 * at + k] = at_stake + sure[k] + sure[k]
            high, low = cards[8 * at + 2 * k], cards[8 * at + 2 * k + 1]
            by_card[high] += sure[k]
            by_card[low] += sure[k]
        everything += (sure[0] + sure[1]) + (sure[2] + sure[3])
    twins[4 * theirs.quads] = ZERO
    by_card[NO_CARD] = everything - by_card[NO_CARD]


def _sweep(mine: Hands, theirs: Hands, scratch: Scratch) -> None:
    """Between two levels, the same totals serve the hands of both."""
    by_card, shown, one, other = scratch.by_card, scratch.shown, scratch.below, scratch.through
    my_cards, my_ends = mine.cards, mine.level_ends
    their_cards, their_ends = theirs.cards, theirs.level_ends
    everything, first, middle, added = by_card[NO_CARD], 0, 0, 0
    for level in range(my_ends[0] + 1):
        last = my_ends[level + 1]
        for at in range(first, last):
            one[at] = everything - by_card[my_cards[2 * at]] - by_card[my_cards[2 * at + 1]]
        first, middle, one, other = middle, last, other, one
        last = their_ends[level + 1]
        while added < last:
            high, low, at_stake = their_cards[2 * added], their_cards[2 * added + 1], shown[added]
            everything += at_stake
            by_card[high] += at_stake
            by_card[low] += at_stake
            added += 1
