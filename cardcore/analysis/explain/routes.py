"""A route for each view. A request carries the spot, its `headline`, a `seat` and any options."""

from typing import Any

from cardcore.analysis.equity.figures import Figure
from cardcore.analysis.explain.study import Headline, Study, board_index, seat_index
from cardcore.analysis.explain.view import Unavailable
from cardcore.analysis.views import VIEWS, Entry
from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.errors import InputError
from cardcore.notation.routes import spot_of
from cardcore.notation.spots import read_spot
from cardcore.poker.cards import boards_name, cards_name
from cardcore.poker.spot import Spot
from cardcore.support.work import Work, within


def _study(request: Request) -> Work[Study]:
    """The page sends the result back, since working it out again could take hours."""
    spot, given = spot_of(request).value, request.part("headline")
    equities, margins = given.numbers("equities"), given.numbers("margins")
    has_all = len(equities) == len(margins) == len(spot.seats)
    if not (has_all and all(0 <= share <= 1 for share in equities + margins)):
        raise InputError("'headline' must have figures for each seat", "headline")
    samples = given.whole("samples", 0) or None
    seed = given.text("seed", "") if samples else None
    headline = Headline(tuple(map(Figure, equities, margins)), given.whole("deals"), samples, seed)
    seat = seat_index(spot, request.whole("seat", 1))
    earlier = (yield from _earlier(request.part("line"), spot)) if request.has("line") else ()
    board = board_index(spot, request.whole("on_board", 1))
    return Study(spot, headline, seat, tuple(request.texts("names")), earlier, board)


def _earlier(line: Request, spot: Spot) -> Work[tuple[Spot, ...]]:
    """From the starting `players`, and the `keeps` that narrowed them to the spot."""
    from cardcore.analysis.narrowing.streets import Line  # Only a narrowed spot needs it.

    players = line.texts("players")
    if len(players) != len(spot.seats):
        raise InputError("'line' must have a text for each seat", "line")
    start = read_spot(players, boards_name(spot.boards), cards_name(spot.dead), spot.game).value
    spots = yield from within(Line.of(start, line.text_lists("keeps")).until("").spots(), 0, 0)
    return tuple(spots[:-1])


class _ViewRoute:
    def __init__(self, entry: Entry[..., Any]) -> None:
        self._entry = entry

    @property
    def reply(self) -> object:
        """Its type, which another route has as its annotation."""
        return self._entry.kind | Unavailable

    def __call__(self, request: Request) -> Work[object]:
        options = {
            option.name: request.value(option.name, option.annotation)
            for option in self._entry.options
            if request.has(option.name) or option.default is option.empty
        }
        study = yield from _study(request)
        return (yield from self._entry.attempt(study, options))


ROUTES: dict[str, Route] = {name: _ViewRoute(entry) for name, entry in VIEWS.items()}
