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
            counts = range(max(0, draws - drawn - later), min(rooms[index], draws - drawn) + 1)
            moves = [(count, move) for count in counts for move in advance(state, index, count)]
            most = moves[-1][0] if moves else 0
            if is_plain or not most:
                taken = [ways * sets for sets in plain[: most + 1] or [1]]
            else:
                taken = polynomials.take(ways, piles, most, counts[0])
            for count, (following, times) in moves:
                places = comb(drawn + count, count) if replace else 1
                key = (drawn + count, following)
                after[key] = after.get(key, 0) + taken[count] * (times * places)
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
