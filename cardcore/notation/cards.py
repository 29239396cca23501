"""Cards from text: `Ah 10d`, `A♥`, `HA`, `S1`, `ace of hearts`, `[Ah 3s Qc] [7d]`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation.source import MAX_BYTES, Source, Span
from cardcore.poker.cards import (
    ACE,
    JOKERS,
    RANK_LETTERS,
    TEN,
    Card,
    CardSet,
    Rank,
    card_name,
    card_set,
    make_card,
)
from cardcore.poker.games import Game

RANK = "(?:10|[2-9tjqka])"
SUIT = "[shdc♠♥♦♣]"
JOKER = "(?:x[12]|joker)"
CARD = f"(?:{RANK}{SUIT}|{JOKER})"

RANK_NAMED = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower())} | {"10": TEN}
SUIT_NAMED = {letter: suit % 4 for suit, letter in enumerate("shdc♠♥♦♣")}

_RANK_NAMES = "two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace|deuce|trey"
RANK_WORD = f"(?:{_RANK_NAMES})"
RANK_WORDS = f"(?:sixes|{RANK_WORD}s)"
_NUMBERED = {"1": ACE, "11": TEN + 1, "12": TEN + 2, "13": TEN + 3}
_SUIT_WORD = "(?:spade|heart|diamond|club)s?"
# `kings` is a pair, and never the king of spades.
_SINGULAR = f"(?:{_RANK_NAMES})(?!s(?!pade))"
_ONE_CARD = (
    rf"(?P<rank>{_SINGULAR}|{RANK})(?:[ _-]?of[ _-]?|[ :]{{0,2}})(?P<suit>{_SUIT_WORD}|{SUIT})"
    rf"|(?P<first_suit>{_SUIT_WORD}|{SUIT}) ?(?P<last_rank>{_RANK_NAMES}|1[0-3]?|{RANK})"
    rf"|x(?P<number>[12])|joker(?: ?(?P<said>[12])(?!\w|{SUIT}))?"
)
_BETWEEN = r"[\s,;:.|/\\_+&=()\[\]{}<>-]"
_FILLER = rf"(?:{_BETWEEN}|\*\*\*|and|board|flop|turn|river|^dead(?: cards)?)*"

WRAPPING = " \n,;.()[]{}"

NO_NUMBER = -1
"""Stands for a joker that the text does not number."""


class Mention(NamedTuple):
    """A card, and where the text names it."""

    card: Card
    span: Span


def scan_cards(text: str, start: int, end: int) -> tuple[list[Mention], int]:
    """The cards that a stretch of tidied text begins with, and where they stop."""
    filler, one_card = re.compile(_FILLER), re.compile(_ONE_CARD)
    mentions: list[Mention] = []
    while True:
        if skipped := filler.match(text, start, end):
            start = skipped.end()
        found = one_card.match(text, start, end)
        if not found:
            return mentions, start
        mentions.append(Mention(_card_of(found), found.span()))
        start = found.end()


def scan_hand(text: str, span: Span, game: Game) -> list[Mention]:
    """The cards, if that part is a single hand with any unknown cards after them."""
    mentions, _ = scan_cards(text, *span)
    if not 0 < len(mentions) <= game.hole_size:
        return []
    end = mentions[-1].span[1]
    if _is_span(text, mentions):
        return []
    # `As, Ks` is one hand, but `AsKs, QhQd` is a list.
    parts = len(re.findall("[,;]", text[span[0] : end])) + 1
    is_hand = re.fullmatch(r"[x?*, ]*|:", text[end : span[1]]) and parts in (1, len(mentions))
    return mentions if is_hand else []


def _is_span(text: str, mentions: list[Mention]) -> bool:
    """`AsKs-AsTs` has a card on both sides of its dash, so it cannot be one hand."""
    half = len(mentions) // 2
    if half < 2 or text[mentions[half - 1].span[1] : mentions[half].span[0]].strip() != "-":
        return False
    first, last = mentions[:half], mentions[half:]
    return bool({card for card, _ in first} & {card for card, _ in last})


def trimmed(source: Source) -> Span:
    """The text without the brackets and separators around it."""
    return len(source.text) - len(source.text.lstrip(WRAPPING)), len(source.text.rstrip(WRAPPING))


def read_cards(source: Source, game: Game, taken: CardSet = 0) -> list[Mention]:
    """Every card of the text, in order.

    >>> from cardcore.poker.games import HOLDEM
    >>> [card_name(card) for card, _ in read_cards(Source("[A♥ 10d] three of clubs"), HOLDEM)]
    ['Ah', 'Td', '3c']
    """
    mentions, stop = scan_cards(source.text, *source.whole)
    if stop < len(source.text):
        raise _not_a_card(source, stop)
    return checked(source, mentions, game, taken)


def checked(source: Source, mentions: list[Mention], game: Game, taken: CardSet) -> list[Mention]:
    """Refuses a card that is repeated or not in the deck, and numbers each plain `joker`."""
    named = card_set(card for card, _ in mentions if card != NO_NUMBER)
    free = [joker for joker in JOKERS if not (named | taken) >> joker & 1]
    deck = game.deck
    found: dict[Card, Mention] = {}
    for card, span in mentions:
        if card in (NO_NUMBER, *JOKERS) and not game.jokers:
            raise source.refuse(span, "is a joker, and this game is played without jokers")
        if card == NO_NUMBER:
            if not free:
                raise source.refuse(span, "is one joker too many: the deck has two")
            card = free.pop(0)
        if card not in deck:
            raise not_in_deck(source, span, game)
        if card in found:
            raise InputError(f"{card_name(card)} is there twice", span=source.place(span))
        found[card] = Mention(card, span)
    return list(found.values())


def numbered_jokers(texts: Iterable[str]) -> CardSet:
    """The jokers that any of those texts names by its number."""
    numbered = re.compile("(?i)(?:x|joker ?)([12])")
    numbers = {number for text in texts for number in numbered.findall(text, 0, MAX_BYTES)}
    return card_set(JOKERS[int(number) - 1] for number in numbers)


def not_in_deck(source: Source, span: Span, game: Game) -> InputError:
    lowest = RANK_LETTERS[game.ranks[0]]
    return source.refuse(span, f"is not in the short deck, which has no card below a {lowest}")


def _card_of(found: re.Match[str]) -> Card:
    if rank := found["rank"] or found["last_rank"]:
        return make_card(rank_named(rank), SUIT_NAMED[(found["suit"] or found["first_suit"])[0]])
    number = found["number"] or found["said"]
    return JOKERS[int(number) - 1] if number else NO_NUMBER


def rank_named(name: str) -> Rank:
    """The rank of a letter, a number or a word, which may be in the plural.

    >>> [RANK_LETTERS[rank_named(name)] for name in ("10", "13", "trey", "sixes")]
    ['T', 'K', '3', '6']
    """
    name = name.replace("sixes", "six").removesuffix("s")
    if name in RANK_NAMED:
        return RANK_NAMED[name]
    # The deuce and the trey follow the ace, and wrap round to the two and the three.
    return _NUMBERED[name] if name in _NUMBERED else _RANK_NAMES.split("|").index(name) % 13


def _not_a_card(source: Source, start: int) -> InputError:
    after = re.compile(f"{_BETWEEN}|{CARD}").search(source.text, start + 1)
    span = start, after.start() if after else len(source.text)
    word = source.text[slice(*span)]
    if word in RANK_NAMED:
        reason = "it needs a suit (s, h, d or c)"
    elif len(word) == 2 and word[0] in RANK_NAMED:
        reason = f"{source.written((start + 1, start + 2))} is not a suit (s, h, d or c)"
    elif len(word) == 2 and word[1] in SUIT_NAMED:
        reason = f"{source.written((start, start + 1))} is not a rank"
    else:
        reason = "write a rank and a suit, such as Ah or 10d"
    return source.refuse(span, f"is not a card: {reason}")
