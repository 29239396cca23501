"""From a spot to each seat's figures."""

from cardcore.analysis.equity import figures
from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.analysis.equity.result import Equities
from cardcore.engine.choices import set_up
from cardcore.engine.tally import Breakdown, Tallies
from cardcore.errors import InputError
from cardcore.notation.holdings import holding_text
from cardcore.poker.cards import boards_name, cards_name
from cardcore.poker.spot import Spot, seat_field
from cardcore.support.work import Work


def equity(
    spot: Spot, exact: bool = False, samples: int | None = None, seed: str | None = None
) -> Work[Equities]:
    """With neither `exact` nor `samples`, it counts where that is quick and else samples."""
    equities, _ = yield from equity_and_tallies(spot, exact, samples, seed, None)
    return equities


def equity_and_tallies(
    spot: Spot, exact: bool, samples: int | None, seed: str | None, breakdown: Breakdown | None
) -> Work[tuple[Equities, Tallies]]:
    """The equities, and the tallies by group from the same pass over the deals."""
    setup = set_up(spot)
    method = choose_method(setup, exact, samples, breakdown)
    tallies = yield from count(setup, method, seed, breakdown)
    if not tallies.deals:
        # Only the count itself finds that out, where the search beforehand was too long.
        message = "The seats cannot all be dealt: their ranges need the same cards"
        raise InputError(message, *map(seat_field, setup.picking_seats))
    game, sampled = spot.game, method.samples is not None
    notes: tuple[str, ...] = ()
    if method.samples and tallies.deals < method.samples:
        found = f"only {tallies.deals:,} of the {method.samples:,} deals were found"
        notes = (f"The ranges often need the same cards, so {found}: the interval is wider.",)
    equities = Equities(
        method="sampled" if sampled else "exact",
        deals=tallies.deals,
        players=tuple(
            figures.player(holding_text(holding, game), tallies.total, seat, sampled, game)
            for seat, holding in enumerate(spot.seats)
        ),
        notes=notes,
        game=game.name,
        jokers=game.jokers,
        board=boards_name(spot.boards),
        dead=cards_name(spot.dead),
        samples=method.samples,
        seed=seed if sampled and seed else None,
    )
    return equities, tallies
