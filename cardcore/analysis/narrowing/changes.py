"""Carrying the choices of what continues over to another game."""

from collections.abc import Sequence

from cardcore.errors import InputError
from cardcore.notation.changes import Change
from cardcore.notation.keep_terms import keep_text
from cardcore.notation.keeps import read_keep
from cardcore.poker.classes.rows import class_rows
from cardcore.poker.games import Game, Street
from cardcore.support.seat_names import seat_name
from cardcore.support.wording import listed


def with_keeps(
    change: Change, keeps: Sequence[Sequence[str]], old: Game, new: Game, names: Sequence[str]
) -> Change:
    """The change of game, with the terms of each seat's choices that the new game still has."""
    carried, dropped = [], list(change.dropped)
    for seat, (player, texts) in enumerate(zip(change.players, keeps, strict=False)):
        choices = dict(zip(old.streets[1:], texts, strict=False))
        reason = _obstacle(old, new) if player else "they went with the range"
        left = {at: "" if reason else _fitting(text, at, old, new) for at, text in choices.items()}
        carried.append(tuple(left.values()))
        if streets := [at.name for at in choices if left[at] != choices[at]]:
            reason = reason or "those of hands or classes that this game lacks"
            name = seat_name(seat, len(keeps), names)
            dropped.append(f"{name} lost choices on the {listed(streets)}: {reason}.")
    return change._replace(dropped=dropped, keeps=tuple(carried))


def _obstacle(old: Game, new: Game) -> str:
    if new.boards > 1:
        return "a range is not narrowed on two boards"
    return "" if old.has_grid == new.has_grid else "this game has other classes"


def _fitting(text: str, street: Street, old: Game, new: Game) -> str:
    """A choice stays as it was written if every term fits, or if it cannot be read."""
    try:
        keep = read_keep(text, old, street.board_size)
    except InputError:
        return text
    terms = {row.term for row in class_rows(new, street.board_size)}
    left = keep._replace(
        classes=tuple(each for each in keep.classes if each[0] in terms),
        hands=tuple(each for each in keep.hands if all(card in new.deck for card in each[0])),
    )
    return text if left == keep else keep_text(left, new)
