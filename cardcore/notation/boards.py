"""The board's field: one board, or two written as `Qh7h2c/Ts9s4d`."""

import re

from cardcore.errors import InputError
from cardcore.notation.cards import RANK, Mention, read_cards, scan_cards
from cardcore.notation.source import Source, Span
from cardcore.poker.cards import CardSet, card_name, card_set
from cardcore.poker.games import Game

_LABEL = r"(?:board ?#?{0}(?![shdc♠♥♦♣])|(?:{1})(?: board)?) ?[:=]?"
_FIRST, _SECOND = _LABEL.format(1, "first|1st|top"), _LABEL.format(2, "second|2nd|bottom")
_DIVIDERS = (rf"[/|;,\s]{{0,3}}{_SECOND}", "/+", "\n", r"\|+", ";")
"""The first that stands just once in the text is what divides it."""
_GAPS = (r"(?<=[\])]) ?(?=[\[(])", "and|[&+]", ",", " ")
"""These may also stand between a flop and its turn, so they divide only too many cards for one."""
_HOW = "Put one / between the two boards, as in Qh7h2c/Ts9s4d"


def read_boards(source: Source, game: Game, held: CardSet, dead: CardSet) -> list[list[Mention]]:
    """Each board's cards, with their places in the field. A board may be unfinished.

    >>> from cardcore.poker.games import GAMES
    >>> boards = read_boards(Source("Qh 7h 2c | Ts"), GAMES["holdem-double"], 0, 0)
    >>> [[card_name(card) for card, _ in board] for board in boards]
    [['Qh', '7h', '2c'], ['Ts']]
    """
    if game.boards == 1:
        return [_read_one(source, game, held, dead)]
    one, other = (source.inner(source.raw(span)) for span in _divide(source, game))
    # A board that is written by ranks takes its suits from what the other leaves.
    named = card_set(card for card, _ in scan_cards(other.text, *other.whole)[0] if card >= 0)
    first = _read_one(one, game, held, dead | named)
    taken = card_set(card for card, _ in first)
    second = _read_one(other, game, held, dead | taken)
    for card, span in second:
        if taken >> card & 1:
            raise InputError(f"{card_name(card)} is on both boards: they share one deck", span=span)
    return [first, second]


def _read_one(source: Source, game: Game, held: CardSet, dead: CardSet) -> list[Mention]:
    mentions = []
    if re.search(f"{RANK}[ ,-]{{0,3}}{RANK}", source.text):
        from cardcore.notation.textures import read_texture  # Few visitors need it.

        mentions = read_texture(source, game, held, dead)
    mentions = mentions or read_cards(source, game, held)
    return [Mention(card, source.place(span)) for card, span in mentions]


def _divide(source: Source, game: Game) -> tuple[Span, Span]:
    """Where each of two boards is written."""
    text, end = source.text, len(source.text)
    start = label.end() if (label := re.match(_FIRST, text)) else 0
    is_too_many = len(scan_cards(text, start, end)[0]) > game.board_size
    for divider in _DIVIDERS + _GAPS * is_too_many:
        found = list(re.compile(divider).finditer(text, start))
        if len(found) == 1:
            return (start, found[0].start()), (found[0].end(), end)
    if is_too_many or "/" in text:
        raise InputError(_HOW, span=source.place(source.whole))
    return (start, end), (end, end)
