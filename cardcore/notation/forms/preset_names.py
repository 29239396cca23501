"""A preset by its name, as players write it: `BTN open`, `bb 3bet vs button`."""

import re
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation.forms import Part, Paste
from cardcore.notation.presets import LABEL, Action, Preset, find_preset, presets
from cardcore.notation.source import Source
from cardcore.poker.games import HOLDEM, Game

_POSITIONS = {
    "UTG+1": r"utg ?\+? ?1|under the gun ?\+ ?1",
    "UTG+2": r"utg ?\+? ?2|under the gun ?\+ ?2",
    "UTG": "utg|under the gun",
    "LJ": "lj|lojack",
    "HJ": "hj|hijack",
    "CO": "co|cut[ -]?off",
    "BTN": "btn|bu|button",
    "SB": "sb|small blind",
    "BB": "bb|big blind",
}
_CALL = "(?:call|flat|defend)(?:s|ing)?|defen[cs]e"
_BET = "[ -]?b(?:et(?:s|ting)?)?"
_ACTIONS: dict[Action, str] = {
    "call 3-bet": f"(?:{_CALL}) (?:an? |vs\\.? )?3{_BET}",
    "call 4-bet": f"(?:{_CALL}) (?:an? |vs\\.? )?4{_BET}",
    "call 5-bet": f"(?:{_CALL}) (?:an? |vs\\.? )?5{_BET}",
    "open": "open(?:s|ing)?(?:[ -]raises?)?|rfi|raise first in",
    "call": _CALL,
    "3-bet": f"3{_BET}",
    "4-bet": f"4{_BET}",
    "5-bet": f"5{_BET}",
}
_POSITION = "|".join(_POSITIONS.values())
_TABLE = r"\(?(?:[69][ -]?(?:max|handed)|full[ -]ring)\)?"
_NAME = (
    rf"(?:{_TABLE} )?(?P<own>{_POSITION})[ :-]+(?P<action>{'|'.join(_ACTIONS.values())})(?: range)?"
    rf"(?: (?:(?:vs?\.?|versus|against|from) )?(?:the )?(?P<against>{_POSITION})(?: open)?)?"
    rf"(?: range)?(?:,? {_TABLE})?"
)


class PresetName(NamedTuple):
    position: str
    action: Action
    against: str | None
    seats: int

    @property
    def presets(self) -> list[Preset]:
        """The one that it names, or one for each opponent if it names none."""
        is_whole = self.against or self.action == "open"
        raisers = [self.against] if is_whole else dict.fromkeys(p.against for p in presets())
        found = (find_preset(self.position, self.action, each, self.seats) for each in raisers)
        return [preset for preset in found if preset]


def read_name(text: str) -> PresetName | None:
    """The parts of a name in tidied text. There may be no preset for them.

    >>> read_name("big blind 3bets the button")
    PresetName(position='BB', action='3-bet', against='BTN', seats=6)
    """
    if not (found := re.fullmatch(_NAME, text)):
        return None
    action = next(name for name, words in _ACTIONS.items() if re.fullmatch(words, found["action"]))
    own, against = _position(found["own"]), found["against"] and _position(found["against"])
    if action == "open" and against:
        return None
    is_full = re.search("9|full", text) or "+" in f"{own}{against}"
    return PresetName(own, action, against, 9 if is_full else 6)


def _position(text: str) -> str:
    return next(name for name, words in _POSITIONS.items() if re.fullmatch(words, text))


def recognise(source: Source, game: Game) -> Paste | None:
    if not (name := read_name(source.text)):
        return None
    if game.name != HOLDEM.name:
        raise source.refuse(source.whole, f"names a preset for hold'em, and {game.title} has none")
    found = name.presets
    if not found:
        raise _no_preset(source, name)
    if len(found) == 1:
        source.note_form(f"Read as the preset '{found[0].name}'. {LABEL}")
        return Paste("", [Part("", found[0].text)])
    return Paste("a preset's name with no opponent", [Part(p.name, p.text) for p in found])


def _no_preset(source: Source, name: PresetName) -> InputError:
    others = name._replace(against=None).presets
    example = others[0].name if others else "BTN open or BB call vs CO"
    return source.refuse(
        source.whole, f"is not among the presets: try {example}, or list the hands"
    )
