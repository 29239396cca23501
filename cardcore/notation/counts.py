"""How many combos a holding has, and how many of them the known cards leave."""

from collections import Counter
from math import comb

from cardcore.poker.cards import CardSet, card_set, rank_of
from cardcore.poker.games import Game
from cardcore.poker.ranges import FULL_WEIGHT, Described, Holding, Known, Pattern, Weight, Weighted


def combo_count(holding: Holding, game: Game, blockers: CardSet = 0) -> int:
    """The holding's combos that hold no blocker, other than its own known cards.

    >>> from cardcore.poker.games import GAMES
    >>> combo_count(Pattern((12, 12)), GAMES["omaha"])
    6961
    """
    match holding:
        case Known(cards):
            free = len(game.deck) - (blockers | card_set(cards)).bit_count()
            return comb(free, game.hole_size - len(cards))
        case Weighted():
            return len((holding.without(blockers) if blockers else holding).weights)
        case Pattern():
            return _pattern_count(holding, game, blockers)
        case Described():
            return sum(_live_counts(holding, blockers).values())


def total_weight(holding: Holding, game: Game, blockers: CardSet = 0) -> Weight:
    """The sum of the weights of the combos that `combo_count` counts."""
    if isinstance(holding, Weighted):
        return sum(
            weight for _, weight in (holding.without(blockers) if blockers else holding).weights
        )
    if isinstance(holding, Described):
        return sum(weight * count for weight, count in _live_counts(holding, blockers).items())
    return FULL_WEIGHT * combo_count(holding, game, blockers)


def weighted_count(holding: Holding, game: Game, blockers: CardSet = 0) -> float:
    """The number of combos, where one at half weight counts as a half."""
    if isinstance(holding, Known | Pattern):
        return combo_count(holding, game, blockers)
    return total_weight(holding, game, blockers) / FULL_WEIGHT


def share_of_hands(holding: Holding, game: Game) -> float:
    """The holding's share of all hands, each counted by its weight."""
    return share_of_weight(total_weight(holding, game), game)


def share_of_weight(total: Weight, game: Game) -> float:
    """The share of all hands that combos of that total weight make."""
    return total / (FULL_WEIGHT * comb(len(game.deck), game.hole_size))


def _live_counts(holding: Described, blockers: CardSet) -> dict[Weight, int]:
    from cardcore.engine.omaha.picks import live_counts  # A download of its own.

    return live_counts(holding, blockers)


def _pattern_count(pattern: Pattern, game: Game, blockers: CardSet) -> int:
    left = Counter(rank_of(card) for card in game.deck if not blockers >> card & 1)
    ways = [1] + [0] * game.hole_size  # By the number of cards taken from the ranks so far.
    for rank in game.ranks:
        least = pattern.ranks.count(rank)
        ways = [
            sum(ways[size - more] * comb(left[rank], more) for more in range(least, size + 1))
            for size in range(len(ways))
        ]
    return ways[-1]
