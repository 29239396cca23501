"""Counts the table that `matchups.py` reads. Wins and ties are exact, and the rest is sampled."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, groupby
from math import sqrt
from random import Random
from struct import Struct

from cardcore.engine.methods.matchups import BOARDS, count_kinds
from cardcore.engine.packing import pack_rules, suited_set
from cardcore.engine.routines import scores
from cardcore.notation.grid import cell_members
from cardcore.notation.holdings import read_weights
from cardcore.poker.cards import RANKS, SUITS, Card, rank_of, suit_of
from cardcore.poker.games import HOLDEM
from cardcore.poker.ranges import Combo
from cardcore.pushfold.hands import HANDS, SIZES, dot, strategy_of
from cardcore.pushfold.matchups import CHANCE_SCALE, COVARIANCE_SCALE, NO_COVARIANCE

SAMPLED_BOARDS = 20_000

_TYPICAL_RANGES = ("22+,A2s+,A8o+,KTs+,KJo+,QTs+,JTs", "TT+,AQ+", "100%")
"""A hand's equity on a board against each of these says how well that board suits it."""
_EQUITY_STEPS = 250
_FEATURES = len(RANKS) + len(_TYPICAL_RANGES)

# A tally has 64 bits for each hand and then for each typical range: how many combos it holds, and
# above that the points that were scored against them, two for a win and one for a tie.
_TALLY = Struct(f"<{2 * (len(HANDS) + len(_TYPICAL_RANGES))}I")
_TYPICAL_TALLY = Struct(f"<{2 * len(_TYPICAL_RANGES)}I")


def count_table(boards: int = SAMPLED_BOARDS) -> bytes:
    members = list(cell_members(HOLDEM).values())
    sums = [_Sums() for _ in HANDS]
    random = Random(0)
    for number in range(boards):
        board = sorted(HOLDEM.deck, key=lambda _: random.random())[:5]
        heroes = {combos[number % len(combos)]: hand for hand, combos in enumerate(members)}
        for hand, tally in _tallies(board, heroes):
            sums[hand].add(board, tally)
    exact = count_kinds([combos[0] for combos in members])
    rows = [list(_entries(own, results)) for own, results in zip(sums, exact, strict=True)]
    by_opponent = (entry for column in zip(*rows, strict=True) for entry in column)
    return b"".join(map(bytes, zip(*by_opponent, strict=True)))


