"""One decision, small enough for a link. It is shown as it was published, without solving.

docs/solver.md gives the format. Links hold it, so version 1 never changes.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation.grid import cell_members
from cardcore.poker.games import Game
from cardcore.publish.envelope import DIGITS
from cardcore.solver.decision import GroupMix, SolvedDecision

_STEPS = 50
_NUMBER = r"[0-9]{1,16}(?:\.[0-9]{1,8})?"
_STEP = rf"(?:[xcfa]|[br]{_NUMBER}|[2-9TJQKA][shdc])"
_FORM = (
    rf"1 ((?:[2-9TJQKA][shdc]){{3,5}}) ([01]) ({_NUMBER}) ([0-9]{{1,9}}) ((?:{_STEP},)*)"
    rf" ((?:{_STEP},){{1,13}}) ((?:[0-9]{{1,4}},)+) ([0-9A-Za-o]+)"
)
_LETTERS = {"check": "x", "call": "c", "fold": "f", "all in": "a", "bet ": "b", "raise to ": "r"}


class PublishedDecision(NamedTuple):
    board: str
    player: int
    pot: float
    exploitability: float
    line: tuple[str, ...]
    actions: tuple[str, ...]
    frequencies: tuple[float, ...]
    cells: tuple[GroupMix, ...]


def publish(decision: SolvedDecision, exploitability: float, game: Game) -> str:
    mixes, digits = {mix.name: mix for mix in decision.cells}, []
    for cell, combos in cell_members(game).items():
        mix = mixes.get(cell.name)
        # What is under a thousandth of the cell would not be seen, and any more shows.
        weight = max(0, ceil(_STEPS * (mix.combos / len(combos) - 0.001))) if mix else 0
        digits += [weight, *_in_steps(mix.frequencies, _STEPS)[:-1]] if mix and weight else [0]
    names, shares = zip(*((each.name, each.frequency) for each in decision.actions), strict=True)
    fields = (
        *(1, decision.board, decision.player, f"{decision.pot:.8f}".rstrip("0").rstrip(".")),
        *(ceil(100_000 * exploitability), _shortened(decision.line), _shortened(names)),
        "".join(f"{share}," for share in _in_steps(shares, 1000)),
        "".join(DIGITS[digit] for digit in digits),
    )
    return " ".join(map(str, fields))


def read_published(text: str, game: Game) -> PublishedDecision:
    damaged = InputError("The strategy in this link is damaged, or from a newer version")
    if not (found := re.fullmatch(_FORM, text)):
        raise damaged
    board, player, pot, exploitability, line, actions, shares, cells = found.groups()
    names, digits = _lengthened(actions), list(map(DIGITS.index, reversed(cells)))
    frequencies, mixes = tuple(int(share) / 1000 for share in shares.split(",")[:-1]), []
    for cell, combos in cell_members(game).items():
        if len(digits) < (len(names) if digits and digits[-1] else 1):
            raise damaged
        if weight := digits.pop():
            steps = [digits.pop() for _ in names[1:]]
            mix = tuple(step / _STEPS for step in (*steps, _STEPS - sum(steps)))
            mixes.append(GroupMix(cell.name, weight / _STEPS * len(combos), mix))
    if digits or len(frequencies) != len(names) or any(mix.frequencies[-1] < 0 for mix in mixes):
        raise damaged
    figures = int(player), float(pot), int(exploitability) / 100_000
    return PublishedDecision(board, *figures, _lengthened(line), names, frequencies, tuple(mixes))


def _in_steps(shares: Sequence[float], steps: int) -> list[int]:
    """Rounded so that they keep their sum.

    >>> _in_steps([1 / 3, 1 / 3, 1 / 3], 50)
    [17, 16, 17]
    """
    ends = [round(steps * end) for end in accumulate(shares, initial=0)]
    return [end - start for start, end in pairwise(ends)]


def _shortened(steps: Sequence[str]) -> str:
    words = "|".join(_LETTERS)
    return "".join(re.sub(words, lambda word: _LETTERS[word[0]], step) + "," for step in steps)


def _lengthened(text: str) -> tuple[str, ...]:
    words = {letter: word for word, letter in _LETTERS.items()}
    return tuple(words.get(step[0], step[0]) + step[1:] for step in text.split(",")[:-1])
