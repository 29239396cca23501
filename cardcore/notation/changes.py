"""Carrying a spot's fields over to another game."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.notation.holdings import holding_of, holding_text
from cardcore.notation.source import excerpt
from cardcore.notation.spots import Draft, Field
from cardcore.poker.cards import Card, boards_name, card_name, cards_name
from cardcore.poker.games import Game
from cardcore.poker.ranges import Described, Holding, Known, Pattern, Weighted, make_combo
from cardcore.support.seat_names import seat_name
from cardcore.support.wording import counted

_OTHER_DECK = "not in this game's deck"


class Change(NamedTuple):
    players: list[str]
    board: str
    dead: str
    dropped: list[str]
    """A sentence for each thing that did not fit."""
    keeps: tuple[tuple[str, ...], ...] = ()
    """By seat, then by street. `cardcore.analysis.narrowing.changes` carries these."""


def change_game(
    players: Sequence[str], board: str, dead: str, old: Game, new: Game, names: Sequence[str] = ()
) -> Change:
    """The fields in the new game, without what no longer fits. Unreadable text is kept as it is.

    >>> from cardcore.poker.games import GAMES
    >>> change_game(["22+", "As5s"], "", "", GAMES["holdem"], GAMES["shortdeck"]).players
    ['66+', 'As?']
    """
    draft = Draft(players, board, dead, old, names)
    dropped: list[str] = []
    kept = [
        _seat_text(seat, text, old, new, dropped)
        for seat, text in zip(draft.seats[: new.max_seats], players, strict=False)
    ]
    for seat, text in enumerate(players[new.max_seats :], new.max_seats):
        held = f" ({excerpt(text.strip())})" if text.strip() else ""
        name = seat_name(seat, len(players), names)
        dropped.append(f"{name}{held} was removed: this game has {new.max_seats} seats at most.")
    board = _board_text(draft, board, new, dropped)
    if (cards := _fitting(draft.dead, new, dropped)) != list(draft.dead.places):
        dead = cards_name(cards)
    return Change(kept, board, dead, dropped)


def _board_text(draft: Draft, text: str, new: Game, dropped: list[str]) -> str:
    """The board as it was typed, unless that would mean something else in the new game."""
    fitting = _fitting(draft.board, new, dropped)
    boards = [[card for card in board if card in fitting] for board in draft.boards]
    if any(lost := boards[new.boards :]):
        dropped.append(f"Board 2 ({_names(*lost)}) was removed: this game has one board.")
    is_same = len(fitting) == len(draft.board.places) and new.boards == draft.game.boards
    return text if is_same or not draft.board.is_readable else boards_name(boards[: new.boards])


def _seat_text(seat: Field, text: str, old: Game, new: Game, dropped: list[str]) -> str:
    """The seat as it was typed, unless that would mean something else in the new game."""
    if seat.holding is None:
        return text
    # A top percent follows the new game's order.
    is_top = text.strip().endswith("%") and (
        old.hole_size == new.hole_size or re.fullmatch(r"[0-9.]+ ?%", text.strip())
    )
    if is_top and _means(text, new):
        return text
    if isinstance(seat.holding, Described) and not new.has_grid:
        # Canonical text means the same for any size of hand, where `AAxx` and `ds` may not.
        if _means(seat.holding.text, new):
            return text if old.hole_size == new.hole_size else seat.holding.text
        dropped.append(_lost(seat, excerpt(seat.holding.text), f"{new.title} has no such range"))
        return ""
    holding = _carried(seat, seat.holding, old, new, dropped)
    if holding is None:
        return ""
    is_same = old.hole_size == new.hole_size and _means(text, new) == holding
    return text if is_same else holding_text(holding, new)


def _means(text: str, game: Game) -> Holding | None:
    return Draft([text], "", "", game).seats[0].holding


def _carried(
    seat: Field, holding: Holding, old: Game, new: Game, dropped: list[str]
) -> Holding | None:
    if isinstance(holding, Known):
        cards = _fitting(seat, new, dropped)
        if extra := cards[new.hole_size :]:
            dropped.append(_lost(seat, _names(extra), _other_size(new)))
        return Known(make_combo(cards[: new.hole_size])) if cards or not holding.cards else None
    if isinstance(holding, Pattern) and len(holding.ranks) <= new.hole_size > 2:
        return holding
    if isinstance(holding, Weighted) and old.hole_size == new.hole_size:
        deck = new.deck
        weights = {combo: w for combo, w in holding.weights if all(card in deck for card in combo)}
        if lost := len(holding.weights) - len(weights):
            dropped.append(_lost(seat, counted(lost, "combo"), _OTHER_DECK))
        return holding_of(weights, new) if weights else None
    dropped.append(_lost(seat, excerpt(holding_text(holding, old)), _other_size(new)))
    return None


def _fitting(each: Field, game: Game, dropped: list[str]) -> list[Card]:
    if lost := [card for card in each.places if card not in game.deck]:
        dropped.append(_lost(each, _names(lost), _OTHER_DECK))
    return [card for card in each.places if card in game.deck]


def _lost(each: Field, what: str, reason: str) -> str:
    return f"{each.title[0].upper()}{each.title[1:]} lost {what}: {reason}."


def _other_size(game: Game) -> str:
    return f"a hand now has {game.hole_size} cards"


def _names(cards: list[Card]) -> str:
    return " ".join(map(card_name, cards))
