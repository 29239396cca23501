"""Works out the streets, blinds and seats that some histories leave out, from the order of play."""

from decimal import Decimal

from cardcore.history.model import ZERO
from cardcore.history.raw_hand import NumberedLine, RawAction, RawHand, RawSeat, Verb
from cardcore.poker.cards import Card

_CHOICES = ("fold", "check", "call", "bet")
_NEXT_SIZE = {0: 3, 3: 4, 4: 5}


def deal_unannounced(raw: RawHand, board: tuple[Card, ...]) -> None:
    """Deals the streets that had no line of their own, and shares the last moves among them.

    A new round starts when a player who has acted, and has nothing to call, acts again.
    """
    size = raw.board_size
    bets: dict[RawSeat, Decimal] = {}
    acted: set[RawSeat] = set()
    for at, (verb, player, adds, to, dealt, line) in enumerate(raw.moves):
        if dealt != raw.board_size or verb in ("ante", "dead blind"):
            continue
        if player in acted and bets[player] == max(bets.values()) and size < len(board):
            size, bets, acted = _NEXT_SIZE[size], {}, set()
        bets[player] = bets.get(player, ZERO) + (adds or ZERO) if to is None else to
        if verb in _CHOICES:
            acted.add(player)
        raw.moves[at] = verb, player, adds, to, size, line
    folded = {move[1] for move in raw.moves if move[0] == "fold"}
    if len({move[1] for move in raw.moves} - folded) > 1:
        size = len(board)
    if size > raw.board_size:
        known = raw.boards[0] if raw.boards else ()
        raw.boards, raw.board_size = [known + board[len(known) : size]], size


def post_blinds(raw: RawHand, small: Decimal, big: Decimal, line: NumberedLine) -> None:
    """Posts the blinds after the button. With a `small` of 0, there is no small blind."""
    acted = {move[1] for move in raw.moves}
    dealt = [p for p in raw.players if p in acted or p.cards or p.collected]
    button = raw.button or 0
    players = sorted(
        dealt if raw.last_win else raw.players,
        key=lambda player: (player.number <= button, player.number),
    )
    if len(players) == 2 and small:
        players.reverse()
    blinds: list[tuple[Verb, Decimal]] = [("small blind", small), ("big blind", big)]
    posts: list[RawAction] = [
        (verb, player, amount, None, 0, line)
        for player, (verb, amount) in zip(players, blinds[not small :], strict=False)
    ]
    antes = sum(move[0] == "ante" for move in raw.moves)
    raw.moves[antes:antes] = posts


def place_unlisted(raw: RawHand, unlisted: list[RawSeat]) -> None:
    """Puts each player who has no seat number next after the one whose turn comes before."""
    choices = (move[1] for move in raw.moves if move[0] in _CHOICES)
    turns = list(dict.fromkeys([*choices, *(move[1] for move in raw.moves)]))
    for at, player in enumerate(turns):
        if player in unlisted:
            # Seats with the same number stay in the order of the list.
            player.number = turns[at - 1].number
            raw.players.remove(player)
            raw.players.append(player)
