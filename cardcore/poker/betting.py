"""The rules of no-limit and pot-limit betting: who is to act, and what they may do.

>>> table = new_hand([200, 200, 200], small_blind=1, big_blind=2)
>>> table.name(to_act(table)), options(table, 2)[-1]
('BTN', Option(kind='raise', least=4, most=200))
>>> play(table, "raise", 6)
>>> play(table, "check")
Traceback (most recent call last):
cardcore.errors.InputError: Action 2: SB cannot check, and can only fold, call or raise
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from cardcore.errors import InputError
from cardcore.poker.games import MAX_SEATS, MIN_SEATS
from cardcore.poker.pots import Exact
from cardcore.poker.table import CHOICES, Action, Choice, Forced, Table, positions

_NEXT_BOARD_SIZE = {0: 3, 3: 4, 4: 5}


class Option(NamedTuple, Generic[Exact]):
    """A legal action, with the least and the most that the seat's bet is afterwards."""

    kind: Choice
    least: Exact
    most: Exact | None
    """None where the seat's stack is not known."""


def new_hand(
    stacks: Sequence[Exact | None],
    small_blind: Exact,
    big_blind: Exact,
    *,
    ante: Exact | None = None,
    big_blind_ante: Exact | None = None,
    straddle: Exact | None = None,
    is_pot_limit: bool = False,
) -> Table[Exact]:
    """A table with its antes and blinds posted. The small blind is first and the button last.

    Of two seats the big blind is first, and the button posts the small blind. A short stack posts
    its own ante before its blind, but its big blind before the ante for the table.
    """
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        raise InputError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats", "seats")
    is_heads_up = len(stacks) == 2
    table = Table(stacks, big_blind - big_blind, positions(len(stacks), 2 - is_heads_up))
    table.big_blind, table.is_pot_limit = big_blind, is_pot_limit
    for seat, stack in enumerate(stacks):
        if stack is not None and stack <= 0:
            raise InputError(f"{table.name(seat)} has no chips", f"stacks-{seat}")
    if big_blind <= 0:
        raise InputError("The big blind must be more than 0", "big_blind")
    if small_blind > big_blind:
        raise InputError("The small blind is more than the big blind", "small_blind", "big_blind")
    if ante and big_blind_ante:
        raise InputError("Either everyone antes or the big blind does: give one ante", "ante")
    if straddle and (is_heads_up or straddle <= big_blind):
        raise InputError("A straddle needs a third seat, and is over the big blind", "straddle")

    def post(kind: Forced, seat: int, amount: Exact | None) -> None:
        if amount and table.left[seat] != 0:
            table.record(kind, seat, table.affordable(seat, amount))

    small, big = (1, 0) if is_heads_up else (0, 1)
    for seat in table.seats:
        post("ante", seat, ante)
    post("small blind", small, small_blind)
    post("big blind", big, big_blind)
    post("ante", big, big_blind_ante)
    post("straddle", 2, straddle)
    _move_on(table)
    return table


def waiting(table: Table[Exact]) -> list[int]:
    """The seats that have yet to act on this street, in turn."""
    if len(table.live) < 2 or _is_over(table):
        return []
    street = _street(table)
    acted = [action.seat for action in street if action.kind in CHOICES]
    last = acted[-1] if acted else -1 if table.board_size else _last_blind(table)
    in_turn = sorted(table.live, key=lambda seat: (seat - last - 1) % len(table.seats))
    return [
        seat
        for seat in in_turn
        if table.left[seat] != 0
        and (table.to_call(seat) or (seat not in acted and table.can_be_answered(seat)))
    ]


def to_act(table: Table[Exact]) -> int | None:
    """None once the betting is over."""
    return next(iter(waiting(table)), None)


def options(table: Table[Exact], seat: int) -> list[Option[Exact]]:
    """What the seat may do in its turn. A fold is left out where a check is free."""
    bet = table.bets[seat]
    level = bet + table.to_call(seat)
    found: list[Option[Exact]] = [Option("check", bet, bet)]
    if level > bet:
        found = [Option("fold", bet, bet), Option("call", level, level)]
    step, most = _full_raise(table), table.all_in(seat)
    reaches = (table.all_in(other) for other in table.live if other != seat)
    can_be_called = any(reach is None or reach > level for reach in reaches)
    # An all-in for less than a full raise does not let those who have acted raise again.
    has_acted = any(each.seat == seat and each.kind in CHOICES for each in _street(table))
    if most == level or not can_be_called or (has_acted and level - bet < step):
        return found
    if table.is_pot_limit:
        limit = max(level + table.pot + level - bet, level + step)
        most = limit if most is None else min(most, limit)
    least = level + step if most is None else min(level + step, most)
    found.append(Option("raise" if level else "bet", least, most))
    return found


def play(
    table: Table[Exact], kind: Choice, to: Exact | None = None, seat: int | None = None
) -> None:
    """The seat to act takes that action, and a bet or raise makes its bet `to`.

    The next street begins when this one is over. An action that breaks a rule changes nothing, and
    its error has the field `action-N`, where N counts the players' choices from 0.
    """
    number = sum(action.kind in CHOICES for action in table.actions)

    def refusal(reason: str) -> InputError:
        return InputError(f"Action {number + 1}: {reason}", f"action-{number}")

    actor = to_act(table)
    if actor is None:
        raise refusal("the betting is already over")
    name, bet = table.name(actor), table.bets[actor]
    if seat not in (None, actor):
        raise refusal(f"it is the turn of {name}")
    legal = {option.kind: option for option in options(table, actor)}
    if kind not in legal and kind != "fold":
        *others, last = legal
        can = f"{', '.join(others)} or {last}" if others else last
        raise refusal(f"{name} cannot {kind}, and can only {can}")
    _, least, most = legal.get(kind, Option(kind, bet, bet))
    if to is None and least != most:
        raise refusal(f"give the size of the {kind} by {name}")
    total, verb = least if to is None else to, "raise to" if kind == "raise" else kind
    if total < least:
        raise refusal(f"{name} must {verb} at least {float(least):,.15g}")
    if most is not None and total > most:
        raise refusal(f"{name} can {verb} at most {float(most):,.15g}")
    table.record(kind, actor, total - bet)
    _move_on(table)


def _move_on(table: Table[Exact]) -> None:
    if not waiting(table):
        table.end_round()
        if sum(table.left[seat] != 0 for seat in table.live) > 1:
            table.board_size = _NEXT_BOARD_SIZE.get(table.board_size, table.board_size)


def _is_over(table: Table[Exact]) -> bool:
    """Whether the bets of this street have gone into the pot, and no street has followed."""
    return not any(table.bets) and any(action.total for action in _street(table))


def _street(table: Table[Exact]) -> list[Action[Exact]]:
    return [action for action in table.actions if action.board_size == table.board_size]


def _last_blind(table: Table[Exact]) -> int:
    straddles = [action.seat for action in table.actions if action.kind == "straddle"]
    if straddles:
        return straddles[-1]
    return table.positions.index("BB") if "BB" in table.positions else -1


def _full_raise(table: Table[Exact]) -> Exact:
    """The least by which a raise must lift the bet."""
    step = table.big_blind
    level = table.zero if table.board_size else step
    for kind, _, _, total, _, _ in _street(table):
        step = max(step, total - level if kind in CHOICES else total)
        level = max(level, total)
    return step
