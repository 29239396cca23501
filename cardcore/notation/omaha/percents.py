"""A top percent, or a band between two."""

import re
from collections.abc import Callable

from cardcore.notation.omaha.phrases import Phrase
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import percent_text, ratio
from cardcore.omaha.expressions import Chain, Matching, Node, Top
from cardcore.omaha.order import STEPS, has_order, step_at_most
from cardcore.poker.games import Game

_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9}"
PERCENT = (
    rf"(?:top ?)?(?P<comma>[0-9]{{1,2}},(?=[0-9]{{1,2}} ?%))?"
    rf"(?:(?P<start>{_NUMBER}) ?%?(?:6h)? ?- ?)?(?P<end>{_NUMBER}) ?%(?P<table>6h)?"
)
_EFFORT = 25


def read_percent(
    source: Source, found: re.Match[str], game: Game, spend: Callable[[object, int], None]
) -> Phrase:
    """Reads a match of `PERCENT`, and reports the work that it needs to `spend`."""
    span = found.span()
    if found["comma"]:
        complaint = "could be one number or two terms: write a point, or a space after the comma"
        raise source.refuse(span, complaint)
    end = _thousandths(source, found.span("end"))
    if end == STEPS[-1] and not found["start"]:
        return Phrase(Matching(((),)), "100%", "any hand")
    if not has_order(game):
        games = "four- and five-card Omaha and four-card hi-lo"
        raise source.refuse(span, f"is a top percent, and only {games} have an order of hands")
    if found["table"]:
        source.note("6h changes nothing: there is one order, for any number of seats.")
    node: Node = Top(end)
    if not found["start"]:
        spend(object(), _EFFORT)
        return Phrase(node, _text(end), f"the top {_text(end)}")
    start, end = sorted((_thousandths(source, found.span("start")), end))
    # As ProPokerTools has it, a band includes the percentile that it starts with.
    above = start if start % 10 else max(start - 10, 0)
    node = Chain(Top(end), (("!", Top(above)),))
    words = f"the top {_text(end)} without the top {_text(above)}"
    if above != start:
        source.note_reading(span, f"{words}: both ends are included")
    spend(object(), 2 * _EFFORT)
    return Phrase(node, f"{_text(start)}-{_text(end)}", words)


def _thousandths(source: Source, number: Span) -> int:
    numerator, denominator = ratio(source, number)
    if numerator > 100 * denominator:
        raise source.refuse(number, "is too large for a top percent, which is at most 100")
    step = step_at_most(10 * numerator // denominator)
    if step * denominator != 10 * numerator:
        source.note_reading(number, f"{_text(step)}, the nearest step below it")
    return step


def _text(thousandths: int) -> str:
    return percent_text(10 * thousandths) + "%"
