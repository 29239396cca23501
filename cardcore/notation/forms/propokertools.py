"""ProPokerTools' terms for two cards: `[Ax-Qx]x`, `A[2-5]`, `AxKy`, `AT+$s`."""

import re
from typing import NamedTuple

from cardcore.notation import grid
from cardcore.notation.cards import RANK, RANK_NAMED, SUIT, SUIT_NAMED
from cardcore.notation.forms import Part, Paste
from cardcore.notation.grid import ComboSet
from cardcore.notation.lists import read_list
from cardcore.notation.printing import plain_text
from cardcore.notation.source import Source, Span
from cardcore.poker.cards import ACE, SUITS, Card, make_card, suit_of
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT

_SUIT = f"(?:{SUIT}|[wxyz])"
_ITEM = rf"({RANK})({_SUIT}?)(?:- ?({RANK}){_SUIT}?|([+-]))?"
_LIST_ITEM = rf"{RANK}{_SUIT}?(?:- ?{RANK}{_SUIT}?|[+-])?"
_LIST = rf"\[{_LIST_ITEM}(?:, ?{_LIST_ITEM}){{0,12}}\]"
# A suit belongs to the rank or list before it, unless that list has suits of its own.
_CARD = rf"(?=\[[^\]]{{0,60}}{_SUIT}){_LIST}|(?:{_LIST}|{RANK}|\*){_SUIT}?+|{_SUIT}"
_START = r"(?<![^\s,;(])"
_END = r"(?![^\s,;:@)])"
_TERM = (
    rf"{_START}(?:(?P<first>{_CARD})(?P<second>{_CARD})|(?P<one>{RANK})"
    r"|(?P<hands>\([^()$]{1,200}\)|[^\s,;()$]{0,20}))"
    rf"(?::?\$(?P<macro>[so]))?{_END}"
)
_MOST_TERMS = 200


class _Cards(NamedTuple):
    """What one of the two cards may be. Equal variables stand for one suit, and others for two."""

    cards: set[Card]
    variable: str


def recognise(source: Source, game: Game) -> Paste | None:
    if "[/" in source.text:
        return None
    terms = [term for term in re.finditer(_TERM, source.text) if _is_theirs(term)]
    if len(terms) > _MOST_TERMS:
        raise source.refuse(terms[-1].span(), f"is past the limit of {_MOST_TERMS} such terms")
    changes = [(term.span(), f"({_spelled(source, term, game)})") for term in terms]
    return Paste("", [Part("", source.replaced(changes))]) if changes else None


def _is_theirs(term: re.Match[str]) -> bool:
    if term["macro"] or not term["first"]:
        return bool(term["macro"])
    has_variables = re.fullmatch(f"{RANK}[wxyz]{RANK}[wxyz]", term[0]) and term[0].count("x") < 2
    return bool(has_variables) or "[" in term[0]


def _spelled(source: Source, term: re.Match[str], game: Game) -> str:
    combos = grid.every_combo(game)
    if term["first"] and ("[" in term[0] or re.search("[wxyz]", term[0])):
        combos = _two_cards(source, term, game)
    elif hands := term[0].partition("$")[0].rstrip(":") + "*" * bool(term["one"]):
        weights = read_list(source.inner(hands), game)
        if set(weights.values()) != {FULL_WEIGHT}:
            raise source.refuse(term.span(), "has a weight inside it: write the weight last")
        combos &= grid.union(grid.one_combo(*combo) for combo in weights)
    if term["macro"]:
        is_suited = term["macro"] == "s"
        combos &= grid.union(c.combos for c in grid.cells(game) if (c.suffix == "s") == is_suited)
    if not combos:
        raise source.refuse(term.span(), "holds no hand")
    return plain_text(dict.fromkeys(grid.members(combos), FULL_WEIGHT), game)


def _two_cards(source: Source, term: re.Match[str], game: Game) -> ComboSet:
    first, second = term.span("first"), term.span("second")
    one, other = _cards(source, first, game), _cards(source, second, game)
    names_suit = bool(re.search(SUIT, source.text[first[0] : second[1]]))
    has_two_suits = (one.variable and other.variable) or (
        names_suit and one.variable + other.variable
    )
    return grid.union(
        grid.one_combo(card, partner)
        for card in one.cards
        for partner in other.cards - {card}
        if not has_two_suits
        or (suit_of(card) == suit_of(partner)) == (one.variable == other.variable)
    )


def _cards(source: Source, span: Span, game: Game) -> _Cards:
    text = source.text[slice(*span)]
    last = text[-1] if re.match(_SUIT, text[-1]) else ""
    items = re.findall(_ITEM, text) or [("2", "", "a", "")]
    suits = re.findall(_SUIT, text)
    variables = {suit for suit in suits if suit not in SUIT_NAMED}
    is_mixed = re.search(rf"({_SUIT})- ?{RANK}(?!\1)|{_SUIT}.*\]{_SUIT}", text)
    if is_mixed or (variables and {suit or last for _, suit, _, _ in items} != {suits[0]}):
        raise source.refuse(span, "has suits that do not match: write it as [A-Q]s or [Ax-Qx]")
    cards: set[Card] = set()
    for start, suit, end, sign in items:
        ends = RANK_NAMED[start], {"+": ACE, "-": 0}.get(sign, RANK_NAMED[end or start])
        allowed = [SUIT_NAMED[suit or last]] if (suit or last) in SUIT_NAMED else SUITS
        ranks = range(min(ends), max(ends) + 1)
        cards |= {make_card(rank, each) for rank in ranks for each in allowed}
    return _Cards(cards & set(game.deck), "".join(variables))
