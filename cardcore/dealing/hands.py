"""What a dealt hand is worth at poker and at bridge."""

from collections.abc import Sequence

from cardcore.dealing.deck import Deck, DeckCard, ranked
from cardcore.poker.cards import SUITS, TEN, rank_of, suit_of
from cardcore.poker.games import HOLDEM, Game, find_game
from cardcore.poker.ranking import rank_five
from cardcore.support.wording import counted

BRIDGE_HAND = 13


def poker_game(deck: Deck) -> Game:
    """Whose straights and order of hands apply."""
    return find_game("shortdeck") if deck.base == "short" else HOLDEM


def poker_name(cards: Sequence[DeckCard], game: Game = HOLDEM) -> str | None:
    """The poker name of five different playing cards. A joker has no rank here.

    >>> poker_name([48, 1, 4, 8, 12]), poker_name([52, 1, 4, 8, 12])
    ('Straight, five high', None)
    """
    five = ranked(cards)
    return rank_five(five, game).name if len(set(five)) == len(cards) == 5 else None


def bridge_points(cards: Sequence[DeckCard]) -> int:
    """An ace counts 4, a king 3, a queen 2 and a jack 1."""
    return sum(max(0, rank_of(card) - TEN) for card in ranked(cards))


def bridge_shape(cards: Sequence[DeckCard]) -> tuple[int, ...]:
    """The lengths of the suits, the longest first."""
    suits = [suit_of(card) for card in ranked(cards)]
    return tuple(sorted(map(suits.count, SUITS), reverse=True))


def bridge_text(cards: Sequence[DeckCard], deck: Deck) -> str | None:
    """The points and shape of 13 cards from the usual deck."""
    if deck.text or not len(ranked(cards)) == len(cards) == BRIDGE_HAND:
        return None
    return f"{counted(bridge_points(cards), 'point')}, {'-'.join(map(str, bridge_shape(cards)))}"
