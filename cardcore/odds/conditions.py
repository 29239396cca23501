"""One thing that a question asks of the cards drawn."""

from typing import Literal, NamedTuple, TypeAlias

from cardcore.dealing.deck import Deck, DeckCard
from cardcore.poker.cards import JOKERS, Rank, Suit, rank_of, suit_of
from cardcore.poker.games import Category

Topic: TypeAlias = Literal["cards", "points", "shared", "hand", "shape", "total", "position"]
Relation: TypeAlias = Literal["exactly", "at least", "at most", "between", "all"]
Finding: TypeAlias = int | tuple[int, ...] | tuple[str, ...]
"""What a draw has: a number, the lengths of its suits, or its poker hand and those below it."""

ROYAL_FLUSH = "royal flush"
POKER_HANDS = (*(category.value for category in Category), ROYAL_FLUSH)
BUST = 22
"""Stands for every blackjack total over 21."""
SHAPE_NAMES = ("balanced", "void", "singleton")

_BALANCED = ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))


class CardKind(NamedTuple):
    """Some of a deck's cards. Naming no rank, or no suit, allows any."""

    ranks: frozenset[Rank] = frozenset()
    suits: frozenset[Suit] = frozenset()
    jokers: bool = False
    names: tuple[str, ...] = ()
    """Cards and groups of a deck of one's own."""
    is_either: bool = False
    """Whether the rank or the suit will do, as in `a king or a heart`."""
    is_opposite: bool = False
    """Whether all the other cards are meant."""

    def cards_in(self, deck: Deck) -> frozenset[DeckCard]:
        grouped = {card for group, cards in deck.groups if group in self.names for card in cards}
        return frozenset(
            card
            for card in deck.distinct
            if (card in grouped or self._names(card)) != self.is_opposite
        )

    def _names(self, card: DeckCard) -> bool:
        if isinstance(card, str):
            return card in self.names or not self.names
        if card in JOKERS:
            return self.jokers or not (self.ranks or self.suits)
        has_rank = not self.ranks or rank_of(card) in self.ranks
        has_suit = not self.suits or suit_of(card) in self.suits
        return not self.jokers and (
            has_rank or has_suit if self.is_either else has_rank and has_suit
        )


class Condition(NamedTuple):
    """By its topic:

    - `cards`: so many of the cards are of the `kind`, or `all` are.
    - `points`, `total`: they have so many bridge points, or that blackjack total.
    - `shared`: two share a rank (at least 1), or no two do (exactly 0).
    - `hand`: their best poker hand is exactly, or at least, the one of that `name`.
    - `shape`: their suits have the lengths in `name`, as `4-3-3-3`, or one of `SHAPE_NAMES`.
    - `position`: the card of that `number`, from 1, is of the `kind`.
    """

    topic: Topic
    relation: Relation = "exactly"
    number: int = 0
    kind: CardKind = CardKind()
    upper: int = 0
    """The other end, for `between`."""
    name: str = ""

    def holds(self, found: Finding, draws: int) -> bool:
        """
        >>> Condition("points", "between", 15, upper=17).holds(16, 13)
        True
        >>> Condition("shape", name="balanced").holds((5, 4, 2, 2), 13)
        False
        """
        if isinstance(found, int):
            least, most = self.bounds(draws)
            return least <= found and (most is None or found <= most)
        if self.topic == "hand":
            return self.name in (found[:1] if self.relation == "exactly" else found)
        named = {"balanced": found in _BALANCED, "void": 0 in found, "singleton": 1 in found}
        return named.get(self.name, self.name == "-".join(map(str, found)))

    def bounds(self, draws: int) -> tuple[int, int | None]:
        """The least and the most that it accepts. A position finds 1 if its card fits."""
        if self.topic == "position":
            return 1, None
        return {
            "exactly": (self.number, self.number),
            "at least": (self.number, None),
            "at most": (0, self.number),
            "between": (self.number, self.upper),
            "all": (draws, None),
        }[self.relation]
