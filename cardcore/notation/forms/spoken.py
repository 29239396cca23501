"""Hands as people say them: `pocket 10s`, `ace king`, `22 to 66`, `jacks or better`."""

import re

from cardcore.notation.cards import RANK, RANK_WORD, RANK_WORDS, rank_named
from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import HAND, SUFFIXED, SUITING
from cardcore.notation.source import Source
from cardcore.poker.cards import RANK_LETTERS
from cardcore.poker.games import Game

_SUIT = "(?P<suit>spade|heart|diamond|club)s"
_PHRASE = (
    rf"(?<![\w.])(?:(?P<first>{RANK_WORD})[ -]?(?P<second>{RANK_WORD}|{RANK}|x)"
    rf"(?P<suiting> {SUITING})?"
    rf"|(?P<run>{RANK}(?:{RANK}|x))\+ (?P<run_suiting>{SUITING})(?! [a-z])"
    rf"|(?P<kept>{SUFFIXED}|(?:any|all|every|{SUITING}) {RANK_WORDS}|(?:down|up) to)"
    rf"|(?:(?:pocket|(?:a )?pair of) )?(?P<plural>{RANK_WORDS})"
    rf"|(?:pocket|(?:a )?pair of) (?P<digits>{RANK}) ?s"
    rf"|pocket (?=(?P<pair>{RANK})(?P=pair))"
    rf")(?:(?<= )|(?!\w))"
    rf"|(?<=\bany )(?P<two>2)(?= (?:cards|broadways?|{SUITING})\b)"
    rf"|(?<=\w) of {_SUIT}\b"
    r"|(?<=%)(?P<filler> of (?:all )?hands)\b"
    rf"|(?P<to>(?<!down)(?<!up) (?:to|through|thru) )(?={HAND}|{RANK_WORD}|[0-9.]+ ?%)"
    r"| (?P<upwards>(?:and|or) (?:up|above|better|higher)\b|plus(?![^,;\n)]))"
    r"| (?P<downwards>(?:and|or) (?:below|lower|worse))\b"
)


def recognise(source: Source, game: Game) -> Paste | None:
    for doubt in re.finditer(f"{SUITING} {RANK_WORDS}(?:,| and| or) ({RANK_WORDS})", source.text):
        source.note_reading(doubt.span(1), "the pair alone")
    phrases = re.finditer(_PHRASE, source.text)
    changes = [(found.span(), text) for found in phrases if (text := _spelled(found)) is not None]
    return Paste("", [Part("", source.replaced(changes))]) if changes else None


def _spelled(found: re.Match[str]) -> str | None:
    if found["first"]:
        return _letter(found["first"]) + _letter(found["second"]) + _suffix(found["suiting"])
    if found["run"]:
        return f"{found['run'].upper()}{_suffix(found['run_suiting'])}+"
    if rank := found["plural"] or found["digits"]:
        # After a weight's comma, digits would pass for its decimals.
        return " " * (found.string[found.start() - 1] == ",") + 2 * _letter(rank)
    if found["suit"]:
        # `ace king of spades` is one combo, and `ace of spades` one card.
        before = found.string[max(found.start() - 12, 0) : found.start()]
        is_hand = re.search(rf"\b(?:{RANK_WORD}[ -]{RANK_WORD}|{RANK}{{2}})$", before)
        return 2 * found["suit"][0] if is_hand else None
    signs = {"to": "-", "upwards": "+", "downwards": "-", "pair": "", "filler": "", "two": "two"}
    return next((sign for name, sign in signs.items() if found[name]), None)


def _letter(rank: str) -> str:
    return rank if rank == "x" else RANK_LETTERS[rank_named(rank)]


def _suffix(suiting: str | None) -> str:
    return "" if not suiting else "s" if suiting.strip() == "suited" else "o"
