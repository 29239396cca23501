"""The plain forms of a seat that is not one known hand: a rank pattern, or a list of hands."""

import re

from cardcore.errors import InputError
from cardcore.notation.cards import (
    CARD,
    RANK,
    RANK_NAMED,
    checked,
    read_cards,
    scan_cards,
    scan_hand,
    trimmed,
)
from cardcore.notation.entries import read_entries
from cardcore.notation.lists import no_hand, note_overlap
from cardcore.notation.printing import pattern_text
from cardcore.notation.source import Source, Span
from cardcore.notation.terms import ANY_HAND, wrong_size
from cardcore.poker.cards import SUITS, make_card
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo, Holding, Known, Pattern, Weight, Weighted, make_combo


def read_plain(source: Source, span: Span, game: Game) -> Holding:
    """Reads a rank pattern or a list of hands. `span` is the text without outer brackets."""
    if pattern := _pattern(source, span, game):
        return pattern
    weights: dict[Combo, Weight] = {}
    for term, weight in read_entries(source):
        combo = _whole_hand(source, term, game)
        if weights.get(combo, weight) != weight:
            note_overlap(source, term)
        weights[combo] = weight
    hands = Weighted.of(weights)
    if not hands.weights:
        raise no_hand(source)
    return hands if len(hands.weights) > 1 else Known(hands.weights[0][0])


def is_plain(text: str, game: Game) -> bool:
    """Whether a seat with that text would not be read as an expression."""
    source = Source(text)
    span = trimmed(source)
    if re.compile(ANY_HAND).fullmatch(source.text, *span) or scan_hand(source.text, span, game):
        return True
    try:
        read_plain(source, span, game)
    except InputError:
        return False
    return True


def _pattern(source: Source, span: Span, game: Game) -> Holding | None:
    text = source.text[slice(*span)]
    if text == "100%":
        return Known()
    if not re.fullmatch(f"(?:(?:{RANK}|[x*?])(?: (?!\\S\\S))?)+", text):
        return None
    symbols = re.findall(f"{RANK}|[x*?]", text)
    if len(symbols) > game.hole_size:
        raise wrong_size(source, span, len(symbols), game)
    ranks = sorted((RANK_NAMED[symbol] for symbol in symbols if symbol in RANK_NAMED), reverse=True)
    if not ranks:
        return None
    most = max(map(ranks.count, ranks))
    if most > len(SUITS):
        raise source.refuse(span, "is not a hand: the deck has four cards of each rank")
    if len(symbols) < game.hole_size:
        source.note_reading(span, f"{pattern_text(ranks, game)}, any hand with those ranks")
    if most == len(ranks) == len(SUITS):
        return Known(make_combo(make_card(ranks[0], suit) for suit in SUITS))
    return Pattern(tuple(ranks))


def _whole_hand(source: Source, span: Span, game: Game) -> Combo:
    mentions, stop = scan_cards(source.text, *span)
    text = source.text[slice(*span)]
    if mentions and stop == span[1] and "+" not in text:
        if len(mentions) != game.hole_size:
            raise wrong_size(source, span, len(mentions), game)
        return make_combo(card for card, _ in checked(source, mentions, game, 0))
    if span == source.whole and re.fullmatch(f"{CARD}*[^*?]{{2}}{CARD}*", text) and len(text) > 4:
        read_cards(source, game)  # A mistyped card is best named as one.
    raise source.refuse(span, f"is not a hand of {game.hole_size} cards, as the others here are")
