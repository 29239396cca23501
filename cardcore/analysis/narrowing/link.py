"""A line in a link: the starting ranges, the canonical choices, and the street that is shown."""

from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.narrowing.streets import Line
from cardcore.notation.holdings import holding_text
from cardcore.notation.keep_terms import keep_text
from cardcore.notation.keeps import read_keep
from cardcore.notation.source import Reading
from cardcore.notation.spots import read_spot
from cardcore.poker.games import find_game


def line_in(link: EquityLink) -> Reading[Line]:
    """As far as the shown street. Like the page, it ignores the choices after that."""
    game = find_game(link.game, link.jokers)
    spot, notes = read_spot(link.players, link.board, link.dead, game)
    keeps = [[kept.get(street.name, "") for street in game.streets[1:]] for kept in link.keeps]
    return Reading(Line.of(spot, keeps).until(link.street), notes)


def with_line(link: EquityLink, line: Line, street: str) -> EquityLink:
    """The link of one street's spot, made to hold the whole of a line that has no fault."""
    shown = line.streets[line.street_index(street)]
    if any(map(any, line.keeps)):
        starting = (holding_text(holding, line.game) for holding in line.seats if holding)
        link = link._replace(players=tuple(starting))
    return link._replace(
        board=line.board_text,
        keeps=tuple(_choices(line, seat) for seat in range(len(line.seats))),
        street="" if shown == line.streets[-1] else shown.name,
    )


def _choices(line: Line, seat: int) -> dict[str, str]:
    """A known hand's are never read, so they stay as they were written."""
    choices = {}
    for street in line.streets:
        text = line.keep(seat, street).strip()
        if not line.is_known(seat):
            text = keep_text(read_keep(text, line.game, street.board_size), line.game)
        if text:
            choices[street.name] = text
    return choices
