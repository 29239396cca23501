"""A spot: everything that is known about one hand of poker."""

from itertools import combinations
from typing import NamedTuple

from cardcore.poker.cards import Card, CardSet, card_set
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Combo, Holding, Known, Weight, Weighted, make_combo


class Spot(NamedTuple):
    """A game, each seat's holding, the boards and the dead cards. `notation/spots.py` reads one."""

    game: Game
    seats: tuple[Holding, ...]
    board: tuple[Card, ...] = ()
    """In the order dealt."""
    dead: tuple[Card, ...] = ()
    """In descending order."""
    second_board: tuple[Card, ...] = ()
    """In a game with two. It has as many cards as the first."""

    @property
    def boards(self) -> tuple[tuple[Card, ...], ...]:
        return (self.board, self.second_board)[: self.game.boards]

    @property
    def known_cards(self) -> CardSet:
        """The cards whose place is certain: on the board, dead, or known to be in a hand."""
        held = [card for seat in self.seats if isinstance(seat, Known) for card in seat.cards]
        return card_set([*self.board, *self.second_board, *self.dead, *held])

    def until(self, board_size: int) -> "Spot":
        """As it was when each board had that many cards."""
        first, second = self.board[:board_size], self.second_board[:board_size]
        return self._replace(board=first, second_board=second)

    def on_board(self, index: int) -> "Spot":
        """One of two boards alone. The other's cards are dead, which gives the same equities."""
        dead = make_combo(self.dead + self.boards[1 - index])
        return Spot(self.game.on_one_board, self.seats, self.boards[index], dead)


def live_weights(holding: Holding, blockers: CardSet, game: Game) -> dict[Combo, Weight]:
    """A two-card holding's combos that hold no blocker, other than its own known cards."""
    if isinstance(holding, Weighted):
        return dict(holding.without(blockers).weights)
    own = holding.cards if isinstance(holding, Known) else ()
    free = [card for card in reversed(game.deck) if card in own or not blockers >> card & 1]
    return dict.fromkeys(filter(set(own).issubset, combinations(free, 2)), FULL_WEIGHT)


def seat_field(seat: int) -> str:
    """The name of a seat's input, for an `InputError`."""
    return f"seat-{seat}"
