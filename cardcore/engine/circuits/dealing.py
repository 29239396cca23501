"""Random cards, each exactly as likely as any other.

A card is a six-bit number. Where a pick fails, its lane leaves the plane `dealt` and the whole deal
is dropped, never mended: mending one seat would favour the combos that block the others.

The deck is a row of cards. Taking one leaves a *gap*, which the last card of the row fills. So the
gaps so far, in order, say which card lies at any position.
"""

from typing import NamedTuple

from cardcore.compute.planes import (
    Number,
    Plane,
    choose,
    differ,
    greater,
    reaches,
    times,
    without,
    zero,
)

CARD_BITS = 6
COIN_BITS = 18


class Pick(NamedTuple):
    number: Number
    dealt: Plane


class TakenCard(NamedTuple):
    card: Number
    gap: Number
    dealt: Plane


def pick_below(limit: int, dealt: Plane, *words: Number) -> Pick:
    """A uniform number below the limit.

    It is the whole part of `limit` times a random fraction (Lemire's method). The few fractions
    that would favour some numbers, fewer than `limit` of them, fail.
    """
    fraction = sum(words, ())
    scaled = times(fraction, limit)
    rest, index = scaled[: len(fraction)], scaled[len(fraction) :]
    return Pick(index, reaches(rest, (1 << len(fraction)) % limit, dealt))


def draw_card(deck_size: int, dealt: Plane, word: Number, *gaps: Number) -> TakenCard:
    """A random one of the cards that are left."""
    index, dealt = pick_below(deck_size - len(gaps), dealt, word)
    card = position = index + zero(CARD_BITS - len(index))
    # Undo the gaps, the latest first: a card that lies in one came from the end of the row.
    for taken in reversed(range(len(gaps))):
        came_from = deck_size - 1 - taken
        elsewhere = differ(card, gaps[taken])
        moved = without(dealt, elsewhere)
        card = tuple(
            bit | moved if came_from >> place & 1 else bit & elsewhere
            for place, bit in enumerate(card)
        )
    return TakenCard(card, position, dealt)


def take_card(deck_size: int, dealt: Plane, card: Number, *gaps: Number) -> TakenCard:
    """A given card. It fails where that card has been taken."""
    position = card
    # Follow the card through the gaps: whenever it is the last of the row, it fills the new gap.
    for taken, gap in enumerate(gaps):
        dealt &= differ(position, gap)
        is_last = reaches(position, deck_size - 1 - taken, dealt)
        position = choose(is_last, gap, position)
    return TakenCard(card, position, dealt)


def keep_or_alias(size: int, slot: Pick, word: Number, next_word: Number, *entry: Number) -> Pick:
    """The second step of a pick by weight: see `cardcore.engine.alias`. Index `size` is the blank.

    The slot's entry holds its threshold, then its alias.
    """
    bits = sum(entry, ())
    threshold, alias = bits[:COIN_BITS], bits[COIN_BITS:][: len(slot.number)]
    keeps = greater(threshold, (word + next_word)[:COIN_BITS])
    index = choose(keeps, slot.number, alias)
    return Pick(index, without(slot.dealt, reaches(index, size, slot.dealt)))


def keep_first_of_rank(dealt: Plane, drawn: Number, *picked: Number) -> Plane:
    """The lanes where the drawn card does not come before a picked card of its rank.

    A hand with three aces fits `AA**` in three ways. This lets one of them through.
    """
    for card in picked:
        comes_before = greater(card[:2], drawn[:2])
        dealt = without(dealt, without(comes_before, differ(card[2:], drawn[2:])))
    return dealt


def keep_apart(dealt: Plane, cards: tuple[Number, ...], others: tuple[Number, ...]) -> Plane:
    """The lanes where the two sets have no card in common."""
    for card in cards:
        for other in others:
            dealt &= differ(card, other)
    return dealt
