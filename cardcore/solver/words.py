"""A decision in words: what bets for value, what bluffs and what calls, by hand class."""

import re
from collections.abc import Mapping, Sequence
from math import fsum
from typing import Literal, NamedTuple, TypeAlias

from cardcore.poker.cards import Card
from cardcore.poker.classes import rows
from cardcore.poker.classes.table import by_class
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo
from cardcore.solver.lines import Kind
from cardcore.solver.tree import RIVER
from cardcore.support.wording import listed

Purpose: TypeAlias = Literal["value", "middling", "bluff", ""]
"""Only a bet or a raise has one."""

_PURPOSES: dict[Purpose, str] = {
    "value": "{} for value",
    "middling": "{} as middling hands",
    "bluff": "{} as bluffs",
    "": "mostly {}",
}
_VALUE_EQUITY, _BLUFF_EQUITY = 0.5, 0.25
_DRAWS = (*rows.FLUSH_DRAWS, *rows.STRAIGHT_DRAWS)
_SAID_AS = {
    **dict.fromkeys(rows.KICKERS, rows.TOP_PAIR),
    **dict.fromkeys(rows.FLUSH_DRAWS, rows.FLUSH_DRAW),
    rows.NOTHING: "air",  # "Bluffs: nothing" would say that there are no bluffs.
}
_MOST_TERMS = 3
_WORTH_SAYING = 0.05
"""The least share of an action, or of a group, that is put in words."""


class HandPlay(NamedTuple):
    hand: str
    weight: float
    """In its range, times how often it gets here."""
    frequencies: tuple[float, ...]
    values: tuple[float, ...]
    """Of each action: the pot that it wins on average, less what it puts in from here on. There
    are none where no hand of the opponent's gets here, or while the solver still works."""
    value: float | None
    equity: float | None


class PlayGroup(NamedTuple):
    """The hands that take one action for one purpose."""

    action: str
    purpose: Purpose
    share: float
    """Of all that take the action."""
    classes: tuple[str, ...]
    """The largest first."""
    hands: str
    """Every hand that would have this purpose, whatever it does now, as a lock names them."""


def groups_of(
    actions: Sequence[tuple[str, Kind]],
    plays: Mapping[Combo, HandPlay],
    board: tuple[Card, ...],
    game: Game,
) -> tuple[PlayGroup, ...]:
    """`actions` are names and kinds."""
    alike: dict[tuple[Purpose, str], list[HandPlay]] = {}
    for hand_class, combos in by_class(plays, board, game).items():
        is_unpaired = hand_class.made in rows.UNPAIRED
        draws = [draw for draw in _DRAWS if draw in hand_class.draws and is_unpaired]
        term = (*draws, hand_class.made)[0]
        for combo in combos:
            equity = plays[combo].equity or 0
            purpose: Purpose = "middling"
            if equity >= _VALUE_EQUITY and not draws:
                purpose = "value"
            elif equity < _BLUFF_EQUITY or (is_unpaired and len(board) < RIVER):
                purpose = "bluff"
            alike.setdefault((purpose, _SAID_AS.get(term, term)), []).append(plays[combo])
    return tuple(
        group
        for at, (name, kind) in enumerate(actions)
        for group in _groups(name, kind in ("bet", "raise"), at, alike)
    )


def _groups(
    action: str, is_bet: bool, at: int, alike: Mapping[tuple[Purpose, str], list[HandPlay]]
) -> list[PlayGroup]:
    combos: dict[Purpose, dict[str, float]] = {purpose: {} for purpose in _PURPOSES}
    for (purpose, term), hands in alike.items():
        terms = combos[purpose if is_bet else ""]
        terms[term] = terms.get(term, 0) + fsum([h.weight * h.frequencies[at] for h in hands])
    whole = fsum(size for terms in combos.values() for size in terms.values())
    found = []
    for purpose, terms in combos.items():
        if size := fsum(terms.values()):
            usual = [term for term in terms if terms[term] >= _WORTH_SAYING * size]
            usual.sort(key=terms.__getitem__, reverse=True)
            names = [h.hand for (own, _), hands in alike.items() if own == purpose for h in hands]
            found.append(PlayGroup(action, purpose, size / whole, tuple(usual), ",".join(names)))
    return found


def sentences(
    who: str, plays: Sequence[tuple[str, float]], groups: Sequence[PlayGroup]
) -> tuple[str, ...]:
    """One for each action that is taken, from its name and its frequency.

    >>> groups = [PlayGroup("bet 50", "value", 0.7, ("set", "two pair"), ""),
    ...           PlayGroup("bet 50", "bluff", 0.3, ("flush draw",), "")]
    >>> sentences("Ann", [("check", 0.001), ("bet 50", 0.999)], groups)
    ('Ann bets 50 with every hand: set and two pair for value; flush draw as bluffs.',)
    """
    found = []
    for name, frequency in plays:
        if share := round(100 * frequency):
            does = "goes all in" if name == "all in" else re.sub(r"^\w+", r"\g<0>s", name)
            often = "with every hand" if share == 100 else f"with {share}% of hands"
            parts = [
                _PURPOSES[group.purpose].format(listed(group.classes[:_MOST_TERMS]))
                for group in groups
                if group.action == name and group.share >= _WORTH_SAYING and group.classes
            ]
            said = f"{who} {does} {often}"
            found.append(f"{said}: {'; '.join(parts)}." if parts else f"{said}.")
    return tuple(found)
