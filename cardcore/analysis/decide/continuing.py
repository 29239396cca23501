"""The hands with which an opponent continues against a bet, and so how often it folds."""

from collections import Counter
from typing import NamedTuple

from cardcore.analysis.equity.figures import equity_in
from cardcore.analysis.explain.study import Study
from cardcore.analysis.narrowing.narrowing import factors, narrowed
from cardcore.engine.tally import Breakdown
from cardcore.errors import InputError
from cardcore.notation.counts import total_weight
from cardcore.notation.holdings import read_holding, read_weights
from cardcore.notation.keep_terms import Keep
from cardcore.notation.keeps import read_keep
from cardcore.notation.printing import Weights
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Holding, Known, Weighted
from cardcore.poker.spot import live_weights
from cardcore.support.seat_names import mid_sentence
from cardcore.support.work import Work


class Continuing(NamedTuple):
    called: Study | None
    """The spot once the bet is called. None if it never is."""
    folds: float
    combos: float
    """Those that continue, by weight."""
    live: float


def continuing(study: Study, text: str) -> Work[Continuing]:
    """The other of two seats continues with what the text names, as in narrowing a range."""
    game = study.spot.game
    has_classes = bool(study.spot.board) and game.boards == 1
    try:
        if not game.has_grid:
            return _in_omaha(study, text, has_classes)
        if has_classes:
            keep = read_keep(text, game, len(study.spot.board))
        else:
            keep = Keep(hands=tuple(read_weights(text, game).value.items()), others=0)
    except InputError as error:
        cause = str(error)
        if not has_classes and _names_classes(text, game):
            when = "With two boards" if study.spot.board else "Before the flop"
            example = "77+, AJ+" if game.has_grid else "AA, KK$ds"
            cause = f"{when} there are no classes: name hands, as in {example}"
        raise InputError(f"Continues with: {cause}", "continues", span=error.span) from None
    return (yield from _with_two_cards(study, keep))


def _with_two_cards(study: Study, keep: Keep) -> Work[Continuing]:
    spot, rival = study.spot, 1 - study.seat
    own, live = (
        live_weights(spot.seats[seat], spot.known_cards, spot.game) for seat in (study.seat, rival)
    )
    equities = None
    if keep.floor:
        groups = (yield from study.grouped(Breakdown("combo", rival))).tallies.groups
        equities = {c: equity_in(groups[c], rival, False).value for c in live if c in groups}
    left = narrowed(live, factors(keep, live, spot.board, spot.game, equities))
    calls, deals = _meetings(own, left), _meetings(own, live)
    sizes = (sum(weights.values()) / FULL_WEIGHT for weights in (left, live))
    called = _against(study, Weighted.of(left)) if calls else None
    return Continuing(called, (deals - calls) / deals, *sizes)


def _in_omaha(study: Study, text: str, has_classes: bool) -> Continuing:
    """The pairs of hands are too many to go through, so the bettor's cards must block all alike."""
    from cardcore.analysis.narrowing.omaha import (  # A download of its own.
        narrowed_range,
        shared_range,
    )

    spot, own = study.spot, study.spot.seats[study.seat]
    if not isinstance(own, Known):
        needs = f"this needs cards for {mid_sentence(study.name(study.seat))}, and not a range"
        raise InputError(f"In {spot.game.title} {needs}. Or give only the chance of a fold")
    game, rival = spot.game, spot.seats[1 - study.seat]
    blockers = spot._replace(seats=(own,)).known_cards
    if has_classes:
        keep = read_keep(text, game, len(spot.board))
        left = narrowed_range(rival, keep, spot.board, blockers, game)
    else:
        left = shared_range(rival, read_holding(text, game).value, blockers, game)
    live, calls = (total_weight(each, game, blockers) if each else 0 for each in (rival, left))
    called = _against(study, left) if left else None
    return Continuing(called, (live - calls) / live, calls / FULL_WEIGHT, live / FULL_WEIGHT)


def _against(study: Study, calling: Holding) -> Study:
    seats, rival = list(study.spot.seats), 1 - study.seat
    seats[rival] = seats[rival] if study.hole(rival) else calling
    return study._replace(spot=study.spot._replace(seats=tuple(seats)))


def _names_classes(text: str, game: Game) -> bool:
    try:
        return bool(read_keep(text, game.on_one_board, game.streets[1].board_size).classes)
    except InputError:
        return False


def _meetings(ours: Weights, theirs: Weights) -> int:
    """The weight of the pairs of combos that share no card."""
    holding: Counter[int] = Counter()
    for combo, weight in theirs.items():
        holding.update(dict.fromkeys(combo, weight))
    total = sum(theirs.values())
    return sum(
        weight * (total - holding[high] - holding[low] + theirs.get((high, low), 0))
        for (high, low), weight in ours.items()
    )
