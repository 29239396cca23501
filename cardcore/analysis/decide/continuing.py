"""The hands with which an opponent continues against a bet, and so how often it folds."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from cardcore.analysis.equity.figures import equity_in
from cardcore.analysis.explain.context import Context
from cardcore.analysis.narrowing.narrowing import factors, narrowed
from cardcore.engine.tally import Breakdown
from cardcore.errors import InputError
from cardcore.notation.counts import total_weight
from cardcore.notation.holdings import read_holding, read_weights
from cardcore.notation.keep_terms import Keep
from cardcore.notation.keeps import read_keep
from cardcore.notation.printing import Weights
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Holding, Known, Weighted
from cardcore.poker.spot import live_weights
from cardcore.support.seat_names import mid_sentence
from cardcore.support.work import Work


class Continuing(NamedTuple):
    holding: Holding | None
    """What the seat holds when it calls. None if it never does."""
    folds: Fraction
    combos: float | None = None
    """Those that continue, by weight. None where no hands were named."""
    live: float | None = None


def continuing(
    context: Context, rival: int, text: str, field: str, beside: Sequence[int]
) -> Work[Continuing]:
    """The rival continues with what the text names, as in narrowing a range.

    The hands of the seats `beside` it block its own.
    """
    game = context.spot.game
    has_classes = bool(context.spot.board) and game.boards == 1
    try:
        if not game.has_grid:
            return _in_omaha(context, rival, text, has_classes)
        if has_classes:
            keep = read_keep(text, game, len(context.spot.board))
        else:
            keep = Keep(hands=tuple(read_weights(text, game).value.items()), others=0)
    except InputError as error:
        cause = str(error)
        if not has_classes and _names_classes(text, game):
            when = "With two boards" if context.spot.board else "Before the flop"
            example = "77+, AJ+" if game.has_grid else "AA, KK$ds"
            cause = f"{when} there are no classes: name hands, as in {example}"
        raise InputError(f"Calls with: {cause}", field, span=error.span) from None
    return (yield from _with_two_cards(context, rival, keep, beside))


def _with_two_cards(
    context: Context, rival: int, keep: Keep, beside: Sequence[int]
) -> Work[Continuing]:
    spot = context.spot
    live, *others = (
        live_weights(spot.seats[seat], spot.known_cards, spot.game) for seat in (rival, *beside)
    )
    equities = None
    if keep.floor:
        groups = (yield from context.grouped(Breakdown("combo", rival))).tallies.groups
        equities = {c: equity_in(groups[c], rival, False).value for c in live if c in groups}
    left = narrowed(live, factors(keep, live, spot.board, spot.game, equities))
    fits = [_fitting(weights) for weights in others]
    calls, deals = (
        sum(weight * prod(fit(combo) for fit in fits) for combo, weight in weights.items())
        for weights in (left, live)
    )
    sizes = (sum(weights.values()) / FULL_WEIGHT for weights in (left, live))
    holding = spot.seats[rival] if context.hole(rival) else Weighted.of(left)
    return Continuing(holding if calls else None, Fraction(deals - calls, deals), *sizes)


def _in_omaha(context: Context, seat: int, text: str, has_classes: bool) -> Continuing:
    """The pairs of hands are too many to go through, so the bettor's cards must block all alike."""
    from cardcore.analysis.narrowing.omaha import (  # A download of its own.
        narrowed_range,
        shared_range,
    )

    spot, own = context.spot, context.spot.seats[context.seat]
    if not isinstance(own, Known):
        needs = f"this needs cards for {mid_sentence(context.name(context.seat))}, and not a range"
        raise InputError(f"In {spot.game.title} {needs}. Or give only the chance of a fold")
    game, rival = spot.game, spot.seats[seat]
    blockers = spot._replace(seats=(own,)).known_cards
    if has_classes:
        keep = read_keep(text, game, len(spot.board))
        left = narrowed_range(rival, keep, spot.board, blockers, game)
    else:
        left = shared_range(rival, read_holding(text, game).value, blockers, game)
    live, calls = (total_weight(each, game, blockers) if each else 0 for each in (rival, left))
    holding, folds = rival if context.hole(seat) else left, Fraction(live - calls, live)
    return Continuing(holding if calls else None, folds, calls / FULL_WEIGHT, live / FULL_WEIGHT)


def _names_classes(text: str, game: Game) -> bool:
    try:
        return bool(read_keep(text, game.on_one_board, game.streets[1].board_size).classes)
    except InputError:
        return False


def _fitting(weights: Weights) -> Callable[[Combo], int]:
    """For any combo, the weight of those that share no card with it."""
    holding: Counter[int] = Counter()
    for combo, weight in weights.items():
        holding.update(dict.fromkeys(combo, weight))
    total = sum(weights.values())
    return lambda combo: total - holding[combo[0]] - holding[combo[1]] + weights.get(combo, 0)
