"""From hands and ranges as a program has them, to their report on every flop."""

from collections.abc import Iterable
from dataclasses import replace

from cardcore.analysis.flops.counting import flop_report, read_seats
from cardcore.analysis.flops.report import FlopReport
from cardcore.errors import InputError
from cardcore.library.inputs import Cards, cards_text
from cardcore.library.ranges import Range, seat_text
from cardcore.poker.games import find_game
from cardcore.poker.spot import seat_field
from cardcore.support.work import Progress, finish


def every_flop(
    players: Iterable[Range | Cards],
    *,
    dead: Cards = "",
    game: str = "holdem",
    progress: Progress | None = None,
) -> FlopReport:
    """One or two seats on every kind of flop. Bad input raises `cardcore.InputError`.

    >>> sets = next(row for row in every_flop(["77"]).classes[0] if row.term == "set")
    >>> round(sets.chance, 4)
    0.1078
    """
    if isinstance(players, str | Range) or not isinstance(players, Iterable):
        raise InputError("Give the players as a list, with a hand or range a seat", "players")
    rules = find_game(str(game))
    seats = [seat_text(player, rules, seat_field(seat)) for seat, player in enumerate(players)]
    spot, notes = read_seats(seats, cards_text(dead, "dead"), rules)
    return replace(finish(flop_report(spot), progress), notes=notes)
