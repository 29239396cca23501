"""What a history says of one hand. A reader fills it in, and works nothing out."""

from decimal import Decimal
from typing import Literal, TypeAlias

from cardcore.errors import InputError
from cardcore.history.model import ZERO, Doubt
from cardcore.poker.cards import Card
from cardcore.poker.games import HOLDEM, MAX_SEATS
from cardcore.poker.table import Forced

NumberedLine: TypeAlias = tuple[int, str]
"""A line's number, from 1, and its text."""
Verb: TypeAlias = Forced | Literal["fold", "check", "call", "bet"]
"""A `bet` is any move that may put in more than a call: a raise or an all-in too."""

_MOST_DOUBTS = 5
_LONGEST_LINE_QUOTED = 160
_LONGEST_NAME = 100
_MOST_MOVES = 1000
_MOST_RUNS = 4
_STREETS = {
    street.name: (before.board_size, street.board_size)
    for before, street in zip(HOLDEM.streets, HOLDEM.streets[1:], strict=False)
}


class RawSeat:
    """What the history says of one seat."""

    __slots__ = (
        *("bet", "cards", "cashed_out", "collected", "finish", "has_mucked", "is_out", "name"),
        *("number", "stack"),
    )

    def __init__(self, name: str, number: int, stack: Decimal | None) -> None:
        self.name, self.number, self.stack = name, number, stack
        self.cards: tuple[Card, ...] = ()
        self.collected = self.cashed_out = ZERO
        self.is_out = self.has_mucked = False
        self.bet: tuple[Decimal, NumberedLine] | None = None
        """The seat's printed total of bets, and its line. It may include an uncalled bet."""
        self.finish: Decimal | None = None
        """The stack after the hand, where the history gives it."""

    def show(self, cards: tuple[Card, ...]) -> None:
        """Adds to the seat's known cards. They may come one at a time, and more than once."""
        known = self.cards
        self.cards = known + tuple(card for card in cards if card not in known) if known else cards


RawAction: TypeAlias = tuple[Verb, RawSeat, Decimal | None, Decimal | None, int, NumberedLine]
"""The verb, who, the chips added, the street's total, the size of the board, and the line.

Either amount may be missing. Where both are given, the first may also be the size of the raise.
"""


class RawHand:
    def __init__(self, format_name: str, line: NumberedLine) -> None:
        self.format = format_name
        self.line = line
        """The line that is being read, which a doubt then quotes."""
        self.number = self.time = self.site_time = self.unit = self.currency = ""
        self.title = ""
        """The words that name the game."""
        self.may_omit_game = False
        """Whether the cards may tell the game, where the title names none."""
        self.is_cancelled = False
        self.is_tournament = self.has_bounties = self.is_play_money = False
        self.players: list[RawSeat] = []
        self.button: int | None = None
        """The number of the button's seat, which may be empty."""
        self.hero: RawSeat | None = None
        self.viewer_cards: tuple[Card, ...] = ()
        self.moves: list[RawAction] = []
        self.boards: list[tuple[Card, ...]] = []
        self.board_size = 0
        self.has_double_board = False
        self.added = ZERO
        self.total: tuple[Decimal, NumberedLine] | None = None
        """The printed pot, before rake."""
        self.total_rounding = ZERO
        """How far off the printed pot may be, where it is rounded as in `1.65k`."""
        self.rake: Decimal | None = None
        self.uncalled: list[tuple[Decimal, NumberedLine]] = []
        self.last_win: NumberedLine | None = None
        self.wins_hold_uncalled = False
        """Whether this site counts an uncalled bet as winnings."""
        self.names_winners = True
        """Whether the history says who won. If not, `build_hand` works that out."""
        self.rounding = ZERO
        """How far off an amount may be, where a converter has rounded it."""
        self.doubts: list[Doubt] = []

    def seat(self, name: str, number: int, stack: Decimal | None) -> RawSeat:
        if len(self.players) == MAX_SEATS:
            raise InputError(f"it has more than {MAX_SEATS} seats")
        if len(name) > _LONGEST_NAME:
            raise InputError(f"a name is over {_LONGEST_NAME} characters long")
        player = RawSeat(name, number, stack)
        self.players.append(player)
        return player

    def move(
        self, verb: Verb, player: RawSeat, adds: Decimal | None = None, to: Decimal | None = None
    ) -> None:
        if len(self.moves) == _MOST_MOVES:
            raise InputError(f"a hand has at most {_MOST_MOVES:,} actions")
        # A second run of the board would come after all the betting.
        self.has_double_board |= len(self.boards) > 1
        self.moves.append((verb, player, adds, to, self.board_size, self.line))

    def posted(self, verb: Verb) -> Decimal:
        """The amount of the first blind or ante of that kind, or 0."""
        return next((move[2] for move in self.moves if move[0] == verb), None) or ZERO

    def post_both(self, player: RawSeat, amount: Decimal) -> None:
        """Splits one posted sum into a live big blind and a dead small blind."""
        big = self.posted("big blind") or amount
        live = big if amount >= big else ZERO
        if amount > live:
            self.move("dead blind", player, amount - live)
        if live:
            self.move("blind", player, live)

    def deal(self, street: str, cards: tuple[Card, ...], run: int = 0) -> None:
        """Adds a street to a run of the board, from 0. `cards` may repeat the earlier streets."""
        before, after = _STREETS[street]
        boards = self.boards
        if run == len(boards) < _MOST_RUNS:
            boards.append(boards[0][:before] if run else ())
        if run >= len(boards) or len(boards[run]) != before:
            raise InputError(f"the {street} is dealt out of turn")
        if len(cards) not in (after - before, after):
            raise InputError(f"the {street} has the wrong number of cards")
        if len(cards) == after and set(cards[:before]) != set(boards[run]):
            self.doubt("its board differs from the last street's")
        if run and self.moves and self.moves[-1][4] > before:
            self.has_double_board = True  # There was betting on this street of the first board.
        boards[run] += cards[before - after :]
        self.board_size = len(boards[0])

    def win(self, player: RawSeat, amount: Decimal) -> None:
        player.collected += amount
        self.last_win = self.line

    def lacks_heading(self, line: NumberedLine) -> None:
        self.may_omit_game = True
        self.doubt("the heading is missing, and the game is judged by the cards", line)

    def doubt(self, reason: str, line: NumberedLine | None = None) -> None:
        number, text = line or self.line
        if len(self.doubts) < _MOST_DOUBTS:
            self.doubts.append(Doubt(number, text[:_LONGEST_LINE_QUOTED], reason))
