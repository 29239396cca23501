"""Reads what continues on a street, with the hands that it names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cardcore.errors import InputError
from cardcore.notation.holdings import read_weights
from cardcore.notation.keep_terms import Keep, Term, combos_by_name, read_terms, term_weight
from cardcore.notation.source import Source, Span
from cardcore.poker.games import Game
from cardcore.poker.ranges import Combo, Weight


@lru_cache(maxsize=64)
def read_keep(text: str, game: Game, board_size: int) -> Keep:
    """The choice. A class that the game or the street lacks has no combo, and is left out.

    >>> from cardcore.poker.games import HOLDEM
    >>> from cardcore.notation.keep_terms import keep_text
    >>> keep_text(read_keep("Flush draws:0.5, full house+, equity:40%, KhAh:0", HOLDEM, 5), HOLDEM)
    'straight flush,quads,full house,equity:40%,AhKh:0%'
    """
    source = Source(text)
    if source.text and not game.has_grid:
        from cardcore.notation.omaha.grammar import Budget, read_choice  # A download of its own.

        return read_choice(source, game, board_size, Budget()).keep

    def read_hands(terms: list[Term]) -> Keep:
        return Keep(hands=tuple(sorted(_hands(source, text, terms, game).items(), reverse=True)))

    return read_terms(source, game, board_size, read_hands)


def _hands(source: Source, text: str, terms: list[Term], game: Game) -> dict[Combo, Weight]:
    """The weight of each combo named, 0 included. A later weight replaces an earlier one."""
    combos = combos_by_name(game)
    names = [source.text[slice(*term.name)] for term in terms]
    if all(name in combos for name in names):
        # A painted choice, which is read again at every stroke.
        return {combos[n]: term_weight(source, term) for n, term in zip(names, terms, strict=True)}

    def joined(spans: Iterable[Span]) -> str:
        return ", ".join(text[slice(*source.place(span))] for span in spans)

    try:
        named = read_weights(joined(term.name for term in terms), game).value
        weights = read_weights(joined(term.whole for term in terms), game).value
    except InputError as error:
        raise _unknown_class(source, terms, game) or InputError(str(error)) from None
    return dict.fromkeys(named, 0) | weights


def _unknown_class(source: Source, terms: list[Term], game: Game) -> InputError | None:
    """The error for the first term in words that range notation does not know either."""
    for name, span in {source.text[slice(*t.name)]: t.name for t in terms}.items():
        if re.search("[a-z]{3}", name) and re.search("[beilmnpruwy]", name):
            try:
                read_weights(name, game)
            except InputError:
                example = "top pair+, flush draw:50%, equity:40%"
                return source.refuse(span, f"is not a hand class: write a choice as in {example}")
    return None
