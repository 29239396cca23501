"""The fields by which a request gives a spot. A route takes them as `**spot`."""

from collections.abc import Sequence
from typing import Required, TypedDict

from cardcore.poker.games import Game, find_game


class SpotFields(TypedDict, total=False):
    players: Required[Sequence[str]]
    board: str
    dead: str
    game: str
    jokers: bool


def spot_inputs(spot: SpotFields) -> tuple[tuple[str, ...], str, str, Game]:
    """The arguments of `read_spot` and of `Draft`."""
    game = find_game(spot.get("game", "holdem"), spot.get("jokers", False))
    return tuple(spot["players"]), spot.get("board", ""), spot.get("dead", ""), game
