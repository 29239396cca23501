"""What the routines find in memory. `cardcore.solver.programs` and `boards` put it there."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.compute.routines import Bytes, Longs, Shorts
from cardcore.compute.workspace.floats import Positives, Quads, four_of
from cardcore.engine.routines.scores import Rules

ZERO, ONE = four_of(0), four_of(1)

NO_CARD = 52
"""It and the next are held by the hands that fill up a row's last quad."""
CARDS = NO_CARD + 2
MOST_LEVELS = 140
"""Of strength, on one board: 91 pairs of ranks, and at most 45 flushes."""

LEARN, AVERAGE, BEST = range(3)
"""A pass improves the strategy, values the average strategy, or values the best answer to it."""


class Lock(NamedTuple):
    first_row: int
    """That of its decision."""
    shares: Quads
    """For each action, and each pair of cards: the share that is fixed, the share that is free if
    this action may have it, and whether it may."""


class Hands(NamedTuple):
    """One player's on one board. On a river they go from the weakest to the strongest."""

    size: int
    quads: int
    cards: Bytes
    """Two for each."""
    earlier: Shorts
    """Each one's place on the board before."""
    twins: Shorts
    """The place of the same cards among the opponent's hands, or else the one after their last."""
    alike: Shorts
    """The first hand that an exchange of suits makes of each."""
    level_ends: Shorts
    """How many levels of strength there are, and then where each ends."""
    regrets: Positives
    average: Positives
    locks: Sequence[Lock]


class Block(NamedTuple):
    """Some of the next cards. Blocks are added up in order, whichever core works on each."""

    boards: Sequence["Board"]
    sums: Quads


class Board(NamedTuple):
    street: int
    """Counted from the one where the solver starts."""
    cards: int
    """A suited set."""
    hands: Sequence[Hands]
    chance: Quads
    """Of its last card, with all those that it stands for."""
    exchanges: Bytes
    """Four bytes for each exchange of suits that changes nothing here."""
    exchange_count: int
    blocks: Sequence[Block]


class Decision(NamedTuple):
    first_row: int
    """Among the regrets of its player on a board, and in the average."""
    row: Quads
    """The opponent's reach before it; or the value of the player's own last action."""
    rows: Sequence[Quads]
    """The same for each of its actions."""


class Ends(NamedTuple):
    """Four of the player's actions, each with the ends of the hand that follow at once."""

    values: Sequence[Quads]
    faced: Sequence[Quads]
    """The reach against which the action's chips are paid."""
    folded: Sequence[Quads]
    shown: Sequence[Quads]
    chips: Quads
    """Each halved: a quad for each cost, one for what each fold wins, and one of the pots."""


class Lines(NamedTuple):
    """Four ways in which a street is reached. Between streets they lie one to a lane."""

    start: int
    """In `Street.handed` and in `Block.sums`."""
    earlier_reach: Sequence[Quads]
    earlier_values: Sequence[Quads]
    reach: Sequence[Quads]
    values: Sequence[Quads]


class Street(NamedTuple):
    """All the betting on one street, by whatever line it is reached, as one player sees it."""

    lines: Sequence[Lines]
    handed: Quads
    """The reach from the street before."""
    handed_size: int
    values: Sequence[Sequence[Quads]]
    """Every row of values, in fours."""
    cleared: Sequence[Quads]
    """Those that start from nothing."""
    theirs: Sequence[Decision]
    """Each comes before those that follow it."""
    ends: Sequence[Ends]
    mine: Sequence[Decision]
    """Each comes after those that follow it, but otherwise in the order of their memory."""


class Scratch(NamedTuple):
    by_card: Quads
    shown: Quads
    twins: Quads
    below: Quads
    through: Quads
    rules: Rules
    seen: Longs
    """A bit for each score."""
    seen_before: Shorts
    by_ranks: Shorts
    scores: Shorts
    places: Shorts
    unlocked: Quads
    """The shares of a decision that is free."""


class Pass(NamedTuple):
    player: int
    mode: int
    streets: Sequence[Street]
    rates: Quads
    """What is kept of the regrets, what is kept of the average, what is added to that, and how far
    a value leans to the new regrets."""
    scratch: Scratch
