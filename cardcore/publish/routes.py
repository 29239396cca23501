"""The route that writes a poster's facts as text for a post."""

from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.errors import InputError
from cardcore.publish.snippets import Snippets, snippets
from cardcore.support.display import Block, Table


def _text(request: Request) -> Snippets:
    facts = [_fact(part) for part in request.parts("facts")]
    return snippets(request.text("title"), facts, request.text("address"))


def _fact(part: Request) -> Block:
    if part.has("line"):
        return part.text("line")
    rows = [part.texts("head"), *part.text_lists("rows")]
    if len(set(map(len, rows))) > 1:
        raise InputError("A table's rows must be of one length", "facts")
    return Table(rows, max(0, part.whole("firstFigure")))


ROUTES: dict[str, Route] = {"text": _text}
