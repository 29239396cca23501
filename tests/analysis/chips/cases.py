"""Reference figures, and prize values the obvious way."""

import json
from fractions import Fraction
from itertools import permutations
from pathlib import Path

CASES, LARGE_FIELDS = (
    json.loads((Path(__file__).parents[2] / "cases" / name).read_text(encoding="utf-8"))
    for name in ("chips.json", "large_fields.json")
)


def plain_prizes(stacks, payouts):
    """Every finishing order, with its chance."""
    values = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, player in enumerate(order):
            chance *= Fraction(stacks[player]) / sum(stacks[later] for later in order[place:])
        for player, payout in zip(order, payouts, strict=False):
            values[player] += chance * payout
    return values
