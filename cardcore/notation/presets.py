"""Ranges to start from, for hold'em with 100 big blinds and no ante.

A saved range may hold a preset's name, so a released preset keeps its hands.
"""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

Action: TypeAlias = Literal[
    "open", "call", "3-bet", "call 3-bet", "4-bet", "call 4-bet", "5-bet", "call 5-bet"
]

LABEL = "Model-written starting points for 100 big blinds, not solver output."


class Preset(NamedTuple):
    """What a position might play with one action before the flop."""

    group: str
    title: str
    name: str
    """What to type for it, such as `BTN open` or `BB call vs CO`."""
    position: str
    action: Action
    seats: int | None
    """The size of the table, for an open. In the other presets, UTG is that of six seats."""
    against: str | None
    """The position of the last raiser. Nobody else has called or raised."""
    text: str


_POSITIONS = {
    "UTG": "Under the gun",
    "UTG+1": "Under the gun + 1",
    "UTG+2": "Under the gun + 2",
    "LJ": "Lojack",
    "HJ": "Hijack",
    "CO": "Cutoff",
    "BTN": "Button",
    "SB": "Small blind",
    "BB": "Big blind",
}

_LOJACK = "55+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KJo+"
_HIJACK = "33+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,87s,76s,ATo+,KTo+,QJo"
_CUTOFF = "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,87s,76s,65s,54s,A8o+,KTo+,QTo+,JTo"
_BUTTON = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o"
_SMALL_BLIND = "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o"

_OPENS = {
    "Opens, six seats": (
        6,
        {"UTG": _LOJACK, "HJ": _HIJACK, "CO": _CUTOFF, "BTN": _BUTTON, "SB": _SMALL_BLIND},
    ),
    "Opens, nine seats": (
        9,
        {
            "UTG": "77+,ATs+,A5s,KTs+,QTs+,JTs,AQo+,KQo",
            "UTG+1": "66+,A9s+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
            "UTG+2": "66+,A3s+,K9s+,QTs+,JTs,T9s,AJo+,KQo",
            "LJ": _LOJACK,
            "HJ": _HIJACK,
            "CO": _CUTOFF,
            "BTN": _BUTTON,
            "SB": _SMALL_BLIND,
        },
    ),
}

