"""Routes of the Deal tool. The page stores the deck in play as `record`, and never reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.dealing.deck import Deck, DeckCard, words_of
from cardcore.dealing.hands import bridge_text, poker_game, poker_name
from cardcore.dealing.holdem import HoldemDeal, holdem_deal
from cardcore.dealing.reading import deck_reading, read_deck
from cardcore.dealing.replies import ShownCard, ShownDeck, shown_card, shown_deck
from cardcore.dealing.shuffled import ShuffledDeck
from cardcore.errors import InputError
from cardcore.poker.cards import cards_name
from cardcore.poker.games import Category
from cardcore.support.wording import listed

MAX_SEED = 1000


class HandChance(NamedTuple):
    """The chance of five cards of that kind."""

    of: str
    fraction: str
    percent: str
    one_in: str


class DealtHand(NamedTuple):
    cards: list[ShownCard]
    words: str
    name: str | None
    chance: HandChance | None = None


class NextStreet(NamedTuple):
    name: str
    size: int


class HoldemHand(NamedTuple):
    """A hand of hold'em. `winners` count from 0, and `result` says the showdown in words."""

    hands: list[DealtHand]
    board: DealtHand | None
    dead: str
    next: NextStreet | None
    winners: list[int]
    result: str | None


class DeckInPlay(NamedTuple):
    record: str
    link: str
    seed: str | None
    contents: ShownDeck
    dealt: list[ShownCard]
    draws: list[list[DealtHand]]
    holdem: HoldemHand | None


class FoundCard(NamedTuple):
    card: ShownCard


class DeckReading(NamedTuple):
    contents: ShownDeck
    notes: Sequence[str]


def read(deck: str = "", jokers: bool = False) -> DeckReading:
    found, notes = deck_reading(deck, jokers)
    return DeckReading(shown_deck(found), notes)


def shuffle(seed: str | None = None, jokers: bool = False, deck: str = "") -> DeckInPlay:
    return _in_play(_shuffled(seed, jokers, deck))


def draw(
    record: str | None = None,
    seed: str | None = None,
    jokers: bool = False,
    deck: str = "",
    size: int | None = None,
    hands: int = 1,
) -> DeckInPlay:
    """Draws from `record`, or from a new shuffle. With no `size`, it takes all that is left."""
    shuffled = _shuffled(seed, jokers, deck) if record is None else ShuffledDeck.from_record(record)
    left = max(1, len(shuffled.order) - len(shuffled.dealt))
    return _in_play(shuffled.draw(left if size is None else size, hands))


def show(record: str) -> DeckInPlay:
    return _in_play(ShuffledDeck.from_record(record))


def replay(link: str) -> DeckInPlay:
    return _in_play(ShuffledDeck.from_link(link))


def card_at(
    position: int, seed: str | None = None, jokers: bool = False, deck: str = ""
) -> FoundCard:
    return FoundCard(shown_card(_shuffled(seed, jokers, deck).card_at(position)))


def _shuffled(seed: str | None, jokers: bool, deck: str) -> ShuffledDeck:
    if seed and len(seed) > MAX_SEED:
        raise InputError(f"A seed can have at most {MAX_SEED:,} characters", "seed")
    return ShuffledDeck.new(read_deck(deck, jokers), seed)


def _in_play(shuffled: ShuffledDeck) -> DeckInPlay:
    deal, deck = holdem_deal(shuffled), shuffled.deck
    return DeckInPlay(
        record=shuffled.to_record(),
        link=shuffled.link,
        seed=shuffled.seed,
        contents=shown_deck(deck),
        dealt=[shown_card(card) for card in shuffled.dealt],
        draws=[[_drawn_hand(hand, deck) for hand in hands] for hands in shuffled.history],
        holdem=_holdem_hand(deal) if deal else None,
    )


def _named(cards: Sequence[DeckCard], name: str | None) -> DealtHand:
    return DealtHand([shown_card(card) for card in cards], ", ".join(map(words_of, cards)), name)


def _drawn_hand(cards: Sequence[DeckCard], deck: Deck) -> DealtHand:
    hand = _named(cards, poker_name(cards, poker_game(deck)) or bridge_text(cards, deck))
    if len(cards) != 5 or deck.text:
        return hand
    # Odds is a download of its own, which only a hand of five needs.
    from cardcore.odds.figures import fraction_text, one_in_text, percent_text
    from cardcore.odds.hands import row_of

    row = row_of(cards, deck.jokers)
    texts = (text(row.chance) for text in (fraction_text, percent_text, one_in_text))
    return hand._replace(chance=HandChance(row.name, *texts))


def _holdem_hand(deal: HoldemDeal) -> HoldemHand:
    street = deal.next_street
    return HoldemHand(
        hands=[
            _named(cards, made.name if made else None)
            for cards, made in zip(deal.hands, deal.made_hands, strict=True)
        ],
        board=_named(deal.board, None) if deal.board else None,
        dead=cards_name(deal.dead),
        next=NextStreet(*street) if street else None,
        winners=deal.winners,
        result=None if street else _result_text(deal),
    )


def _result_text(deal: HoldemDeal) -> str:
    winners, made = deal.winners, [hand for hand in deal.made_hands if hand]
    if not winners:
        return "No winner is named: a joker has no rank here"
    best = made[winners[0]]
    numbers = listed([str(winner + 1) for winner in winners])
    who = f"Hand {numbers} wins" if len(winners) == 1 else f"Hands {numbers} split the pot"
    if any(hand.name == best.name and hand.strength < best.strength for hand in made):
        who += " with the higher flush" if best.category is Category.FLUSH else " on a kicker"
    return f"{who}: {best.name.lower()}"
