"""Fair shuffles, seeded decks and sealed decks. The names in `__all__` are the public ones."""

from collections.abc import Iterable
from typing import NamedTuple

from cardcore.dealing.deck import name_of
from cardcore.dealing.hands import poker_game, poker_name
from cardcore.dealing.reading import deck_argument
from cardcore.dealing.sealed.host import SealedDeck
from cardcore.dealing.sealed.messages import links_in
from cardcore.dealing.sealed.viewer import ProofError, follow
from cardcore.dealing.shuffled import ShuffledDeck
from cardcore.errors import InputError
from cardcore.support.arguments import as_text, as_texts, as_whole

__all__ = ["Deal", "ProofError", "SealedDeck", "Verdict", "card_at", "deal", "verify"]


class Deal(NamedTuple):
    cards: tuple[str, ...]
    hand: str | None
    """The poker name of five different playing cards with no joker."""


class Verdict(NamedTuple):
    deck: str
    status: str
    """`pinned`, `unchanged since sealing` or `shuffle verified`."""
    audience: str | None
    cards: dict[int, str]
    """By position, from 1."""
    skipped: tuple[int, ...]


def deal(
    count: int, *, seed: str | int | None = None, jokers: bool = False, deck: str | None = None
) -> Deal:
    """So many cards off the top of a newly shuffled deck."""
    shuffled = _shuffled(seed, jokers, deck).draw(as_whole(count, "count"))
    cards = shuffled.dealt
    return Deal(tuple(map(name_of, cards)), poker_name(cards, poker_game(shuffled.deck)))


def card_at(
    position: int, *, seed: str | int, jokers: bool = False, deck: str | None = None
) -> str:
    """The card at one position of a seeded deck, counted from 1 at the top."""
    if seed is None:
        raise InputError("card_at needs a seed: without one, every call has another deck", "seed")
    return name_of(_shuffled(seed, jokers, deck).card_at(as_whole(position, "position")))


def _shuffled(seed: str | int | None, jokers: bool, deck: str | None) -> ShuffledDeck:
    text = None if seed is None else as_text(seed, "seed")
    return ShuffledDeck.new(deck_argument(deck, jokers), text)


def verify(links: str | Iterable[str], *, audience: str | None = None) -> Verdict:
    """What a sealed deck's links prove, the promise first. Raises `ProofError` if one fails.

    A text may hold several links among other words. `audience` is the text that the caller
    saw the audience give.
    """
    pin = follow([link for text in as_texts(links, "links") for link in links_in(text)])
    if fault := pin.fault:
        raise ProofError(fault)
    if audience is not None:
        pin.check_audience(as_text(audience, "audience"))
    cards = {position: name_of(card) for position, card in pin.cards.items()}
    sealed_text = pin.seal.audience if pin.seal else None
    return Verdict(pin.promise.deck, pin.status, sealed_text, cards, tuple(pin.skipped))
