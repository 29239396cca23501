"""Text that was copied with its code fence, from Markdown or a forum."""

import re

from cardcore.notation.forms import Part, Paste
from cardcore.notation.source import Source
from cardcore.poker.games import Game


def recognise(source: Source, game: Game) -> Paste | None:
    found = re.fullmatch(
        r"(?is)```[a-z]*\r?\n(.*)```|\[code\](.*)\[/code\]", source.original.strip()
    )
    return Paste("", [Part("", found[1] or found[2] or "")]) if found else None
