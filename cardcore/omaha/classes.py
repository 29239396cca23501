"""Sorts hands into Omaha's classes, always by exactly two hole cards. docs/omaha.md defines each.

What any two ranks make on the board is worked out once, plainly. The rest is a circuit that asks
which hands hold them, so it sorts a whole range at once, and a plan can sort the hands it deals.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from cardcore.compute.planes import Number, Plane, any_of, reaches, total, without
from cardcore.engine.omaha.hands import DECK, OF_RANK, OF_SUIT, Hands
from cardcore.poker.cards import ACE, EIGHT, RANKS, SUITS, Card, Rank, card_set, make_card, rank_of
from cardcore.poker.classes import omaha as terms
from cardcore.poker.classes.made import Made, best_made
from cardcore.poker.classes.rows import class_rows, leaf_terms
from cardcore.poker.games import Category, Game

Two: TypeAlias = tuple[Rank, ...]
"""The ranks of two hole cards."""

_LOW_RANKS = (ACE, *range(EIGHT + 1))
"""The best first."""
_OUTS_BITS = 6


class Sorter:
    def __init__(self, board: Sequence[Card], game: Game) -> None:
        self.terms = leaf_terms(class_rows(game, len(board)))
        self._game, self._to_come = game, game.board_size - len(board)
        self._ranks = sorted(map(rank_of, board), reverse=True)
        self._suits = [
            (
                OF_SUIT[suit],
                (OF_SUIT[suit] & card_set(board)).bit_count(),
                [1 << card for card in reversed(DECK[suit :: len(SUITS)]) if card not in board],
            )
            for suit in SUITS
        ]
        """For each: its cards, how many the board has, and the others from the highest."""
        self._straight_flushes = [
            card_set(make_card(rank, suit) for rank in two)
            for suit in SUITS
            for two in self._straights({rank for rank in RANKS if make_card(rank, suit) in board})
        ]
        self._made = {term: _Twos(twos) for term, twos in self._made_by_ranks().items()}
        self._outs = {
            rank: _Twos(twos)
            for rank in RANKS
            if rank not in self._ranks and (twos := self._straights({*self._ranks, rank}))
        }
        self._lows = {term: _Twos(twos) for term, twos in self._lows_by_ranks().items()}

    def sort(self, hands: Hands) -> dict[str, Plane]:
        """The hands of each class that is no parent. Hands that the board blocks fall anywhere."""
        made = {term: twos.held(hands) for term, twos in self._made.items()}
        made["straight flush"] = any_of(hands.holds(two, 2) for two in self._straight_flushes)
        made |= zip(terms.FLUSHES, self._suited(hands, 3, 5), strict=True)
        made["nothing"] = hands.lanes
        found = _first_of({term: made.get(term, 0) for term in terms.MADE}, hands.lanes)

        def below(term: str) -> Plane:
            return any_of(found[each] for each in terms.MADE[terms.MADE.index(term) + 1 :])

        no_flush = below(terms.FLUSHES[-1])
        found[terms.BLOCKER] = self._blockers(hands)
        if self._to_come:
            draws = zip(terms.FLUSH_DRAWS, self._suited(hands, 2, 2), strict=True)
            found |= _first_of(dict(draws), no_flush)
            found |= _first_of(self._straight_draws(hands), below(terms.STRAIGHTS[-1]))
            found[terms.BACKDOOR] = self._suited(hands, 1, 1)[-1] & no_flush
            for term, sides in terms.COMBINATIONS.items():
                one, other = (any_of(map(found.__getitem__, side)) for side in sides)
                found[term] = one & other
        if self._game.has_low:
            found |= self._sort_lows(hands)
        return {term: found[term] for term in self.terms}

    def _suited(self, hands: Hands, least: int, most: int) -> list[Plane]:
        """Two of a suit of which the board has so many: with its best card, its second, or any."""
        suits = [(hands.holds(suit, 2), top) for suit, n, top in self._suits if least <= n <= most]
        by_card = (any_of(two & hands.holds(top[at]) for two, top in suits) for at in (0, 1))
        return [*by_card, any_of(two for two, _ in suits)]

    def _blockers(self, hands: Hands) -> Plane:
        least = 2 if self._to_come else 3
        return any_of(
            without(hands.holds(top[0]), hands.holds(suit, 2))
            for suit, shown, top in self._suits
            if shown >= least
        )

    def _straight_draws(self, hands: Hands) -> dict[str, Plane]:
        """The hands with at least each class's outs. A hand's own cards are no outs."""
        cards: list[Number] = []
        for rank, twos in self._outs.items():
            fills = twos.held(hands)
            cards += [(without(fills, hands.holds(OF_RANK[rank], n)),) for n in (1, 2, 3, 4)]
        outs = total(cards, _OUTS_BITS)
        return {term: reaches(outs, least, hands.lanes) for term, least in terms.LEAST_OUTS.items()}

    def _sort_lows(self, hands: Hands) -> dict[str, Plane]:
        lows = {term: twos.held(hands) for term, twos in self._lows.items()}
        return _first_of(lows, hands.lanes)

    def _straights(self, shown: set[Rank]) -> set[Two]:
        fives = self._game.straights
        return {two for five in fives for two in combinations(five, 2) if five - set(two) <= shown}

    def _made_by_ranks(self) -> dict[str, list[Two]]:
        order, threes = self._game.categories, set(combinations(self._ranks, 3))
        best = {
            two: max(
                (best_made([*two, *three], 0, 0, self._game) for three in threes),
                key=lambda hand: (order.index(hand.category), hand.ranks),
            )
            for two in combinations_with_replacement(RANKS, 2)
            if all([*two, *self._ranks].count(rank) <= len(SUITS) for rank in two)
        }
        found: dict[str, list[Two]] = {}
        for two, hand in best.items():
            rivals = (other.ranks for other in best.values() if other.category == hand.category)
            found.setdefault(self._term(hand, two, hand.ranks == max(rivals)), []).append(two)
        return found

    def _term(self, hand: Made, two: Two, is_nut: bool) -> str:
        shown = sorted(set(self._ranks), reverse=True)
        playing = [rank for rank in two if rank in hand.ranks]
        match hand.category:
            case Category.QUADS:
                return "quads"
            case Category.FULL_HOUSE:
                return terms.FULL_HOUSES[not is_nut]
            case Category.STRAIGHT:
                return terms.STRAIGHTS[not is_nut]
            case _ if not playing:
                return "nothing"
            case Category.TRIPS if len(playing) == 2:
                return terms.SETS[0 if two[0] == shown[0] else 2 if two[0] == shown[-1] else 1]
            case Category.TRIPS:
                return "trips"
            case Category.TWO_PAIR if len(set(playing)) == 2:
                return terms.TWO_PAIRS[set(playing) != set(shown[:2])]
        return terms.PAIRS[0 if playing[0] > shown[0] else 1 if playing[0] == shown[0] else 2]

    def _lows_by_ranks(self) -> dict[str, list[Two]]:
        """The lows, and then the draws that hands without one have."""
        shown = [rank for rank in _LOW_RANKS if rank in self._ranks]
        lows: dict[tuple[int, ...], list[Two]] = {}
        draws: list[Two] = []
        for two in combinations(_LOW_RANKS, 2):
            five = [*two, *[rank for rank in shown if rank not in two][:3]]
            if len(five) == 5:
                lows.setdefault(tuple(sorted(map(_LOW_RANKS.index, five))[::-1]), []).append(two)
            elif len(five) == 4:
                draws.append(two)
        ranked = [lows[low] for low in sorted(lows)]
        nut_draw = tuple(rank for rank in _LOW_RANKS if rank not in shown)[:2]
        groups: list[list[Two]] = [
            *([two for low in part for two in low] for part in (ranked[:1], ranked[1:2], ranked)),
            [nut_draw] if nut_draw in draws else [],
            draws,
        ]
        return dict(zip((*terms.LOWS, *terms.LOW_DRAWS), groups, strict=True))


@lru_cache(maxsize=8)
def sorter(board: tuple[Card, ...], game: Game) -> Sorter:
    """
    >>> from cardcore.engine.columns import from_rows
    >>> from cardcore.poker.games import GAMES
    >>> hand = Hands.listing(from_rows([(48, 36, 33, 26)]))  # AsJsTh8d, on Qh9s2s
    >>> [term for term, has in sorter((41, 28, 0), GAMES["omaha"]).sort(hand).items() if has]
    ['nothing', 'nut flush draw', 'big wrap', 'flush draw and wrap']
    """
    return Sorter(board, game)


def by_class(game: Game, board: tuple[Card, ...], dealt: Plane, *hole: Number) -> tuple[Plane, ...]:
    """The groups of a breakdown."""
    return (dealt, *sorter(board, game).sort(Hands.of(dealt, hole)).values())


class _Twos:
    """A set of two-card combos, stored so that few gates tell if a hand holds any of them."""

    def __init__(self, twos: Iterable[Two]) -> None:
        self._pairs: list[Rank] = []
        self._partners: dict[Rank, int] = {}
        for low, high in sorted(map(sorted, twos)):
            if low == high:
                self._pairs.append(low)
            else:
                self._partners[high] = self._partners.get(high, 0) | OF_RANK[low]

    def held(self, hands: Hands) -> Plane:
        return any_of(self._each(hands))

    def _each(self, hands: Hands) -> Iterator[Plane]:
        for rank in self._pairs:
            yield hands.holds(OF_RANK[rank], 2)
        for rank, partners in self._partners.items():
            yield hands.holds(OF_RANK[rank]) & hands.holds(partners)


def _first_of(planes: dict[str, Plane], lanes: Plane) -> dict[str, Plane]:
    """Each of those lanes, in only the first plane that has it."""
    found = {}
    for term, plane in planes.items():
        found[term] = plane & lanes
        lanes ^= found[term]
    return found