_AFTER_AN_OPEN: dict[tuple[str, str], dict[Action, str]] = {
    ("UTG", "HJ"): {
        "3-bet": "JJ+,AJs+,A5s-A4s,KJs+,AQo+",
        "call 3-bet": "JJ-77,AQs-AJs,KJs+,QJs,JTs,T9s",
        "4-bet": "QQ+,AK,A5s",
        "call 4-bet": "QQ-JJ,AQs,KQs,AKo",
        "5-bet": "KK+,AKs",
        "call 5-bet": "QQ+,AK",
    },
    ("UTG", "CO"): {
        "3-bet": "JJ+,AQs+,A5s-A4s,KQs,AKo",
        "call 3-bet": "JJ-77,AQs-AJs,KQs,QJs,JTs,T9s",
        "4-bet": "QQ+,AK,A5s",
        "call 4-bet": "QQ-JJ,AQs,AKo",
        "5-bet": "KK+,AKs",
        "call 5-bet": "QQ+,AK",
    },
    ("UTG", "BTN"): {
        "call": "JJ-55,AQs-ATs,KQs-KJs,QJs,JTs,T9s,98s,AQo",
        "3-bet": "QQ+,AK,A9s,A5s-A3s,KTs,65s,KQo",
        "call 3-bet": "JJ-66,AQs-ATs,KJs+,QJs,JTs,T9s",
        "4-bet": "QQ+,AK,A5s",
        "call 4-bet": "QQ,AKo",
        "5-bet": "KK+,AKs",
        "call 5-bet": "QQ+,AK",
    },
    ("UTG", "SB"): {
        "call": "99-66,ATs,QJs,JTs,T9s",
        "3-bet": "TT+,AJs+,A5s,KJs+,AKo",
        "call 3-bet": "QQ-66,AQs-ATs,KJs+,QJs,JTs,T9s,98s",
        "4-bet": "KK+,AK,A5s",
        "call 4-bet": "QQ-TT,AQs,KQs",
        "5-bet": "KK+,AK",
        "call 5-bet": "KK+,AK",
    },
    ("UTG", "BB"): {
        "call": "JJ-22,AQs-A2s,K5s+,Q8s+,J8s+,T7s+,96s+,85s+,75s+,64s+,53s+,43s,AQo-ATo,KJo+,QJo",
        "3-bet": "QQ+,AK,K4s-K2s,Q7s",
        "call 3-bet": "QQ-66,AQs-ATs,KJs+,QJs,JTs,T9s,98s",
        "4-bet": "KK+,AK,A5s",
        "call 4-bet": "QQ",
        "5-bet": "KK+,AK",
        "call 5-bet": "KK+,AK",
    },
    ("HJ", "CO"): {
        "3-bet": "TT+,ATs+,A5s-A4s,KTs+,QJs,AQo+",
        "call 3-bet": "JJ-66,AQs-ATs,KJs+,QJs,JTs,T9s,76s",
        "4-bet": "QQ+,AK,A5s,KTs",
        "call 4-bet": "JJ-TT,AQs-AJs,KQs",
        "5-bet": "QQ+,AK",
        "call 5-bet": "QQ+,AK",
    },
    ("HJ", "BTN"): {
        "call": "TT-44,AJs-ATs,KJs+,QTs+,JTs,T9s,98s,87s,AQo",
        "3-bet": "JJ+,AQs+,A9s,A5s-A3s,KTs-K9s,65s,AKo,AJo,KQo",
        "call 3-bet": "JJ-55,AQs-ATs,KTs+,QJs,JTs,T9s,87s,76s",
        "4-bet": "QQ+,AK,A5s-A4s",
        "call 4-bet": "JJ,AQs,65s",
        "5-bet": "QQ+,AK",
        "call 5-bet": "QQ+,AK",
    },
    ("HJ", "SB"): {
        "call": "88-55,A9s,QTs,T9s,98s",
        "3-bet": "99+,ATs+,A5s-A4s,KTs+,QJs,JTs,AQo+",
        "call 3-bet": "JJ-55,AQs-ATs,KTs+,QJs,JTs,T9s,98s,87s,AQo",
        "4-bet": "QQ+,AK,A5s",
        "call 4-bet": "JJ-99,AQs-AJs,KQs",
        "5-bet": "QQ+,AK",
        "call 5-bet": "QQ+,AK",
    },
    ("HJ", "BB"): {
        "call": "TT-22,AJs-A6s,A3s-A2s,KJs-K3s,Q6s+,J8s+,T7s+,96s+,85s+,75s+,64s+,53s+,43s,"
        "AQo-A9o,KTo+,QJo,JTo",
        "3-bet": "JJ+,AQs+,A5s-A4s,KQs,K2s,J7s,AKo",
        "call 3-bet": "JJ-55,AQs-ATs,KTs+,QJs,JTs,T9s,98s,87s,AQo",
        "4-bet": "QQ+,AK,A5s",
        "call 4-bet": "JJ,AQs,KQs",
        "5-bet": "QQ+,AK",
        "call 5-bet": "QQ+,AK",
    },
    ("CO", "BTN"): {
        "call": "99-22,ATs-A7s,KJs-KTs,QTs+,JTs,T9s,98s,87s,76s,AJo,KQo",
        "3-bet": "TT+,AJs+,A5s-A2s,KQs,K9s,Q9s,J9s,65s,AQo+,ATo,KJo",
        "call 3-bet": "TT-44,AQs-A9s,KTs+,QTs+,JTs,T9s,98s,87s,76s,65s,AQo",
        "4-bet": "JJ+,AK,A5s-A4s,K9s,KQo",
        "call 4-bet": "TT,AQs-AJs,KQs,65s,AQo",
        "5-bet": "JJ+,AK,A5s",
        "call 5-bet": "JJ+,AK",
    },
    ("CO", "SB"): {
        "call": "77-44,A8s,98s,87s",
        "3-bet": "88+,A9s+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
        "call 3-bet": "TT-44,AQs-A9s,KTs+,QTs+,JTs,T9s,98s,87s,76s,65s,AQo",
        "4-bet": "JJ+,AK,A5s-A4s,KQo",
        "call 4-bet": "TT-88,AQs-AJs,KQs,JTs,AQo",
        "5-bet": "JJ+,AK,A5s",
        "call 5-bet": "JJ+,AK",
    },
    ("CO", "BB"): {
        "call": "TT-22,AJs-A2s,KJs-K2s,Q4s+,J7s+,T7s+,96s+,85s+,74s+,64s+,53s+,43s,AJo-A8o,"
        "KTo+,QTo+,JTo",
        "3-bet": "JJ+,AQs+,KQs,Q3s,J6s,T6s,AQo+,A5o,K9o",
        "call 3-bet": "TT-44,AQs-A8s,KTs+,QTs+,JTs,T9s,98s,87s,76s,65s,AQo,KQo",
        "4-bet": "JJ+,AK,A5s-A4s,AJo",
        "call 4-bet": "AQs,KQs,AQo",
        "5-bet": "JJ+,AK",
        "call 5-bet": "JJ+,AK",
    },
    ("BTN", "SB"): {
        "call": "55-22,A6s,A3s-A2s,T8s,98s,87s",
        "3-bet": "66+,A7s+,A5s-A4s,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+",
        "call 3-bet": "TT-44,AQs-A8s,A5s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-AJo,KQo",
        "4-bet": "JJ+,AKs,A4s-A3s,AKo",
        "call 4-bet": "99-77,AQs-ATs,KJs+,QJs,JTs,T9s,AQo",
        "5-bet": "TT+,AK,A5s",
        "call 5-bet": "JJ+,AK",
    },
    ("BTN", "BB"): {
        "call": "88-22,A9s-A6s,A3s-A2s,KTs-K2s,QTs-Q2s,J8s-J4s,T7s-T6s,97s-96s,86s-85s,75s-74s,"
        "63s+,53s+,43s,ATo-A3o,KJo-K8o,Q9o+,J9o+,T8o+,98o,87o",
        "3-bet": "99+,ATs+,A5s-A4s,KJs+,QJs,J9s+,T8s+,98s,87s,76s,AJo+,KQo",
        "call 3-bet": "TT-33,AQs-A7s,A5s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,AQo-AJo,KQo",
        "4-bet": "JJ+,AK,A4s-A2s,ATo",
        "call 4-bet": "99,AQs-ATs,KJs+,QJs,JTs,T9s,AQo",
        "5-bet": "TT+,AK,A5s",
        "call 5-bet": "JJ+,AK",
    },
    ("SB", "BB"): {
        "call": "88-22,A9s-A2s,KTs-K2s,Q2s+,J2s+,T4s+,95s+,84s+,74s+,63s+,52s+,42s+,32s,"
        "ATo-A2o,KJo-K6o,Q8o+,J8o+,T8o+,97o+,87o,76o",
        "3-bet": "99+,ATs+,KJs+,T3s-T2s,94s,AJo+,KQo,K5o,Q7o,J7o,T7o",
        "call 3-bet": "99-33,AQs-A6s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AJo,KJo+",
        "4-bet": "TT+,AKs,A5s-A3s,AQo+,ATo",
        "call 4-bet": "99,AQs-ATs,KJs+,AQo",
        "5-bet": "TT+,AK",
        "call 5-bet": "TT+,AKs,AQo+",
    },
}
"""By the opener and the player who answers. The hijack and the cutoff 3-bet or fold."""

