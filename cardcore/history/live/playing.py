"""Plays an entry's actions by the rules, and turns it into a hand like any that was read."""

from decimal import Decimal
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.history.building import build_hand
from cardcore.history.live.entry import (
    ALL_IN,
    MUCKED,
    UNKNOWN,
    CardGroup,
    EnteredAction,
    EnteredHand,
)
from cardcore.history.model import ZERO, HandHistory
from cardcore.history.raw_hand import RawHand, Verb
from cardcore.poker.betting import play, to_act
from cardcore.poker.table import Choice, Table

_KINDS: dict[str, Choice] = {"f": "fold", "x": "check", "c": "call"}


class Played(NamedTuple):
    """An entry, played up to its first impossible action."""

    entry: EnteredHand
    tables: list[Table[Decimal]]
    """The table before each action that could be played, and after the last of them."""
    fault: InputError | None

    @property
    def table(self) -> Table[Decimal]:
        return self.tables[-1]

    @property
    def is_over(self) -> bool:
        """Whether the betting is over."""
        return not self.fault and to_act(self.table) is None

    @property
    def has_showdown(self) -> bool:
        return self.is_over and len(self.table.live) > 1

    def street_of(self, table: Table[Decimal]) -> int:
        return [street.board_size for street in self.entry.game.streets].index(table.board_size)

    @property
    def last_street(self) -> int:
        """The last street that is dealt so far. An all-in runs to the river."""
        return len(self.entry.game.streets) - 1 if self.has_showdown else self.street_of(self.table)

    def missing_cards(self) -> CardGroup | None:
        """The first cards that are due, and have not all been picked."""
        entry, groups = self.entry, self.entry.card_groups()
        mucked = {group.seat for group in groups if entry.text(group.field) == MUCKED}
        contenders = set(self.table.live) - mucked if self.has_showdown else set()
        for group in groups:
            text = entry.text(group.field)
            if group.street == len(entry.game.streets):
                is_due = self.is_over and bool(
                    text or (group.seat in contenders and len(contenders) > 1)
                )
            else:
                is_due = group.street <= self.last_street
            if is_due and len(group.cards) < group.size and text not in (UNKNOWN, MUCKED):
                return group
        return None

    def hand(self) -> HandHistory | None:
        """The hand so far. None while it has an impossible action, or a gap in its cards."""
        entry, missing = self.entry, self.missing_cards()
        groups = entry.card_groups()
        dealt = [g for g in groups if g.seat is None and g.cards and g.street <= self.last_street]
        if self.fault or (missing and missing.cards):
            return None
        if missing and missing.seat is None:
            streets = [action.street for action in entry.actions] + [g.street for g in dealt]
            if max(streets, default=0) >= missing.street:
                return None
        raw = RawHand("live", (1, ""))
        raw.title, raw.unit = entry.game.name, entry.unit
        for seat, position in enumerate(entry.positions):
            raw.seat(position, seat + 1, self.table.stacks[seat])
        raw.button = len(raw.players)
        for group in groups:
            if group.seat is not None:
                raw.players[group.seat].show(group.cards)
                raw.players[group.seat].has_mucked = entry.text(group.field) == MUCKED
        raw.hero = None if entry.hero is None else raw.players[entry.hero]
        self._write_actions(raw)
        streets_dealt = [dealt[board :: entry.game.boards] for board in range(entry.game.boards)]
        raw.boards = [sum((g.cards for g in board), ()) for board in streets_dealt if board]
        raw.board_size = len(raw.boards[0]) if raw.boards else 0
        raw.names_winners = not self.is_over or bool(missing and missing.seat is None)
        return build_hand(raw)

    def _write_actions(self, raw: RawHand) -> None:
        # The blinds tell the positions, so one whose ante took its last chip still posts 0.
        blinds: tuple[Verb, ...] = ("small blind", "big blind")
        seats = (1, 0) if len(raw.players) == 2 else (0, 1)
        for blind, seat in zip(blinds, seats, strict=True):
            if all(action.kind != blind for action in self.table.actions):
                raw.move(blind, raw.players[seat], ZERO)
        for kind, seat, amount, _, raw.board_size, _ in self.table.actions:
            if kind != "return":
                raw.move("bet" if kind == "raise" else kind, raw.players[seat], amount)


def play_entry(entry: EnteredHand) -> Played:
    """An impossible table raises `InputError`. An impossible action is the result's `fault`."""
    played = Played(entry, [entry.table()], None)
    if entry.hero is None:
        raise InputError("Choose your position", "hero")
    for number, action in enumerate(entry.actions):
        table = played.table.copy()
        try:
            if reason := _why_out_of_turn(played, action):
                raise InputError(f"Action {number + 1}: {reason}", f"action-{number}")
            _play(table, entry.positions.index(action.position), action.code)
        except InputError as fault:
            return played._replace(fault=fault)
        played.tables.append(table)
    return played


def _why_out_of_turn(played: Played, action: EnteredAction) -> str:
    table, (street, position, _) = played.table, action
    if position not in table.positions:
        return f"this table has no {position}"
    seat, actor = table.positions.index(position), to_act(table)
    if seat in table.folded:
        return f"{position} has folded"
    if table.left[seat] == 0:
        return f"{position} is all in"
    if actor is None or street < played.street_of(table):
        return "the betting is already over" + ("" if actor is None else " on this street")
    if actor != seat or street > played.street_of(table):
        return f"{table.name(actor)} has yet to act before it"
    return ""


def _play(table: Table[Decimal], seat: int, code: str) -> None:
    if code in _KINDS:
        return play(table, _KINDS[code])
    total = table.all_in(seat) if code == ALL_IN else Decimal(code)
    return play(table, "raise" if any(table.bets) or not table.board_size else "bet", total)
