"""What some histories leave out, and the order of play tells: streets, blinds and a seat."""

from decimal import Decimal

from cardcore.history.model import ZERO
from cardcore.history.record import Line, Move, Player, Record, Verb
from cardcore.poker.cards import Card

_CHOICES = ("fold", "check", "call", "bet")
_NEXT_SIZE = {0: 3, 3: 4, 4: 5}


def deal_unannounced(record: Record, board: tuple[Card, ...]) -> None:
    """Deals the streets that had no line of their own, and shares the last moves among them.

    A new round starts when a player who has acted, and has nothing to call, acts again.
    """
    size = record.board_size
    bets: dict[Player, Decimal] = {}
    acted: set[Player] = set()
    for at, (verb, player, adds, to, dealt, line) in enumerate(record.moves):
        if dealt != record.board_size or verb in ("ante", "dead blind"):
            continue
        if player in acted and bets[player] == max(bets.values()) and size < len(board):
            size, bets, acted = _NEXT_SIZE[size], {}, set()
        bets[player] = bets.get(player, ZERO) + (adds or ZERO) if to is None else to
        if verb in _CHOICES:
            acted.add(player)
        record.moves[at] = verb, player, adds, to, size, line
    folded = {move[1] for move in record.moves if move[0] == "fold"}
    if len({move[1] for move in record.moves} - folded) > 1:
        size = len(board)
    if size > record.board_size:
        known = record.boards[0] if record.boards else ()
        record.boards, record.board_size = [known + board[len(known) : size]], size


def post_blinds(record: Record, small: Decimal, big: Decimal, line: Line) -> None:
    """Has the players after the button post. With a `small` of 0, there is no small blind."""
    acted = {move[1] for move in record.moves}
    dealt = [p for p in record.players if p in acted or p.cards or p.collected]
    button = record.button or 0
    players = sorted(
        dealt if record.last_win else record.players,
        key=lambda player: (player.number <= button, player.number),
    )
    if len(players) == 2 and small:
        players.reverse()
    blinds: list[tuple[Verb, Decimal]] = [("small blind", small), ("big blind", big)]
    posts: list[Move] = [
        (verb, player, amount, None, 0, line)
        for player, (verb, amount) in zip(players, blinds[not small :], strict=False)
    ]
    antes = sum(move[0] == "ante" for move in record.moves)
    record.moves[antes:antes] = posts


def place_unlisted(record: Record, unlisted: list[Player]) -> None:
    """Puts each player who has no seat number next after the one whose turn comes before."""
    choices = (move[1] for move in record.moves if move[0] in _CHOICES)
    turns = list(dict.fromkeys([*choices, *(move[1] for move in record.moves)]))
    for at, player in enumerate(turns):
        if player in unlisted:
            # Seats with the same number stay in the order of the list.
            player.number = turns[at - 1].number
            record.players.remove(player)
            record.players.append(player)
