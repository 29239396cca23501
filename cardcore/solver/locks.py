"""A lock fixes how some hands play at one decision. All else is still solved."""

from collections.abc import Iterable, Mapping
from math import fsum
from typing import NamedTuple, TypeAlias

from cardcore.analysis.narrowing.narrowing import factors
from cardcore.errors import InputError
from cardcore.notation.keeps import read_keep
from cardcore.notation.source import Source, excerpt
from cardcore.poker.cards import Card
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Weight
from cardcore.poker.spot import Spot
from cardcore.solver.lines import GivenLine, read_line, read_move
from cardcore.solver.tree import Node, Stakes, matching
from cardcore.solver.walking import Path, positions

MOST_LOCKS = 100
_ROUNDING = 1e-6


class Lock(NamedTuple):
    """At the decision after `line`, those `hands` take the actions in `play` so often.

    They are written as a narrowing is, by class or by name; with no text, all hands are locked.
    What `play` leaves over is solved, among the actions that it does not name.
    """

    line: GivenLine
    play: Mapping[str, float]
    hands: str = ""


class Shares(NamedTuple):
    """How one hand is locked."""

    fixed: tuple[float, ...]
    free: float
    allowed: tuple[bool, ...]
    """The actions that may have the free share."""


class Place(NamedTuple):
    board: tuple[Card, ...]
    path: Path
    player: int


Locked: TypeAlias = Mapping[Place, Mapping[Combo, Shares]]


def read_locks(
    locks: Iterable[Lock],
    root: Node,
    spot: Spot,
    stakes: Stakes,
    ranges: tuple[Mapping[Combo, Weight], ...],
) -> Locked:
    """Where two locks name a hand, the later one holds."""
    found: dict[Place, dict[Combo, Shares]] = {}
    for number, lock in enumerate(locks, 1):
        try:
            if number > MOST_LOCKS:
                raise InputError(f"There may be at most {MOST_LOCKS} locks")
            *_, at = positions(root, spot, stakes, read_line(lock.line))
            if len(at.node.actions) < 2:
                raise InputError("Nobody has a choice to make after that line")
            weights = ranges[at.node.player]
            live = {combo: weights[combo] for combo in weights if set(combo).isdisjoint(at.board)}
            combos = _named_combos(lock.hands, live, at.board, spot)
            shares = _shares(lock.play, at.node, stakes)
        except InputError as error:
            raise InputError(f"Lock {number}: {error}", "locks") from None
        place = Place(at.board, at.path, at.node.player)
        found.setdefault(place, {}).update(dict.fromkeys(combos, shares))
    return found


def _named_combos(
    text: str, weights: Mapping[Combo, Weight], board: tuple[Card, ...], spot: Spot
) -> list[Combo]:
    keep = read_keep(text, spot.game, len(board))
    named = factors(keep, weights, board, spot.game)
    if keep.floor or not {0, FULL_WEIGHT}.issuperset(named.values()):
        raise InputError(f"'{excerpt(text)}' has a weight: name whole classes or hands")
    if not any(named.values()):
        raise InputError(f"'{excerpt(text)}' names no hand of the player who is to act")
    return [combo for combo, factor in named.items() if factor]


def _shares(play: Mapping[str, float], node: Node, stakes: Stakes) -> Shares:
    """`bet` alone means every size. They share evenly, unless nothing else is left to solve."""
    if not isinstance(play, Mapping) or not play:
        raise InputError("Give how often to take an action, as in {'bet': 0}")
    groups, unnamed = [], set(range(len(node.actions)))
    for name, share in play.items():
        if not isinstance(share, int | float) or not 0 <= share <= 1:
            raise InputError(f"'{excerpt(str(name))}' needs a frequency from 0 to 1")
        places = matching(node, read_move(Source(str(name)).text), stakes)
        if not unnamed.issuperset(places):
            raise InputError(f"'{excerpt(name)}' names an action for the second time")
        unnamed -= set(places)
        groups.append((places, float(share)))
    free = 1 - fsum(share for _, share in groups)
    if free < -_ROUNDING or (free > _ROUNDING and not unnamed):
        raise InputError(f"The frequencies add up to {100 * (1 - free):g}%, not 100%")
    allowed = sorted(unnamed)
    if free <= _ROUNDING:
        groups.sort(key=lambda group: (group[1] > 0, len(group[0])))
        allowed, free = groups.pop()
    fixed = {at: share / len(places) for places, share in groups for at in places}
    every = range(len(node.actions))
    return Shares(
        tuple(fixed.get(at, 0.0) for at in every), free, tuple(at in allowed for at in every)
    )
