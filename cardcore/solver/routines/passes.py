"""A pass goes from board to board. On each it takes all of that street's betting at once."""

from collections.abc import Sequence

from cardcore.compute.routines import Shorts
from cardcore.compute.workspace.floats import Quad, Quads, transposed
from cardcore.solver.routines.arranging import arrange
from cardcore.solver.routines.decisions import join, split
from cardcore.solver.routines.ends import value_ends
from cardcore.solver.routines.records import ONE, ZERO, Block, Board, Hands, Pass

ARRANGE, ENTER, DESCEND, DEAL, ASCEND = 1, 2, 4, 8, 16
VISIT = ENTER | DESCEND | DEAL | ASCEND


def run(steps: int, this: Pass, board: Board, block: Block) -> None:
    """The caller chooses the steps, so that it can pause between blocks, or share them out."""
    if steps & ARRANGE:
        for following in block.boards:
            arrange(board, following, this.scratch)
    if steps & ENTER:
        _enter(this, board)
    if steps & DESCEND:
        _descend(this, board)
    if steps & DEAL:
        _deal(this, board, block)
    if steps & ASCEND:
        _ascend(this, board)


def _enter(this: Pass, board: Board) -> None:
    """Take over the opponent's reach from the street before."""
    street, theirs = this.streets[board.street], board.hands[1 - this.player]
    earlier = theirs.earlier
    for lines in street.lines:
        handed = street.handed.after(lines.start)
        rows = [lines.reach[k] for k in range(4)]
        for at in range(theirs.quads):
            reach = transposed([handed[earlier[4 * at + k]] for k in range(4)])
            for k in range(4):
                rows[k][at] = reach[k]


def _descend(this: Pass, board: Board) -> None:
    """Split the reach, value the ends, and hand on what reaches the next street."""
    street = this.streets[board.street]
    mine, theirs = board.hands[this.player], board.hands[1 - this.player]
    for row in street.cleared:
        _clear(row, mine.quads)
    for decision in street.theirs:
        split(decision, theirs, this)
    for ends in street.ends:
        value_ends(ends, mine, theirs, this.scratch)
    if len(board.blocks):
        following = this.streets[board.street + 1]
        for lines in following.lines:
            handed = following.handed.after(lines.start)
            for at in range(theirs.quads):
                reach = transposed([lines.earlier_reach[k][at] for k in range(4)])
                for k in range(4):
                    handed[4 * at + k] = reach[k]
            handed[4 * theirs.quads] = ZERO


def _deal(this: Pass, board: Board, block: Block) -> None:
    if not len(block.boards):
        return
    street = this.streets[board.street + 1]
    _clear(block.sums, street.handed_size)
    for following in block.boards:
        _enter(this, following)
        _descend(this, following)
        for inner in following.blocks:
            _deal(this, following, inner)
        _ascend(this, following)
        mine, chance = following.hands[this.player], following.chance[0]
        for lines in street.lines:
            _collect(lines.values, mine.quads, mine.earlier, chance, block.sums.after(lines.start))


def _ascend(this: Pass, board: Board) -> None:
    """Take in the next street's values, and work back through the player's own decisions."""
    street, mine = this.streets[board.street], board.hands[this.player]
    for block in board.blocks:
        for lines in this.streets[board.street + 1].lines:
            sums = block.sums.after(lines.start)
            for at in range(mine.quads):
                values = transposed([sums[4 * at + k] for k in range(4)])
                for k in range(4):
                    lines.earlier_values[k][at] += values[k]
    if board.exchange_count:
        for rows in street.values:
            _even_out(rows, mine, this)
    for decision in street.mine:
        join(decision, mine, this)


def _even_out(rows: Sequence[Quads], hands: Hands, this: Pass) -> None:
    """One card stood for all that are like it, so hands that are alike get their mean value."""
    sums, counts, alike = this.scratch.below, this.scratch.through, hands.alike
    _clear(sums, 4 * hands.quads)
    _clear(counts, 4 * hands.quads)
    _collect(rows, hands.quads, alike, ONE, sums)
    for at in range(4 * hands.quads):
        counts[alike[at]] += ONE
    for at in range(hands.quads):
        means = transposed([sums[alike[4 * at + k]] / counts[alike[4 * at + k]] for k in range(4)])
        for k in range(4):
            rows[k][at] = means[k]


def _collect(four: Sequence[Quads], quads: int, places: Shorts, factor: Quad, sums: Quads) -> None:
    """Add four rows to the sums, one to a lane, with each hand at its place."""
    rows = [four[k] for k in range(4)]
    for at in range(quads):
        values = transposed([rows[k][at] for k in range(4)])
        for k in range(4):
            place = places[4 * at + k]
            sums[place] += values[k] * factor


def _clear(row: Quads, quads: int) -> None:
    for at in range(quads):
        row[at] = ZERO