class _Sums:
    """One hand's tallies on every board, as they are and times each feature of the board."""

    def __init__(self) -> None:
        self.tally = 0
        self.by_feature = [0] * _FEATURES
        self.equities: list[list[int]] = []

    def add(self, board: Sequence[Card], tally: int) -> None:
        typical = (tally >> 64 * len(HANDS)).to_bytes(_TYPICAL_TALLY.size, "little")
        fields = _TYPICAL_TALLY.unpack(typical)
        pairs = zip(fields[::2], fields[1::2], strict=True)
        equities = [_EQUITY_STEPS * points // (2 * combos) for combos, points in pairs]
        tally &= (1 << 64 * len(HANDS)) - 1
        self.tally += tally
        self.equities.append(equities)
        for card in board:
            self.by_feature[rank_of(card)] += tally
        for feature, equity in enumerate(equities, len(RANKS)):
            self.by_feature[feature] += equity * tally

    def covariances(self) -> list[list[float]]:
        """Of each feature with the share of the pot against each hand."""
        combos, points = _halves(self.tally)
        found = [
            [(p - c * scored / met) / (2 * met) for met, scored, c, p in zip(*columns, strict=True)]
            for columns in ((combos, points, *_halves(tally)) for tally in self.by_feature)
        ]
        return found[: len(RANKS)] + list(self._made_independent(found[len(RANKS) :]))

    def _made_independent(self, covariances: list[list[float]]) -> Iterator[list[float]]:
        """Gram-Schmidt: those with features that are uncorrelated, and have a variance of 1."""
        boards = len(self.equities)
        done: list[tuple[list[float], list[float]]] = []
        for column, found in zip(zip(*self.equities, strict=True), covariances, strict=True):
            mean = sum(column) / boards
            feature = [equity - mean for equity in column]
            for earlier, its_found in done:
                part = dot(feature, earlier) / boards
                feature = [a - part * b for a, b in zip(feature, earlier, strict=True)]
                found = [a - part * b for a, b in zip(found, its_found, strict=True)]
            spread = sqrt(dot(feature, feature) / boards)
            done.append(([a / spread for a in feature], [a / spread for a in found]))
            yield done[-1][1]


def _entries(sums: _Sums, results: list[tuple[int, int, int]]) -> Iterator[list[int]]:
    """One hand's bytes against each."""
    covariances = zip(*sums.covariances(), strict=True)
    for (wins, ties, deals), size, found in zip(results, SIZES, covariances, strict=True):
        live = deals // BOARDS
        chances = (round(CHANCE_SCALE * count / BOARDS) for count in (wins, ties))
        yield [
            live,
            *(byte for chance in chances for byte in chance.to_bytes(2, "little")),
            *(NO_COVARIANCE + round(COVARIANCE_SCALE * each * live / size) for each in found),
        ]


def _halves(tally: int) -> tuple[Sequence[int], Sequence[int]]:
    fields = _TALLY.unpack(tally.to_bytes(_TALLY.size, "little"))[: 2 * len(HANDS)]
    return fields[::2], fields[1::2]


def _tallies(board: Sequence[Card], heroes: dict[Combo, int]) -> Iterator[tuple[int, int]]:
    """For each hero that the board leaves, its hand and its tally against every combo."""
    units, deck = _units(), [card for card in reversed(HOLDEM.deck) if card not in board]
    score = _scores(board, deck)
    everything, by_card = 0, [0] * len(HOLDEM.deck)
    seen: dict[Combo, int] = {}
    for _, group in groupby(sorted(score, key=score.__getitem__), key=score.__getitem__):
        level = list(group)
        playing = [combo for combo in level if combo in heroes]
        for high, low in playing:
            seen[high, low] = everything - by_card[high] - by_card[low]
        for combo in level:
            everything += units[combo]
            for card in combo:
                by_card[card] += units[combo]
        for high, low in playing:
            seen[high, low] += everything - by_card[high] - by_card[low] + units[high, low]
    for combo, points in seen.items():
        live = everything - sum(by_card[card] for card in combo) + units[combo]
        yield heroes[combo], live + (points << 32)


@cache
def _units() -> dict[Combo, int]:
    """The tally of one combo."""
    typical = [strategy_of(read_weights(text, HOLDEM).value) for text in _TYPICAL_RANGES]
    units: dict[Combo, int] = {}
    for hand, combos in enumerate(cell_members(HOLDEM).values()):
        places = [hand, *(at for at, each in enumerate(typical, len(HANDS)) if each[hand])]
        units |= dict.fromkeys(combos, sum(1 << 64 * place for place in places))
    return units


def _scores(board: Sequence[Card], deck: Sequence[Card]) -> dict[Combo, int]:
    rules, cards = pack_rules(HOLDEM)[0], suited_set(board)
    suit = max(SUITS, key=[*map(suit_of, board)].count)
    bits = {card: suited_set([card]) for card in deck}
    by_ranks: dict[tuple[int, int], int] = {}
    found: dict[Combo, int] = {}
    for high, low in combinations(deck, 2):
        seven, ranks = cards | bits[high] | bits[low], (rank_of(high), rank_of(low))
        if ranks not in by_ranks:
            by_ranks[ranks] = scores.score_ranks(seven, rules)
        flush = scores.score_flush(seven >> scores.SUIT_BITS * suit & scores.ALL_RANKS, 0, rules)
        found[high, low] = max(by_ranks[ranks], flush)
    return found
