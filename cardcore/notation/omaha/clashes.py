"""Notes on the plain forms that ProPokerTools reads in another way."""

import re

from cardcore.notation.cards import CARD, RANK, SUIT
from cardcore.notation.omaha.spans import note_blanks
from cardcore.notation.source import Source
from cardcore.poker.games import Game


def note_clashes(source: Source, game: Game) -> None:
    """Adds a note if ProPokerTools would read these cards or ranks differently."""
    text, most = source.text, game.hole_size - 2
    clashes = {
        rf"[\[(]?{CARD}(?:, ?{CARD}){{1,{most}}}[\])]?": "a hand with any of them, as in As*,Ks*",
        rf"{CARD}+-{CARD}+|{CARD}+-": "a span, as in As*-Ts*",
        rf"(?:{SUIT}{RANK}){{1,{game.hole_size}}}": "a suit that belongs to the rank before it",
        rf"{CARD}+:(?:[2-9]{{1,2}}|[0-9.]+%)(?:,.*)?|{RANK}:{SUIT}": "a colon that means 'and'",
    }
    if re.fullmatch(r"[^x]*x[^x]*x.*", text) and re.fullmatch(rf"(?:{RANK}{SUIT}?|[x*? ])+", text):
        note_blanks(source)
    for pattern, meaning in clashes.items():
        if re.fullmatch(pattern, text):
            source.note(f"ProPokerTools would read '{source.written(source.whole)}' as {meaning}.")
