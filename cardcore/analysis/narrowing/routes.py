"""The route that follows a line: every street's ranges, and one street's classes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Unpack

from cardcore.analysis.narrowing.streets import Line, StreetRanges, canonical
from cardcore.bridge.spots import SpotFields, spot_inputs
from cardcore.errors import Problem
from cardcore.notation.counts import weighted_count
from cardcore.notation.holdings import holding_text
from cardcore.notation.keep_terms import combo_names, keep_text
from cardcore.notation.printing import Weights
from cardcore.notation.spots import Draft
from cardcore.poker.cards import Card, CardSet
from cardcore.poker.classes.rows import RowKind
from cardcore.poker.classes.table import Size, class_members, size_of
from cardcore.poker.games import Game
from cardcore.poker.ranges import Holding, make_combo
from cardcore.poker.spot import live_weights
from cardcore.support.work import Work


class LineSeat(NamedTuple):
    """One seat on one street. Combos are live ones, each counted by its weight."""

    text: str | None
    """After the street's choice. None from a faulty choice on, or for a faulty seat."""
    arriving: str | None
    keep: str | None
    """Canonical. None where it is unreadable, or ignored since the hand is known."""
    combos_arriving: float | None
    combos_left: float | None


class LineStreet(NamedTuple):
    name: str
    board: str
    seats: tuple[LineSeat, ...]


class ClassRow(NamedTuple):
    """A hand class of the range before this street's choice. Only a made hand has `or_better`."""

    term: str
    title: str
    kind: RowKind
    parent: str | None
    members: tuple[str, ...]
    combos: float
    share: float
    or_better: Size | None


class SeatDetail(NamedTuple):
    """A seat's live combos on the shown street, in whole ten-thousandths by their names.

    Omaha's are too many to name, so it has only its classes' sizes, and only if the request asks
    for `classes`.
    """

    weights: dict[str, int]
    factors: dict[str, int]
    classes: tuple[ClassRow, ...]


class LineReading(NamedTuple):
    """A line while it is edited. `errors` are those in the choices; `spot.read` has the rest."""

    errors: tuple[Problem, ...]
    streets: tuple[LineStreet, ...]
    shown: str
    seats: tuple[SeatDetail | None, ...]
    """None for a known hand, or where no range arrives."""


@lru_cache(maxsize=4)
def _starting_line(players: tuple[str, ...], board: str, dead: str, game: Game) -> Line:
    """As far as the fields can be read."""
    draft = Draft(players, board, dead, game)
    faulty = {field for error in draft.errors for field in error.fields}
    seats = tuple(None if seat.name in faulty else seat.holding for seat in draft.seats)
    first, *second = draft.boards
    line = Line(game, seats, first, make_combo(draft.dead.places), (), *second)
    return line.cut(min(game.board_size, *map(len, draft.boards)))


def read(
    keeps: Sequence[Sequence[str]] = (),
    street: str = "",
    classes: bool = False,
    **spot: Unpack[SpotFields],
) -> Work[LineReading]:
    """A `street` that is no longer on the board falls back to the last one that is."""
    line = _starting_line(*spot_inputs(spot))._replace(keeps=tuple(map(tuple, keeps)))
    is_undealt = street in [later.name for later in line.game.streets[len(line.streets) :]]
    at = line.street_index("" if is_undealt else street)
    stages = yield from line.stages()
    return LineReading(
        errors=tuple(map(Problem.of, line.faults(stages))),
        streets=tuple(_street(line, stage) for stage in stages),
        shown=stages[at].street.name,
        seats=tuple(_detail(line, stages[at], seat, classes) for seat in range(len(line.seats))),
    )


def _street(line: Line, stage: StreetRanges) -> LineStreet:
    seats = []
    for seat, step in enumerate(stage.steps):
        blockers = line.blockers(seat, stage.street)
        arriving, before = _text_and_combos(step.arriving, blockers, line.game)
        text, after = _text_and_combos(step.holding, blockers, line.game)
        keep = None if step.keep is None else keep_text(step.keep, line.game)
        seats.append(LineSeat(text, arriving, keep, before, after))
    name, size = stage.street
    return LineStreet(name, line.cut(size).board_text, tuple(seats))


@lru_cache(maxsize=128)
def _text_and_combos(
    holding: Holding | None, blockers: CardSet, game: Game
) -> tuple[str | None, float | None]:
    if holding is None:
        return None, None
    return holding_text(canonical(holding), game), weighted_count(holding, game, blockers)


def _detail(line: Line, stage: StreetRanges, seat: int, has_classes: bool) -> SeatDetail | None:
    step = stage.steps[seat]
    game, board = line.game, line.board[: stage.street.board_size]
    blockers = line.blockers(seat, stage.street)
    if step.arriving and not (game.has_grid or line.is_known(seat)) and board and has_classes:
        from cardcore.analysis.narrowing.omaha import class_sizes  # A download of its own.

        sizes = class_sizes(step.arriving, blockers, board, game)
        return SeatDetail(
            {}, {}, tuple(ClassRow(*row, (), *size, more) for row, size, more in sizes)
        )
    if not (step.arriving and step.live and step.factors):
        return None
    rows = _class_rows(step.arriving, blockers, board, game)
    return SeatDetail(_by_name(step.live, game), _by_name(step.factors, game), rows)


def _by_name(weights: Weights, game: Game) -> dict[str, int]:
    return dict(zip(map(combo_names(game).__getitem__, weights), weights.values(), strict=True))


@lru_cache(maxsize=32)
def _class_rows(
    holding: Holding, blockers: CardSet, board: tuple[Card, ...], game: Game
) -> tuple[ClassRow, ...]:
    live, names = live_weights(holding, blockers, game), combo_names(game)
    return tuple(
        ClassRow(
            *row,
            tuple(names[combo] for combo in exactly),
            *size_of(exactly, live),
            None if or_better is None else size_of(or_better, live),
        )
        for row, exactly, or_better in class_members(live, board, game)
    )
