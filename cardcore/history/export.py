"""A hand as PHH, the open format that `formats/phh.py` reads.

What PHH has no field for goes in fields that start with an underscore, as the format allows.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from cardcore.history.listing import big_blind_of
from cardcore.history.model import ZERO, HandHistory
from cardcore.poker.cards import Card, cards_name
from cardcore.poker.table import CHOICES

_VARIANTS = {"holdem": "NT", "shortdeck-straights": "NS", "omaha": "PO"}
"""Another game goes by its own name, so that no program takes it for one of these."""
_LIVE_POSTS = ("small blind", "big blind", "blind", "straddle")


def phh_text(hands: Sequence[HandHistory]) -> str:
    """One hand, or several under numbered headings."""
    if len(hands) == 1:
        return _hand_text(hands[0])
    return "\n".join(f"[{number}]\n{_hand_text(hand)}" for number, hand in enumerate(hands, 1))


def _hand_text(hand: HandHistory) -> str:
    seats = hand.seats
    order = -1 if len(seats) == 2 else 1  # Heads-up, the button's posts are listed first.
    has_own_antes = sum(action.kind == "ante" for action in hand.actions) > 1
    has_dead_blinds = any(action.kind == "dead blind" for action in hand.actions)
    fields = {
        "variant": _string(_VARIANTS.get(hand.game.name, hand.game.name)),
        "ante_trimming_status": "true" if has_own_antes and not has_dead_blinds else "false",
        "antes": _amounts(_antes(hand)[::order]),
        "blinds_or_straddles": _amounts(_blinds(hand)[::order]),
        "min_bet": f"{big_blind_of(hand) or Decimal(1):f}",
        "starting_stacks": _amounts(seat.stack for seat in seats),
        "actions": "[\n" + "".join(f'  "{action}",\n' for action in _actions(hand)) + "]",
        "players": f"[{', '.join(_string(seat.name) for seat in seats)}]",
    }
    if not hand.is_complete:
        fields["_is_cut_off"] = "true"
    elif any(seat.stack is None for seat in seats):
        fields["winnings"] = _amounts(seat.collected for seat in seats)
    else:
        stacks = ((seat.stack or ZERO) + seat.collected - seat.put_in for seat in seats)
        fields["finishing_stacks"] = _amounts(stacks)
    has_cash_out = any(seat.cashed_out for seat in seats)
    optional = {
        "hand": hand.number if hand.number.isdecimal() and hand.number[0] != "0" else "",
        "currency": hand.currency and _string(hand.currency),
        "currency_symbol": _string(hand.unit) if hand.unit not in ("", "bb") else "",
        "_written_by": _string("cardcore"),
        "_is_tournament": "true" if hand.is_tournament else "",
        "_unit": _string(hand.unit) if hand.unit == "bb" else "",
        "_hero": "" if hand.hero is None else str(hand.hero + 1),
        "_added": f"{hand.added:f}" if hand.added else "",
        "_rake": f"{hand.rake:f}" if hand.rake or has_cash_out else "",
        "_cashed_out": _amounts(seat.cashed_out for seat in seats) if has_cash_out else "",
    }
    if hand.time:
        date, optional["time"] = hand.time.split()
        for name, number in zip(("year", "month", "day"), date.split("-"), strict=True):
            optional[name] = str(int(number))
    return "".join(f"{name} = {text}\n" for name, text in (fields | optional).items() if text)


def _antes(hand: HandHistory) -> list[Decimal]:
    amounts = [ZERO] * len(hand.seats)
    for kind, seat, amount, _, _, _ in hand.actions:
        if kind in ("ante", "dead blind"):
            amounts[seat] += amount
    return amounts


def _blinds(hand: HandHistory) -> list[Decimal]:
    """A blind posted out of turn is negative, so that the betting does not start after it."""
    amounts = [ZERO] * len(hand.seats)
    has_blinds = any(seat.position == "BB" for seat in hand.seats)
    for kind, seat, amount, _, _, _ in hand.actions:
        if kind in _LIVE_POSTS:
            is_late = has_blinds and seat > 1 and kind != "straddle"
            amounts[seat] += -amount if is_late else amount
    return amounts


def _actions(hand: HandHistory) -> Iterator[str]:
    def hole(seat: int) -> str:
        cards = hand.cards_of(seat)
        return cards_name(cards) + "??" * (hand.game.hole_size - len(cards))

    yield from (f"d dh p{seat + 1} {hole(seat)}" for seat in range(len(hand.seats)))
    # Two boards are dealt together. A board that is run again follows the first one's river.
    together, again = hand.boards[: hand.game.boards], hand.boards[hand.game.boards :]
    dealt, top = 0, ZERO
    for kind, seat, _, total, board_size, _ in hand.actions:
        if board_size > dealt:
            yield from _streets(hand, together, dealt, board_size)
            dealt, top = board_size, ZERO
        if kind in CHOICES:
            # A call in PHH only matches the top bet, so it cannot complete a short big blind.
            verb = "f" if kind == "fold" else f"cbr {total:f}" if total > top else "cc"
            yield f"p{seat + 1} {verb}"
        top = max(top, total)
    stayed = hand.pots[0].seats
    if len(stayed) > 1 and (hand.is_complete or hand.is_known_all_in):
        yield from (f"p{seat + 1} sm {hole(seat)}" for seat in stayed)
    for boards in (together, *([board] for board in again)):
        yield from _streets(hand, boards, dealt, min(map(len, boards), default=0))


def _streets(
    hand: HandHistory, boards: Sequence[Sequence[Card]], start: int, end: int
) -> Iterator[str]:
    for _, size in hand.game.streets:
        if start < size <= end:
            yield "d db " + "".join(cards_name(board[start:size]) for board in boards)
            start = size


def _amounts(amounts: Iterable[Decimal | None]) -> str:
    return f"[{', '.join('inf' if amount is None else f'{amount:f}' for amount in amounts)}]"


def _string(text: str) -> str:
    """TOML's strings are JSON's, except that the delete character must be escaped too."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
