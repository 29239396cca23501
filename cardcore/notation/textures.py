"""A board written by its ranks, as articles do: `K72r`, `Q96 two-tone`, `T76 monotone`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

from cardcore.notation.cards import RANK, RANK_NAMED, SUIT, SUIT_NAMED, Mention, checked
from cardcore.notation.source import Source
from cardcore.poker.cards import SUITS, CardSet, Suit, card_name, card_set, make_card, suit_of
from cardcore.poker.games import Game

TEXTURE = (
    r"(?P<rainbow>rainbow|rb|r)|(?P<two_tone>(?:two|2)[ -]?toned?|tt|fd|(?:with a )?flush ?draw)"
    rf"|(?P<monotone>monotone|mono|m)|(?P<suit>{SUIT})(?P<more>(?P=suit){{1,2}})"
)
_BOARD = (
    rf"(?:(?:board|flop):? ?)?[(\[]?(?P<flop>{RANK}(?:[ ,-]{{0,3}}{RANK}){{2}})[)\]]?"
    rf"(?:[ ,(-]{{0,3}}(?:{TEXTURE})\)?)?(?P<later>(?:[ ,/|-]{{0,3}}{RANK}{SUIT}?){{0,2}})\.?"
)
_SUIT_COUNTS = {"rainbow": 3, "two_tone": 2, "monotone": 1}


def read_texture(source: Source, game: Game, held: CardSet, dead: CardSet) -> list[Mention]:
    """Cards of those ranks that are neither held nor dead, or none if the text is not such a board.

    Of the suits that fit, it takes those that the seats hold least, so that no seat gets a flush
    draw that nobody asked for. A turn or a river with no suit adds no flush draw either.
    """
    found = re.fullmatch(_BOARD, source.text)
    if not found and re.match(f"{RANK}{{3}}(?!{SUIT})", source.text):
        complaint = "is not a board: after three ranks, write rainbow, two-tone or monotone"
        raise source.refuse(source.whole, complaint)
    if not found:
        return []
    ranks = [*re.compile(RANK).finditer(source.text, *found.span("flop"))]
    ranks += re.compile(f"{RANK}(?P<suit>{SUIT})?").finditer(source.text, *found.span("later"))
    options = [[SUIT_NAMED[rank["suit"]]] if rank.lastgroup else SUITS for rank in ranks]
    boards = (
        [
            make_card(RANK_NAMED[re.sub(SUIT, "", rank[0])], suit)
            for rank, suit in zip(ranks, suits, strict=True)
        ]
        for suits in product(*options)
        if _fits(suits[:3], found)
    )
    possible = [board for board in boards if len(set(board)) == len(board)]
    if not possible:
        raise source.refuse(source.whole, "is no board: it would hold a card twice")
    free = [board for board in possible if not card_set(board) & (held | dead)]
    if not free:
        raise source.refuse(
            source.whole, "cannot be dealt: the known cards leave no suits that fit"
        )
    in_seats = Counter(suit_of(card) for card in game.deck if held >> card & 1)
    board = min(free, key=lambda board: _suit_concentration([*map(suit_of, board)], in_seats))
    mentions = checked(
        source,
        [Mention(card, rank.span()) for card, rank in zip(board, ranks, strict=True)],
        game,
        0,
    )
    cards = " ".join(map(card_name, board))
    source.note_reading(source.whole, f"{cards}: write the suits to choose others")
    return mentions


def suit_count(found: re.Match[str]) -> int | None:
    """How many different suits a flop has, if a match of `TEXTURE` says."""
    if found["suit"]:
        return 3 - len(found["more"])
    return next((count for name, count in _SUIT_COUNTS.items() if found[name]), None)


def _fits(flop: Sequence[Suit], found: re.Match[str]) -> bool:
    """Whether the flop's suits are as the text says. With no word on them, they all differ."""
    if found["suit"]:
        return flop.count(SUIT_NAMED[found["suit"]]) == 1 + len(found["more"])
    return len(set(flop)) == (suit_count(found) or 3)


def _suit_concentration(suits: list[Suit], in_seats: Counter[Suit]) -> tuple[int, int, bool]:
    """A sort key that prefers boards with the fewest cards of one suit."""
    counts = Counter(suits)
    alone = sum(count**2 for count in counts.values())
    with_seats = sum(count**2 * in_seats[suit] for suit, count in counts.items())
    return alone, with_seats, suits[0] != suits[1]
