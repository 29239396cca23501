"""Each combo's equity, for a choice with a minimum (a *floor*) such as `equity:40%`.

Links hold floors and not the hands that pass them, so this method never changes.
"""

from math import comb, prod

from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.figures import equity_in
from cardcore.analysis.equity.method import choose_method
from cardcore.engine.choices import set_up
from cardcore.engine.tally import Breakdown
from cardcore.notation.counts import combo_count
from cardcore.poker.ranges import Combo
from cardcore.poker.spot import Spot
from cardcore.support.work import Work, remembered

MOST_COUNTED = 20_000_000
SAMPLES_A_COMBO = 1000


@remembered(32)
def combo_equities(spot: Spot, seat: int) -> Work[dict[Combo, float]]:
    """The equity of each of the seat's combos that can be dealt against the other seats."""
    game, known = spot.game, spot.known_cards
    sizes = [combo_count(holding, game, known) for holding in spot.seats]
    boards = comb(len(game.deck) - known.bit_count(), game.board_size - len(spot.board))
    is_exact = len(sizes) == 2 or prod(sizes) * boards <= MOST_COUNTED
    samples = None if is_exact else SAMPLES_A_COMBO * sizes[seat]
    setup, breakdown = set_up(spot), Breakdown("combo", seat)
    method = choose_method(setup, is_exact, samples, breakdown)
    groups = (yield from count(setup, method, None, breakdown)).groups
    return {
        combo: equity_in(tally, seat, sampled=False).value
        for combo, tally in groups.items()
        if isinstance(combo, tuple)
    }
