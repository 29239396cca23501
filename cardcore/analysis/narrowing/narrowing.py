"""One choice applied to one range."""

from collections.abc import Mapping

from cardcore.notation.keep_terms import Keep
from cardcore.notation.printing import Weights
from cardcore.poker.cards import Card
from cardcore.poker.classes.table import by_class
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Weight, weight_times


def factors(
    keep: Keep,
    weights: Weights,
    board: tuple[Card, ...],
    game: Game,
    equities: Mapping[Combo, float] | None = None,
) -> dict[Combo, Weight]:
    """How much of each combo continues: by its classes, then by any equity, then by its name."""
    found = dict.fromkeys(weights, keep.rest)
    if named := dict(keep.classes):
        for hand_class, alike in by_class(weights, board, game).items():
            if given := [named[term] for term in hand_class.terms if term in named]:
                found |= dict.fromkeys(alike, max(given))
    if equities is not None:
        least = keep.floor / FULL_WEIGHT
        found |= {combo: 0 for combo in weights if equities.get(combo, 0) < least}
    return found | {combo: weight for combo, weight in keep.hands if combo in weights}


def narrowed(weights: Weights, by: Mapping[Combo, Weight]) -> Weights:
    """Each weight times its factor, to the nearest ten-thousandth, but never down to nothing.

    >>> narrowed({(9, 8): 3333, (7, 6): 1, (5, 4): 5000}, {(9, 8): 5000, (7, 6): 1, (5, 4): 0})
    {(9, 8): 1667, (7, 6): 1}
    """
    return {
        combo: weight_times(weight, factor)
        for combo, weight in weights.items()
        if (factor := by[combo])
    }
