"""Default sizes that fit the device, and the sizes to drop from a tree that does not."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.solver.costs import MEGABYTE, Cost
from cardcore.solver.sizes import STREETS, Size, Sizes, read_sizes
from cardcore.support.wording import listed

_ONE_BET = "66%; flop: 50%; lead: none"
_DEFAULTS = (
    ("33%, 75%, 150%", "3x, all in; reraise: all in"),
    ("33%, 75%; river: 50%, 100%", "3x; reraise: all in"),
    ("66%; {start}: 33%, 75%; lead: none", "3x; reraise: none"),
    (_ONE_BET, "3x; reraise: none"),
    (_ONE_BET, "none; {start}: 3x; reraise: none"),
    (_ONE_BET, "none; {start} first: 3x; {start} second: all in"),
    (_ONE_BET, "none; {start} first: all in; {start} second: 3x"),
    (_ONE_BET, "none; {start}: all in"),
    (_ONE_BET + "; flop first: none", "none; {start}: all in"),
)
"""Bets and raises, from the richest. Each has a bet on every street, and a raise on the first."""
DEFAULT_MEMORY = 330 * MEGABYTE
"""With Python beside it, that is under 400 MB."""
_DEFAULT_EFFORT = {3: 60_000_000, 4: 3_000_000, 5: 100_000}


class Betting(NamedTuple):
    bets: Sizes
    raises: Sizes


Pricing = Callable[[Betting], Cost | None]
"""Gives None for a tree with too many nodes to count."""


def filled_in(given: Betting, street: int, memory: int, price: Pricing, slowness: int) -> Betting:
    """With the richest defaults that are quick to solve, wherever no size is given."""
    tried = None
    for bets, raises in _DEFAULTS:
        betting = Betting(
            {**read_sizes(bets.format(start=STREETS[street]), "bets"), **given.bets},
            {**read_sizes(raises.format(start=STREETS[street]), "raises"), **given.raises},
        )
        if betting != tried and (cost := price(tried := betting)):
            is_quick = cost.effort * slowness <= _DEFAULT_EFFORT[street]
            if is_quick and cost.memory <= min(memory, DEFAULT_MEMORY):
                break
    return betting


def refusal(betting: Betting, memory: int, price: Pricing) -> InputError:
    """For a tree that needs more memory than there is."""
    cost = price(betting)
    need = f"needs {_bytes_text(cost.memory)}" if cost else "has too many actions"
    limit = f", and the limit is {_bytes_text(memory)}" if cost else ""
    dropped: dict[str, list[str]] = {}
    for field, size, smaller in _ever_smaller(betting):
        dropped.setdefault(field, []).append(str(size))
        if (cost := price(smaller)) and cost.memory <= memory:
            parts = [f"the {field} of {listed(sizes)}" for field, sizes in dropped.items()]
            advice = f"Drop {', and '.join(parts)}: it then needs {_bytes_text(cost.memory)}"
            break
    else:
        advice = "Even one bet size is too much: narrow the ranges, or start on a later street"
    return InputError(f"This tree {need}{limit}. {advice}", "bets", "raises")


def _ever_smaller(betting: Betting) -> Iterator[tuple[str, Size, Betting]]:
    """Small sizes go first, since they leave the most chips to play for. One bet stays."""
    while True:
        bets, raises = (max(sizes.values(), key=len) for sizes in betting)
        if len(bets) <= 1 and not raises:
            return
        field, longest = ("bets", bets) if len(bets) > max(len(raises), 1) else ("raises", raises)
        size = min(longest, key=lambda size: (size.kind == "all in", size.number))
        sizes: Sizes = getattr(betting, field)
        left = {turn: tuple(each for each in sizes[turn] if each != size) for turn in sizes}
        betting = betting._replace(**{field: left})
        yield field, size, betting


def _bytes_text(size: int) -> str:
    megabytes = -(-size // MEGABYTE)
    return f"{megabytes:,} MB" if megabytes < 10_000 else f"{megabytes // 1000:,} GB"
