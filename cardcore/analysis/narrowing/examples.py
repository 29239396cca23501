"""A few hands that give an idea of an Omaha range."""

from cardcore.analysis.narrowing.omaha import as_described
from cardcore.engine.omaha.hands import hands_in
from cardcore.engine.omaha.picks import live_layers
from cardcore.notation.counts import combo_count
from cardcore.poker.cards import CardSet, card_set
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo, Holding, Known, Weighted


def example_hands(holding: Holding, blockers: CardSet, game: Game, most: int) -> list[Combo]:
    """Live hands at even steps through the range, the highest first."""
    if isinstance(holding, Weighted):
        live = sorted(combo for combo, _ in holding.without(blockers).weights)
        return [live[at] for at in reversed(_steps(len(live), most))]
    if isinstance(holding, Known):
        blockers &= ~card_set(holding.cards)
    wanted, found = _steps(combo_count(holding, game, blockers), most), list[Combo]()
    # Six-card hands are too many to list, so only a block that has a wanted one is.
    for block, layers in live_layers(as_described(holding, game), blockers):
        plane = sum(layers.values())
        count = plane.bit_count()
        if here := [at for at in wanted if 0 <= at < count]:
            columns = hands_in(block.place, plane)
            found += (tuple(column[at] for column in columns) for at in here)
        wanted = [at - count for at in wanted]
    return found[::-1]


def _steps(total: int, most: int) -> list[int]:
    """
    >>> _steps(100, 4), _steps(2, 4)
    ([12, 37, 62, 87], [0, 1])
    """
    count = min(total, most)
    return [(2 * at + 1) * total // (2 * count) for at in range(count)]
