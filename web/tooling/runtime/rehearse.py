"""Runs at build time in a Python like a visitor's, to learn what it loads and first shows."""

import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_16{order}" for order in ("", "_be", "_le")),
    "linecache",
    "traceback",
    "warnings",
)
"""What the interpreter itself imports on first need. Anything else is fetched if it is missed."""
OPENING_SPOT = {
    "game": "holdem",
    "jokers": False,
    "players": ["AsKs", "QhQd"],
    "board": "",
    "dead": "",
}


def ask(route: str, fields: Mapping[str, Any]) -> Any:
    *_, last = import_module("cardcore.bridge").replies(json.dumps({"route": route, **fields}))
    reply = json.loads(last)
    if "result" not in reply:
        raise RuntimeError(f"The opening spot got {reply}")
    return reply["result"]


def page_data() -> dict[str, Any]:
    """What the page shows before Python has loaded."""
    cards, games = import_module("cardcore.poker.cards"), import_module("cardcore.poker.games")
    inputs = {**OPENING_SPOT, "method": "auto"}
    return {
        "example": {
            "spot": OPENING_SPOT,
            "reading": ask("spot.read", inputs),
            "result": ask("equity.calculate", inputs),
        },
        "games": [
            {
                "name": game.name,
                "title": game.title,
                "holeSize": game.hole_size,
                "boardSize": game.board_size,
                "boards": game.boards,
                "hasGrid": game.has_grid,
                "maxSeats": game.max_seats,
                "ranks": "".join(cards.RANK_LETTERS[rank] for rank in game.ranks),
                "hasLow": game.has_low,
                "allowsJokers": game.allows_jokers,
                "streets": [{"name": name, "size": size} for name, size in game.streets],
            }
            for game in games.GAMES.values()
        ],
    }


def rehearse(imported: Iterable[str]) -> str:
    """As JSON: the `page`'s data, and the `modules` that a core with those imports can load."""
    _import_standard({*imported, *LATE_IMPORTS})
    return json.dumps({"page": page_data(), "modules": list(sys.modules)})


def modules_added(imported: Iterable[str], before: Iterable[str]) -> str:
    """As JSON: the modules that those imports load beyond the ones before."""
    _import_standard(imported)
    added = sorted(sys.modules.keys() - set(before))
    for name in added:  # Or the next download would carry them too.
        del sys.modules[name]
    return json.dumps(added)


def _import_standard(names: Iterable[str]) -> None:
    for name in sorted(names):
        if name.partition(".")[0] not in ("cardcore", "js"):
            with suppress(ModuleNotFoundError):
                import_module(name)
