"""Going through a deck one block at a time, such as a rank or a suit, with a small state."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import comb
from typing import TypeAlias, TypeVar

from cardcore.dealing.deck import DeckCard, ranked
from cardcore.odds.conditions import Finding
from cardcore.odds.polynomials import Pile, Polynomial, Polynomials
from cardcore.poker.cards import JOKERS

State = TypeVar("State", bound=Hashable)
Split: TypeAlias = Mapping[Finding, Polynomial]
"""Every draw, by what it has."""


def walk(
    polynomials: Polynomials,
    blocks: Sequence[Sequence[Pile]],
    start: State,
    advance: Callable[[State, int, int], Iterable[tuple[State, int]]],
) -> dict[State, Polynomial]:
    """The draws by their last state.

    `advance` is given a state, a block's index and the cards taken from it. It gives each state
    that can follow, with its number of ways.
    """
    draws, replace = polynomials.draws, polynomials.replace
    rooms = [sum(size for _, size in piles) * (draws if replace else 1) for piles in blocks]
    states: dict[tuple[int, State], Polynomial] = {(0, start): 1}
    for index, piles in enumerate(blocks):
        after: dict[tuple[int, State], Polynomial] = {}
        later = sum(rooms[index + 1 :])
        is_plain = not any(marks for marks, _ in piles)
        plain = polynomials.take(1, piles, draws) if is_plain else []
        for (drawn, state), ways in states.items():
            least, most = max(0, draws - drawn - later), min(rooms[index], draws - drawn)
            taken = plain
            # From the most cards down, so that no more is taken than some step can use.
            for count in range(most, least - 1, -1):
                for following, times in advance(state, index, count):
                    taken = taken or polynomials.take(ways, piles, count, least)
                    if is_plain:
                        times *= ways
                    if replace:
                        times *= comb(drawn + count, count)
                    key = (drawn + count, following)
                    after[key] = after.get(key, 0) + taken[count] * times
        states = after
    return {state: ways for (drawn, state), ways in states.items() if drawn == draws}


def blocks_by(
    polynomials: Polynomials, key: Callable[[int], int], keys: Iterable[int]
) -> list[list[Pile]]:
    """A block for each key, and a last one of jokers."""
    cards = ranked(list(polynomials.left))
    blocks = [[card for card in cards if key(card) == wanted] for wanted in keys]
    return [polynomials.piles(block) for block in (*blocks, JOKERS)]


def every_draw(polynomials: Polynomials, cards: Sequence[DeckCard]) -> Polynomial:
    draws = polynomials.draws
    return sum(polynomials.take(1, polynomials.piles(cards), draws, draws)[draws:])
