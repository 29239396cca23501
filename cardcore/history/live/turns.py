"""What a seat is offered in its turn: each legal action, and some usual sizes."""

from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.history.live.entry import (
    ALL_IN,
    LETTERS,
    EnteredAction,
    actions_text,
    to_decimal,
)
from cardcore.history.live.playing import Played
from cardcore.history.tokens import MOST_DECIMALS
from cardcore.history.wording import money
from cardcore.poker.betting import Option, options, play, to_act, waiting

_POT_SHARES = {"⅓ pot": "1/3", "½ pot": "1/2", "⅔ pot": "2/3", "Pot": "1"}
_OPENS = ("2", "2.5", "3", "4", "5")
_RAISES = ("2.5", "3", "4")


class Offer(NamedTuple):
    label: str
    amount: str
    actions: str
    """All of the entry's actions, if this offer is taken."""


class SeatToAct(NamedTuple):
    position: str
    stack: str
    pot: str
    plain: list[Offer]
    """Fold and call, or check."""
    verb: str
    """`Bet` or `Raise to`. Empty where the seat may do neither."""
    sizes: list[Offer]
    limits: str
    skip_verb: str
    skips: list[Offer]
    """For each seat that acts later, everyone before it folds, or else checks."""


class Offers:
    """For the seat that acts after the entry's first `at` actions."""

    def __init__(self, played: Played, at: int, seat: int) -> None:
        self._played, self._at, self._seat = played, at, seat
        self._table, self._unit = played.tables[at], played.entry.unit
        self._options = options(self._table, seat)
        self._raise = self._options[-1] if self._options[-1].kind not in LETTERS else None
        self._level = self._table.bets[seat] + self._table.to_call(seat)

    @staticmethod
    def at(played: Played, at: int) -> "Offers | None":
        """None where nobody is to act, or the action there belongs to a street that is over."""
        table, later = played.tables[at], played.entry.actions[at:]
        seat = to_act(table)
        if seat is None or (later and later[0].street < played.street_of(table)):
            return None
        return Offers(played, at, seat)

    def turn(self) -> SeatToAct:
        table, seat, option = self._table, self._seat, self._raise
        to_call = table.to_call(seat)
        plain = [
            Offer(
                kind.capitalize(),
                money(to_call, self._unit) if kind == "call" else "",
                self._taking(LETTERS[kind]),
            )
            for kind, _, _ in self._options
            if kind in LETTERS
        ]
        return SeatToAct(
            table.name(seat),
            money(table.left[seat], self._unit),
            money(table.pot, self._unit),
            plain,
            "" if not option else "Bet" if option.kind == "bet" else "Raise to",
            self._sizes(option) if option else [],
            self._limits(option) if option else "",
            "Fold to" if to_call else "Check to",
            self._skips() if self._at == len(self._played.entry.actions) else [],
        )

    def typed(self, size: str) -> str:
        """The entry's actions after a bet or a raise to that size, such as `25` or `75%`."""
        table, option = self._table, self._raise
        if not option:
            raise InputError(f"{table.name(self._seat)} cannot raise", "size")
        pot = Fraction(table.pot + table.to_call(self._seat))
        entry, level = self._played.entry, Fraction(self._level)
        value = entry.read_amount(size, "size", table.big_blind, pot, level)
        is_share = value != entry.read_amount(size, "size", table.big_blind, 2 * pot, level)
        total = self._rounded(value) if is_share else to_decimal(round(value, MOST_DECIMALS))
        if total < option.least or (option.most is not None and total > option.most):
            allowed = f"The {option.kind} can be {self._limits(option)}"
            raise InputError(f"{allowed}, and not {money(total, self._unit)}", "size")
        return self._taking(self._code(total))

    def _limits(self, option: Option[Decimal]) -> str:
        least, most = money(option.least, self._unit), money(option.most, self._unit)
        if option.most is None:
            return f"{least} or more"
        return least if option.least == option.most else f"{least} to {most}"

    def _sizes(self, option: Option[Decimal]) -> list[Offer]:
        table, (kind, least, most) = self._table, option
        if kind == "bet":
            usual = {name: Fraction(table.pot) * Fraction(n) for name, n in _POT_SHARES.items()}
        else:
            is_opened = table.board_size or any(action.kind == "raise" for action in table.actions)
            multiples = _RAISES if is_opened else _OPENS
            usual = {f"{n}×": Fraction(self._level) * Fraction(n) for n in multiples}
        labels = {self._rounded(size): label for label, size in usual.items()}
        if most is not None:
            labels[most] = "All in" if most == table.all_in(self._seat) else "Pot"
        return [
            Offer(labels[total], money(total, self._unit), self._taking(self._code(total)))
            for total in sorted(labels)
            if least <= total and (most is None or total <= most)
        ]

    def _rounded(self, size: Fraction) -> Decimal:
        """To the smallest chip that the blinds and antes need."""
        posts = (a.amount for a in self._played.tables[0].actions if not a.is_all_in)
        scale = 10**MOST_DECIMALS
        chip = Fraction(gcd(*(int(n * scale) for n in (self._table.big_blind, *posts))), scale)
        return to_decimal((size + chip / 2) // chip * chip)

    def _code(self, total: Decimal) -> str:
        return ALL_IN if total == self._table.all_in(self._seat) else f"{total:f}"

    def _taking(self, code: str) -> str:
        """It replaces that seat's action at this place, or goes before another seat's."""
        actions, at = self._played.entry.actions, self._at
        new = self._action(self._seat, code)
        replaces = any(old[:2] == new[:2] for old in actions[at : at + 1])
        return actions_text([*actions[:at], new, *actions[at + replaces :]])

    def _skips(self) -> list[Offer]:
        table, actions = self._table.copy(), list(self._played.entry.actions)
        kind, in_turn, found = self._options[0].kind, waiting(table), []
        for seat, following in pairwise(in_turn):
            if options(table, seat)[0].kind != kind:
                break
            play(table, kind)
            if to_act(table) != following:
                break
            actions.append(self._action(seat, LETTERS[kind]))
            found.append(Offer(table.name(following), "", actions_text(actions)))
        return found[1:]  # The first is no shorter than the action's own button.

    def _action(self, seat: int, code: str) -> EnteredAction:
        return EnteredAction(self._played.street_of(self._table), self._table.name(seat), code)