_BY_OPENER = ("call 3-bet", "4-bet", "call 5-bet")
_GROUPS_AND_VERBS: dict[Action, tuple[str, str]] = {
    "call": ("Calls of an open", "calls"),
    "3-bet": ("3-bets", "3-bets"),
    "call 3-bet": ("Calls of a 3-bet", "calls a 3-bet from"),
    "4-bet": ("4-bets", "4-bets"),
    "call 4-bet": ("Calls of a 4-bet", "calls a 4-bet from"),
    "5-bet": ("5-bets", "5-bets"),
    "call 5-bet": ("Calls of a 5-bet", "calls a 5-bet from"),
}
_SIX_SEATS = 6


@cache
def presets() -> tuple[Preset, ...]:
    """Every preset, in the order of their groups."""
    found = []
    for group, (seats, texts) in _OPENS.items():
        for own, text in texts.items():
            name = f"{own} open" + " 9-max" * (seats != _SIX_SEATS)
            found.append(Preset(group, _POSITIONS[own], name, own, "open", seats, None, text))
    for action, (group, verb) in _GROUPS_AND_VERBS.items():
        for players, ranges in _AFTER_AN_OPEN.items():
            own, raiser = players if action in _BY_OPENER else players[::-1]
            if action in ranges:
                title, name = f"{own} {verb} {raiser}", f"{own} {action} vs {raiser}"
                found.append(Preset(group, title, name, own, action, None, raiser, ranges[action]))
    return tuple(found)


def find_preset(position: str, action: Action, against: str | None, seats: int) -> Preset | None:
    """The preset for exactly that play at a table of that size, if there is one.

    >>> find_preset("BB", "5-bet", "BTN", 6).text, find_preset("BB", "call", "UTG", 9)
    ('TT+,AK,A5s', None)
    """
    if not 2 < seats <= len(_POSITIONS):
        return None
    own, raiser = (_at_nine_seats(each, seats) for each in (position, against))
    for preset in presets():
        size = preset.seats or _SIX_SEATS
        players = (_at_nine_seats(each, size) for each in (preset.position, preset.against))
        if (preset.action, *players) == (action, own, raiser):
            return preset
    return None


def _at_nine_seats(position: str | None, seats: int) -> str | None:
    """The position with as many players behind it: UTG of six seats is the lojack of nine."""
    order = list(_POSITIONS)
    if position not in order[:3]:
        return position
    place = order.index(position) + len(order) - seats
    return order[place] if place < len(order) else position
