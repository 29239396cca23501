"""Seeing a hand of hold'em in the latest draws, to play it out or send it to the calculator."""

from itertools import pairwise
from typing import NamedTuple, cast

from cardcore.dealing.shuffled import Draw, ShuffledDeck
from cardcore.poker.cards import JOKERS, Card
from cardcore.poker.games import HOLDEM, MAX_SEATS, MIN_SEATS
from cardcore.poker.ranking import RankedHand, best_hand


class HoldemDeal(NamedTuple):
    hands: list[tuple[Card, ...]]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    """The cards of earlier draws."""

    @property
    def next_street(self) -> tuple[str, int] | None:
        """Its name, and its number of cards."""
        for street in HOLDEM.streets:
            if street.board_size > len(self.board):
                return street.name, street.board_size - len(self.board)
        return None

    @property
    def made_hands(self) -> list[RankedHand | None]:
        """Each player's best five cards. None before the flop, or with a joker: it has no rank."""
        return [
            best_hand(hand, self.board)
            if self.board and set(JOKERS).isdisjoint(hand + self.board)
            else None
            for hand in self.hands
        ]

    @property
    def winners(self) -> list[int]:
        """The players who share the pot, from 0. Nobody before the river, or with a joker."""
        strengths = [hand.strength for hand in self.made_hands if hand]
        if self.next_street or len(strengths) < len(self.hands):
            return []
        return [player for player, strength in enumerate(strengths) if strength == max(strengths)]


def holdem_deal(deck: ShuffledDeck) -> HoldemDeal | None:
    """The usual deck's last two-card hands, if only streets have followed and they can finish."""
    starts = [index for index, draw in enumerate(deck.draws) if draw.size == HOLDEM.hole_size]
    if not starts or deck.deck.text:
        return None
    streets = [Draw(1, now.board_size - last.board_size) for last, now in pairwise(HOLDEM.streets)]
    since = list(deck.draws[starts[-1] + 1 :])
    hands = cast("list[tuple[Card, ...]]", deck.history[starts[-1]])
    if since != streets[: len(since)] or len(hands) > MAX_SEATS:
        return None
    first = deck.order.index(hands[0][0])
    needed = max(len(hands), MIN_SEATS) * HOLDEM.hole_size + HOLDEM.board_size
    if first + needed > len(deck.order):
        return None
    dealt = cast("tuple[Card, ...]", deck.dealt)
    return HoldemDeal(hands, dealt[first + len(hands) * HOLDEM.hole_size :], dealt[:first])
