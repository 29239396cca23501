"""Reads and writes the text of one seat's hand or range."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardcore.errors import Choice, InputError
from cardcore.notation import grid
from cardcore.notation.cards import CARD, WRAPPING, Mention, checked, scan_hand, trimmed
from cardcore.notation.counts import weighted_count
from cardcore.notation.forms import unwrap
from cardcore.notation.lists import no_hand, read_list
from cardcore.notation.printing import Weights, hand_name, pattern_text, plain_text
from cardcore.notation.source import Reading, Source, Span
from cardcore.notation.terms import ANY_HAND, wrong_size
from cardcore.poker.cards import Card, CardSet
from cardcore.poker.games import Game
from cardcore.poker.ranges import (
    FULL_WEIGHT,
    Combo,
    Described,
    Holding,
    Known,
    Pattern,
    Weight,
    Weighted,
    make_combo,
)

WHOLE_SPOT = "is a whole spot: give each hand and the board its own place"

_NARROWED = rf"\{{(?:{CARD}){{3,5}}:"
"""The names of classes in such text must not be taken for labels."""
_ONLY_CARDS = rf"random|(?:{CARD} ?)+[?*]*"


def read_holding(text: str, game: Game) -> Reading[Holding]:
    """The one canonical holding that the text stands for.

    >>> from cardcore.poker.games import HOLDEM
    >>> holding_text(read_holding("ako, AA KK; QQ aks", HOLDEM).value, HOLDEM)
    'QQ+,AK'
    """
    source = Source(text)
    return source.reading(holding_in(source, game)[0])


def holding_in(source: Source, game: Game, taken: CardSet = 0) -> tuple[Holding, dict[Card, Span]]:
    """The holding, and where the field names its known cards."""
    _check_is_one_seat(source)
    is_narrowed = not game.has_grid and re.search(_NARROWED, source.text)
    with _sizing_choices(game):
        plain = source if is_narrowed else unwrap(source, game, _measure)
        holding, mentions = _plain_holding(plain, game, taken)
    if not (
        game.has_grid or isinstance(holding, Described) or re.fullmatch(_ONLY_CARDS, plain.text)
    ):
        from cardcore.notation.omaha.clashes import note_clashes

        note_clashes(plain, game)
    return holding, {card: plain.place(span) for card, span in mentions}


def _check_is_one_seat(source: Source) -> None:
    if not re.search(r" (?:vs?\.?|versus|against|on|board:?|flop:?) ", source.text):
        return
    from cardcore.notation.matchups import read_matchup  # Few texts need it.

    if read_matchup(source.original):
        raise source.refuse(source.whole, WHOLE_SPOT)


def _plain_holding(source: Source, game: Game, taken: CardSet) -> tuple[Holding, list[Mention]]:
    if is_blank(source):
        raise InputError("There is no hand: give cards, a range or 'random'")
    span = trimmed(source)
    if re.compile(ANY_HAND).fullmatch(source.text, *span):
        return Known(), []
    if mentions := _one_hand(source, span, game, taken):
        return Known(make_combo(card for card, _ in mentions)), mentions
    if not game.has_grid:
        from cardcore.notation.omaha.reading import read_omaha  # A download of its own.

        holding = read_omaha(source, span, game)
    elif weights := read_list(source, game, taken):
        holding = holding_of(weights, game)
    else:
        raise no_hand(source)
    cards = holding.cards if isinstance(holding, Known) else ()
    return holding, [Mention(card, span) for card in cards]


def _measure(source: Source, game: Game) -> tuple[float, str]:
    holding, _ = _plain_holding(source, game, 0)
    return weighted_count(holding, game), holding_text(holding, game)


@contextmanager
def _sizing_choices(game: Game) -> Iterator[None]:
    """Adds its number of combos to each choice that an error offers without one."""
    try:
        yield
    except InputError as error:
        error.choices = tuple(_sized(choice, game) for choice in error.choices)
        raise


def _sized(choice: Choice, game: Game) -> Choice:
    if choice.combos is not None:
        return choice
    try:
        combos, _ = _measure(unwrap(Source(choice.text), game, _measure), game)
    except InputError:
        return choice
    return choice._replace(combos=combos)


def read_weights(text: str, game: Game) -> Reading[dict[Combo, Weight]]:
    """The text of a two-card seat as weighted combos, to be edited: there may be one, or none."""
    _check_is_one_seat(source := Source(text))
    with _sizing_choices(game):
        source = unwrap(source, game, _measure)
        return Reading({}) if is_blank(source) else source.reading(_plain_weights(source, game))


def _plain_weights(source: Source, game: Game) -> dict[Combo, Weight]:
    match [card for card, _ in _one_hand(source, trimmed(source), game, 0)]:
        case [card]:
            weights = dict.fromkeys(grid.members(grid.holding_card(card, game)), FULL_WEIGHT)
        case [one, other]:
            weights = {make_combo((one, other)): FULL_WEIGHT}
        case _:
            weights = read_list(source, game)
    return weights


def is_blank(source: Source) -> bool:
    return not source.text.strip(WRAPPING)


def holding_of(weights: Weights, game: Game) -> Holding:
    """The canonical holding for weighted combos: known cards where possible, or else a range."""
    if len(weights) == 1:
        return Known(next(iter(weights)))
    if game.has_grid and not game.jokers and set(weights.values()) == {FULL_WEIGHT}:
        if len(weights) == grid.combo_count(game):
            return Known()
        if len(weights) == len(game.deck) - 1:
            shared = set(game.deck).intersection(*weights)
            if shared:
                return Known(tuple(shared))
    return Weighted.of(weights)


def holding_text(holding: Holding, game: Game) -> str:
    """The canonical text, which reads back as the same holding with no note."""
    match holding:
        case Known(cards):
            return hand_name(cards) + "?" * (game.hole_size - len(cards)) if cards else "random"
        case Pattern(ranks):
            return pattern_text(ranks, game)
        case Weighted(weights):
            return plain_text(dict(weights), game)
        case Described(text):
            return text


def _one_hand(source: Source, span: Span, game: Game, taken: CardSet) -> list[Mention]:
    """The cards, if the text is a single hand with any unknown cards after them."""
    if not (mentions := scan_hand(source.text, span, game)):
        return []
    rest = source.text[mentions[-1].span[1] : span[1]]
    mentions = checked(source, mentions, game, taken)
    missing, marks = game.hole_size - len(mentions), len(re.findall("[x?*]", rest))
    # `AsXx` gives the unknown card a rank and a suit.
    if marks > missing and marks != 2 * missing:
        raise wrong_size(source, span, len(mentions) + marks, game)
    if marks < missing:
        hand = holding_text(Known(make_combo(card for card, _ in mentions)), game)
        source.note_reading(span, f"{hand}, with the rest of the hand unknown")
    return mentions
