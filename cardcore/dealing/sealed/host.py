"""The host's side of a sealed deck: the secret, and how far the game has gone."""

import os
from typing import NamedTuple

from cardcore.dealing.deck import Deck, name_of
from cardcore.dealing.fields import binary_text, deck_fields, fields_of, read_record, write_record
from cardcore.dealing.reading import deck_argument
from cardcore.dealing.sealed.audience import tidy_audience
from cardcore.dealing.sealed.commitments import (
    SECRET_SIZE,
    Message,
    Opening,
    Promise,
    Shuffle,
    promise_of,
)
from cardcore.dealing.sealed.messages import message_link, read_audience
from cardcore.errors import InputError
from cardcore.support.arguments import as_text

_RECORD = "sealed deck"


class SealedDeck(NamedTuple):
    """A frozen value: each step returns the next deck, whose last link is the one to send.

    >>> deck = SealedDeck.new().seal("from the audience").reveal()
    >>> len(deck.links), len(deck.cards)
    (3, 1)
    """

    secret: bytes
    contents: Deck
    audience: str | None = None
    """None until the deck is sealed."""
    revealed: int = 0
    opened: bool = False

    @staticmethod
    def new(*, jokers: bool = False, deck: str | None = None) -> "SealedDeck":
        return SealedDeck(os.urandom(SECRET_SIZE), deck_argument(deck, jokers))

    def __repr__(self) -> str:
        """Leaves out the secret, which a log or a traceback must not show."""
        return f"<SealedDeck {self.id}, {self.revealed} revealed>"

    @property
    def promise(self) -> Promise:
        return promise_of(self.secret, self.contents)

    @property
    def id(self) -> str:
        return self.promise.deck

    @property
    def messages(self) -> list[Message]:
        if self.audience is None:
            return [self.promise]
        shuffle = self._shuffle()
        reveals = map(shuffle.reveal, range(1, self.revealed + 1))
        ending = (
            [Opening(self.id, self.secret, self.contents, self.audience)] if self.opened else []
        )
        return [self.promise, shuffle.seal, *reveals, *ending]

    @property
    def links(self) -> list[str]:
        """Every link for viewers so far, in order: the promise, the seal, cards, the opening."""
        return [message_link(message) for message in self.messages]

    @property
    def cards(self) -> list[str]:
        """The cards revealed so far."""
        order = self._shuffle().order if self.revealed else []
        return [name_of(card) for card in order[: self.revealed]]

    def seal(self, audience: str = "") -> "SealedDeck":
        """Mixes in the audience's text, and fixes the order of the cards."""
        if self.audience is not None:
            raise InputError("This deck is already sealed, and can be sealed only once")
        return self._replace(audience=tidy_audience(as_text(audience, "audience")))

    def reveal(self) -> "SealedDeck":
        """Turns the next card."""
        self._check_in_play()
        if self.revealed == self.promise.size:
            raise InputError(f"All {self.revealed} cards have been revealed")
        return self._replace(revealed=self.revealed + 1)

    def open(self) -> "SealedDeck":
        """Ends the game. The last link then holds the secret, and so every card."""
        self._check_in_play()
        return self._replace(opened=True)

    def further(self, other: "SealedDeck") -> "SealedDeck":
        """Whichever of two copies has gone further, so that an old backup undoes nothing."""
        texts = {self.audience, other.audience} - {None}
        if self.promise != other.promise or len(texts) > 1:
            raise InputError(f"These two copies of deck {self.id} were sealed differently")
        return max(self, other, key=lambda d: (d.audience is not None, d.opened, d.revealed))

    def to_record(self) -> str:
        """The deck as JSON text to keep. It holds the secret."""
        fields = fields_of(
            deck=self.id,
            secret=binary_text(self.secret),
            **deck_fields(self.contents),
            text=self.audience,
            revealed=str(self.revealed),
            opened=self.opened,
        )
        return write_record(_RECORD, fields)

    @staticmethod
    def from_record(text: str | bytes) -> "SealedDeck":
        fields = read_record(_RECORD, text if isinstance(text, bytes) else as_text(text, "text"))
        deck = SealedDeck(
            fields.binary("secret", SECRET_SIZE),
            fields.deck(),
            read_audience(fields),
            fields.number("revealed"),
            fields.flag("opened"),
        )
        if fields.text("deck") != deck.id:
            raise fields.damaged("its secret does not belong to its id")
        begun = deck.revealed or deck.opened
        if deck.revealed > deck.promise.size or (begun and deck.audience is None):
            raise fields.damaged("its steps are out of order")
        return deck

    def _check_in_play(self) -> None:
        if self.audience is None:
            raise InputError("Seal the deck first")
        if self.opened:
            raise InputError("This deck has been opened, so its game is over")

    def _shuffle(self) -> Shuffle:
        return Shuffle(self.secret, self.contents, self.audience or "")
