"""A deck in play: its order, and the draws taken off the top so far."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from cardcore.dealing.fields import Fields, fields_of, read_record, write_record
from cardcore.dealing.shuffle import new_deck, seeded_source, shuffle, system_source
from cardcore.errors import InputError
from cardcore.poker.cards import JOKERS, Card, cards_name
from cardcore.poker.ranking import rank_five
from cardcore.publish.envelope import read_link, write_link
from cardcore.support.wording import counted

DealtHands: TypeAlias = list[tuple[Card, ...]]

_RECORD = "deck"
_DRAW = "[1-9][0-9]?x[1-9][0-9]?"


class Draw(NamedTuple):
    hands: int
    size: int


class Deck(NamedTuple):
    order: tuple[Card, ...]
    """Top first, dealt cards included."""
    seed: str | None = None
    draws: tuple[Draw, ...] = ()

    @staticmethod
    def shuffled(seed: str | None = None, jokers: bool = False) -> "Deck":
        source = system_source() if seed is None else seeded_source(seed)
        return Deck(tuple(shuffle(new_deck(jokers), source)), seed)

    @property
    def jokers(self) -> bool:
        return JOKERS[0] in self.order

    @property
    def dealt(self) -> tuple[Card, ...]:
        return self.order[: sum(hands * size for hands, size in self.draws)]

    @property
    def history(self) -> list[DealtHands]:
        """The hands of each draw. One hand is dealt whole before the next."""
        cards = iter(self.order)
        return [[tuple(islice(cards, size)) for _ in range(hands)] for hands, size in self.draws]

    def draw(self, size: int, hands: int = 1) -> "Deck":
        """The deck after one more draw."""
        if size < 1:
            raise InputError("Deal at least 1 card", "size")
        if hands < 1:
            raise InputError("Deal at least 1 hand", "hands")
        left = len(self.order) - len(self.dealt)
        if size * hands > left:
            asked = counted(size * hands, "card")
            held = f"the deck has {left or 'none'}{' left' if self.draws else ''}"
            raise InputError(f"Cannot deal {asked}: {held}. No cards were taken.", "size")
        return self._replace(draws=(*self.draws, Draw(hands, size)))

    def card_at(self, position: int) -> Card:
        """The card at a position, counted from 1 at the top."""
        if not 1 <= position <= len(self.order):
            raise InputError(f"The position must be from 1 to {len(self.order)}", "position")
        return self.order[position - 1]

    def to_record(self) -> str:
        fields = fields_of(order=cards_name(self.order), seed=self.seed, draws=self._draws_text)
        return write_record(_RECORD, fields)

    @staticmethod
    def from_record(text: str) -> "Deck":
        fields = read_record(_RECORD, text)
        deck = Deck(fields.cards("order"), fields.optional("seed"))
        if set(deck.order) != set(new_deck(deck.jokers)):
            raise fields.damaged("cards are missing")
        return deck._redrawn(fields)

    @property
    def link(self) -> str:
        """Replays the draws. Without a seed, it tells nothing of the cards not yet dealt."""
        cards = cards_name(self.dealt) if self.seed is None else None
        fields = fields_of(seed=self.seed, cards=cards, jokers=self.jokers, draws=self._draws_text)
        return write_link("deal", fields)

    @staticmethod
    def from_link(link: str) -> "Deck":
        """The deck that a link replays. With no seed, the rest of the deck is newly shuffled."""
        fields = Fields(read_link(link).fields, "link")
        deck = Deck.shuffled(fields.optional("seed"), fields.flag("jokers"))
        if deck.seed is not None:
            return deck._redrawn(fields)
        dealt = fields.cards("cards")
        rest = [card for card in deck.order if card not in dealt]
        replayed = Deck((*dealt, *rest))._redrawn(fields)
        if replayed.dealt != dealt or len(replayed.order) != len(deck.order):
            raise fields.damaged("its cards do not fit its deck and draws")
        return replayed

    @property
    def _draws_text(self) -> str | None:
        return ".".join(f"{hands}x{size}" for hands, size in self.draws) or None

    def _redrawn(self, fields: Fields) -> "Deck":
        if fields.optional("draws") is None:
            return self
        pairs = fields.text("draws", rf"{_DRAW}(\.{_DRAW})*").split(".")
        draws = tuple(Draw(*map(int, pair.split("x"))) for pair in pairs)
        if sum(hands * size for hands, size in draws) > len(self.order):
            raise fields.damaged("it draws more cards than the deck has")
        return self._replace(draws=draws)


def poker_name(cards: Sequence[Card]) -> str | None:
    """The poker name of five cards with no joker, since a joker has no rank here.

    >>> poker_name([48, 1, 4, 8, 12]), poker_name([52, 1, 4, 8, 12])
    ('Straight, five high', None)
    """
    if len(cards) != 5 or set(cards) & set(JOKERS):
        return None
    return rank_five(cards).name
