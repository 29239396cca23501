"""A hand as one short text, for a link. It holds no name, table, number, time or chat.

`docs/links.md` gives the format.
"""

import re
from decimal import Decimal

from cardcore.errors import InputError
from cardcore.history.building import build_hand
from cardcore.history.model import HandHistory
from cardcore.history.raw_hand import RawHand, Verb
from cardcore.history.tokens import SIGNS, read_cards
from cardcore.poker.cards import cards_name
from cardcore.poker.games import find_game
from cardcore.poker.table import Kind

_LONGEST = 20_000
_VERBS: dict[str, Verb] = {
    "a": "ante",
    "d": "dead blind",
    "s": "small blind",
    "b": "big blind",
    "p": "blind",
    "t": "straddle",
    "f": "fold",
    "x": "check",
    "c": "call",
    "r": "bet",
}
_LETTERS: dict[Kind, str] = {"raise": "r", **{verb: letter for letter, verb in _VERBS.items()}}
_DAMAGED = "The hand in this link is damaged"


def pack(hand: HandHistory) -> str:
    seats = [
        f"{'' if stack is None else stack!s}:{cards_name(cards) if cards else ''}"
        + (f":{collected}:{cashed_out}" if collected or cashed_out else "")
        for _, _, stack, cards, _, _, collected, cashed_out in hand.seats
    ]
    moves, street = [], 0
    for kind, seat, amount, _, board_size, _ in hand.actions:
        if board_size != street:
            moves.append(f"/{board_size}")
            street = board_size
        if kind != "return":
            moves.append(f"{seat}{_LETTERS[kind]}{amount or ''!s}")
    parts = (
        hand.game.name,
        hand.unit,
        f"{'' if hand.hero is None else hand.hero}:{cards_name(hand.viewer_cards)}",
        " ".join(seats),
        " ".join(moves),
        " ".join(map(cards_name, hand.boards)),
        f"{hand.added or ''}:{hand.rake if hand.is_complete else ''}",
    )
    return ";".join(parts)


def unpack(text: str) -> HandHistory:
    """The hand that `pack` wrote. Each seat's name is its position.

    >>> hand = unpack("holdem;$;1:;50: 50:AsKs:2:0;1s0.5 0b1 1r2.5 0f;;:0")
    >>> hand.seats[1].name, hand.seats[1].net, pack(hand)
    ('BTN', Decimal('1.0'), 'holdem;$;1:;50: 50:AsKs:2:0;1s0.5 0b1 1r2.5 0f;;:0')
    """
    raw = RawHand("link", (1, ""))
    try:
        _fill(raw, text[:_LONGEST])
        hand = build_hand(raw)
    except (ValueError, LookupError):
        raise InputError(_DAMAGED, "hand") from None
    return hand._replace(seats=tuple(seat._replace(name=seat.position) for seat in hand.seats))


def _fill(raw: RawHand, text: str) -> None:
    game, raw.unit, viewer, seats, moves, boards, house = text.split(";")
    rules = find_game(game)
    raw.title = game
    if raw.unit not in ("", "bb", *SIGNS):
        raise ValueError
    for number, seat in enumerate(seats.split(), 1):
        stack, cards, *paid = seat.split(":")
        player = raw.seat(str(number), number, _amount(stack) if stack else None)
        player.show(read_cards(cards))
        if paid:
            raw.win(player, _amount(paid[0]))
            player.cashed_out = -_amount(paid[1][1:]) if paid[1][:1] == "-" else _amount(paid[1])
    raw.button = len(raw.players)
    hero, cards = viewer.split(":")
    raw.hero, raw.viewer_cards = (
        raw.players[int(hero)] if hero else None,
        read_cards(cards),
    )
    sizes = [street.board_size for street in rules.streets]
    for move in moves.split():
        if move[0] == "/":
            raw.board_size = sizes[sizes.index(int(move[1:]), sizes.index(raw.board_size))]
        else:
            raw.move(_VERBS[move[1]], raw.players[int(move[0])], _amount(move[2:]))
    raw.boards = [read_cards(board) for board in boards.split()[:4]]
    dealt = len(raw.boards[0]) if raw.boards else 0
    if dealt < raw.board_size or any(len(board) not in sizes for board in raw.boards):
        raise ValueError
    added, rake = house.split(":")
    raw.board_size, raw.added = dealt, _amount(added)
    if rake:  # The hand is over, even if nobody was paid.
        raw.rake, raw.last_win = _amount(rake), raw.line


def _amount(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{0,24}(?:\.[0-9]{1,24})?", text):
        raise ValueError
    return Decimal(text or 0)
