"""Which game a history's heading names."""

import re
from functools import lru_cache

from cardcore.errors import InputError
from cardcore.poker.games import GAMES, Game

SHORT_DECK = "shortdeck"
SHORT_DECK_STRAIGHTS = "shortdeck-straights"

_LACKING = (
    r"(?:(?:seven|7|five|5)[ -]?(?:cards? ?)?)?(?:stud|(?:triple |single )?draw)|7card|razz|badugi"
    r"|lowball|drawmaha|bad[ae]u?cey"
    r"|courchevel|(?:crazy )?pineapple|irish|fusion|swap hold'?em|double hold'?em|soko|chinese"
)
_SHORT = r"(?:6\+|six ?plus|short[ -]?deck)(?: (?:[a-z]+ )?hold'?em)?"
_OMAHA = r"omaha|\b(?:plo|nlo|flo)|big o\b"
_HOLDEM = r"hold ?'?em|\b(?:nlhe?|lhe|plhe)\b"
_HI_LO = (
    r"hi(?:gh)?[ /-]?lo|h/l|(?:\b|omaha\d?)hl\b"
    r"|(?:omaha|lo)[ /]?8(?!-?max)|8 or better|big o\b"
)
_GAME = re.compile(rf"\b({_LACKING})(?:\b|\d|hl)|({_SHORT})|({_OMAHA})|{_HOLDEM}")
_NUMBERS = {"5": 5, "five": 5, "6": 6, "six": 6}


def names_game(title: str) -> bool:
    """Whether it names a game, even one that cardcore lacks."""
    return bool(_GAME.search(title.lower().replace("’", "'")))


@lru_cache(maxsize=256)
def game_titled(title: str, cards_held: int, has_double_board: bool) -> Game:
    """The game of a heading. The cards tell only Omaha's size, which some sites leave out.

    An event's name comes before its game, so the last game named is the one.

    >>> game_titled("Omaha Monday, Hold'em No Limit", 2, False).name
    'holdem'
    >>> game_titled("PLO-5", 0, False).name, game_titled("Omaha", 4, False).name
    ('omaha5', 'omaha')
    """
    if title in GAMES:
        return GAMES[title]
    text = title.lower().replace("’", "'")
    named = list(_GAME.finditer(text))
    if not named:
        raise InputError(f"its heading names no game that cardcore has: '{title.strip()[:80]}'")
    lacking, short, omaha = named[-1].groups()
    if lacking:
        lacking = lacking.replace("lowball", "lowball draw")
        raise InputError(f"{lacking.capitalize()} is a game that cardcore lacks")
    name, words = (SHORT_DECK, "short deck") if short else ("holdem", "hold'em")
    if omaha:
        said = re.search(r"\b(5|6|five|six)[ -]?card|(?:plo|omaha)-?([56])(?![\d+]|-?max)", text)
        size = _NUMBERS[said[1] or said[2]] if said else 5 if "big o" in text else cards_held
        name, words = (f"omaha{size}", f"{size}-card Omaha") if size > 4 else ("omaha", "Omaha")
    if re.search(_HI_LO, text):
        name, words = f"{name}-hilo", f"{words} hi-lo"
    if has_double_board:
        name, words = f"{name}-double", f"{words} with two boards"
    if name not in GAMES:
        raise InputError(f"{words[0].upper()}{words[1:]} is a game that cardcore lacks")
    return GAMES[name]
