"""Which game a history's heading names."""

import re
from functools import lru_cache

from cardcore.errors import InputError
from cardcore.poker.games import GAMES, Game

SHORT_DECK = "shortdeck"
SHORT_DECK_STRAIGHTS = "shortdeck-straights"

_LACKING = (
    r"(?:(?:seven|7|five|5)[ -]?card )?(?:stud|(?:triple |single )?draw)|7card|razz|badugi"
    r"|courchevel|(?:crazy )?pineapple|irish|fusion|swap hold'?em|double hold'?em|soko|chinese"
)
_SHORT = r"(?:6\+|six ?plus|short[ -]?deck)(?: (?:[a-z]+ )?hold'?em)?"
_OMAHA = r"omaha|\b(?:plo|nlo|flo)|big o\b"
_HOLDEM = r"hold ?'?em|\b(?:nlhe?|lhe|plhe)\b"
_NUMBERS = {"5": 5, "five": 5, "6": 6, "six": 6}


@lru_cache(maxsize=256)
def game_titled(title: str, cards_held: int, has_double_board: bool) -> Game:
    """The game of a heading, given the most cards that a seat is seen to hold.

    An event's name comes before its game, so the last game named is the one.

    >>> game_titled("Omaha Monday, Hold'em No Limit", 2, False).name
    'holdem'
    >>> game_titled("PLO-5", 0, False).name, game_titled("PL", 4, False).name
    ('omaha5', 'omaha')
    """
    if title in GAMES:
        return GAMES[title]
    text = title.lower().replace("’", "'")
    named = list(re.finditer(rf"\b({_LACKING})\b|({_SHORT})|({_OMAHA})|{_HOLDEM}", text))
    lacking, short, omaha = named[-1].groups() if named else (None, None, cards_held > 2)
    if lacking:
        raise InputError(f"{lacking.capitalize()} is a game that cardcore lacks")
    name, words = (SHORT_DECK, "short deck") if short else ("holdem", "hold'em")
    if omaha:
        said = re.search(r"\b(5|6|five|six)[ -]?card|(?:plo|omaha)-?([56])(?![\d+]|-?max)", text)
        size = _NUMBERS[said[1] or said[2]] if said else 5 if "big o" in text else cards_held
        name, words = (f"omaha{size}", f"{size}-card Omaha") if size > 4 else ("omaha", "Omaha")
    if re.search(r"hi(?:gh)?[ /-]?lo|h/l|\bhl\b|(?:omaha|lo)[ /]?8|8 or better|big o\b", text):
        name, words = f"{name}-hilo", f"{words} hi-lo"
    if has_double_board:
        name, words = f"{name}-double", f"{words} with two boards"
    if name not in GAMES:
        raise InputError(f"{words[0].upper()}{words[1:]} is a game that cardcore lacks")
    return GAMES[name]
