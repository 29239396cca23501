"""The route that writes a poster's facts as text for a post."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.publish.snippets import Snippets, snippets
from cardcore.support.display import Block, Table


class LineFact(NamedTuple):
    line: str


class TableFact(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    firstFigure: int


def text(title: str, address: str, facts: Sequence[LineFact | TableFact] = ()) -> Snippets:
    return snippets(title, [_block(fact) for fact in facts], address)


def _block(fact: LineFact | TableFact) -> Block:
    if isinstance(fact, LineFact):
        return fact.line
    rows = [fact.head, *fact.rows]
    if len(set(map(len, rows))) > 1:
        raise InputError("A table's rows must be of one length", "facts")
    return Table(rows, max(0, fact.firstFigure))
