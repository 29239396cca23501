"""The rows of Omaha's class table. `cardcore.omaha.classes` sorts hands into them."""

from collections.abc import Iterator
from typing import Literal

from cardcore.poker.games import Game

FULL_HOUSES = "nut full house", "lesser full house"
FLUSHES = "nut flush", "second nut flush", "lesser flush"
STRAIGHTS = "nut straight", "lesser straight"
SETS = "top set", "middle set", "bottom set"
TWO_PAIRS = "top two pair", "lesser two pair"
PAIRS = "overpair", "top pair", "weak pair"
FLUSH_DRAWS = "nut flush draw", "second nut flush draw", "lesser flush draw"
LEAST_OUTS = {"huge wrap": 17, "big wrap": 13, "small wrap": 9, "open-ended": 5, "gutshot": 1}
WRAPS = tuple(LEAST_OUTS)[:3]
LOWS = "nut low", "second nut low", "lesser low"
LOW_DRAWS = "nut low draw", "lesser low draw"
BACKDOOR, BLOCKER = "backdoor flush draw", "nut flush blocker"

MADE = (
    *("straight flush", "quads", *FULL_HOUSES, *FLUSHES, *STRAIGHTS),
    *(*SETS, "trips", *TWO_PAIRS, *PAIRS, "nothing"),
)
"""The strongest first."""

COMBINATIONS = {
    "flush draw and wrap": (FLUSH_DRAWS, WRAPS),
    "flush draw and set": (FLUSH_DRAWS, SETS),
    "flush draw and pair": (FLUSH_DRAWS, PAIRS),
    "wrap and pair": (WRAPS, PAIRS),
}
"""A hand is in one of these when it has a class from each side."""

OTHER_NAMES = {
    "four of a kind": ["quads"],
    "three of a kind": [*SETS, "trips"],
    "top two": [TWO_PAIRS[0]],
    "pair": [*PAIRS],
    "one pair": [*PAIRS],
    "air": ["nothing"],
    "straight draw": [*LEAST_OUTS],
    "oesd": ["open-ended"],
    "nfd": [FLUSH_DRAWS[0]],
    "backdoor flush": [BACKDOOR],
}

_FAMILIES = {
    "full house": FULL_HOUSES,
    "flush": FLUSHES,
    "straight": STRAIGHTS,
    "set": SETS,
    "two pair": TWO_PAIRS,
    "flush draw": FLUSH_DRAWS,
    "wrap": WRAPS,
    "low": LOWS,
    "low draw": LOW_DRAWS,
}
_TITLES = {
    "huge wrap": "17 outs or more",
    "big wrap": "13 to 16 outs",
    "small wrap": "9 to 12 outs",
    "open-ended": "Open-ended, 5 to 8 outs",
}


def omaha_rows(
    game: Game, board_size: int
) -> Iterator[tuple[str, str, Literal["made", "draw", "low"], str | None]]:
    """The fields of each `ClassInfo`."""
    to_come = game.board_size - board_size
    draws = [*FLUSH_DRAWS, *LEAST_OUTS, *[BACKDOOR] * (to_come > 1), *COMBINATIONS]
    kinds: dict[Literal["made", "draw", "low"], list[str]] = {
        "made": [*MADE],
        "draw": [*(draws if to_come else ()), BLOCKER],
        "low": [*LOWS, *(LOW_DRAWS if to_come else ())] if game.has_low else [],
    }
    parents = {term: parent for parent, terms in _FAMILIES.items() for term in terms}
    for kind, terms in kinds.items():
        for term in terms:
            if (parent := parents.get(term)) and term == _FAMILIES[parent][0]:
                yield parent, parent.capitalize(), kind, None
            yield term, _TITLES.get(term, term.capitalize()), kind, parent
