"""A described range without the hands that known cards block: counted, or listed for dealing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain, repeat
from math import comb, gcd

from cardcore.compute.planes import Plane, any_of, without
from cardcore.engine import columns
from cardcore.engine.columns import Columns
from cardcore.engine.omaha.hands import DECK, OF_RANK, Block, Hands, blocks_of, hands_in
from cardcore.poker.cards import RANKS, SUITS, CardSet, Rank
from cardcore.poker.ranges import Combo, Described, Layers, Weight

MOST_LISTED = 1 << 20
"""A sample never lists more hands than this. It is part of docs/sampler.md."""


def live_layers(holding: Described, blockers: CardSet) -> Iterator[tuple[Block, Layers]]:
    """Each block that has a live hand, with those hands."""
    blocks = blocks_of(holding.rule.hole_size)
    for block, layers in zip(blocks, holding.rule.layers(), strict=True):
        if layers and (live := unblocked(layers, block, blockers)):
            yield block, live


def unblocked(layers: Layers, hands: Hands, blockers: CardSet) -> Layers:
    blocked = hands.holds(blockers) if blockers else 0
    return {weight: left for weight, plane in layers.items() if (left := without(plane, blocked))}


@lru_cache(maxsize=256)
def live_counts(holding: Described, blockers: CardSet) -> dict[Weight, int]:
    """How many live hands have each weight, the heaviest first."""
    counts: Counter[Weight] = Counter()
    for _, layers in live_layers(holding, blockers):
        for weight, plane in layers.items():
            counts[weight] += plane.bit_count()
    return dict(sorted(counts.items(), reverse=True))


@lru_cache(maxsize=32)
def fingerprint(holding: Described) -> list[tuple[Weight, str]]:
    """The same for the same hands and weights, however they were spelled."""
    picks = Picks(holding, 0)
    return [(weight, sha256(picks.bits([weight])).hexdigest()) for weight in picks.counts]


class Picks(Sequence[Combo]):
    """The live hands: the heaviest first, and those of one weight in ascending order."""

    def __init__(self, holding: Described, blockers: CardSet) -> None:
        self.size = holding.rule.hole_size
        self.counts = live_counts(holding, blockers)
        self._parts = [(block.place, layers) for block, layers in live_layers(holding, blockers)]
        possible = comb(len(DECK) - blockers.bit_count(), self.size)
        self.is_wide = len(self) > MOST_LISTED or 3 * len(self) > 2 * possible
        """Whether a sample draws any hand and then checks it, in place of picking from a list."""

    def __getstate__(self) -> dict[str, object]:
        """Another core gets the planes, and makes its own lists."""
        return {k: v for k, v in vars(self).items() if k not in ("columns", "holders")}

    def __len__(self) -> int:
        return sum(self.counts.values())

    def __getitem__(self, index: int) -> Combo:  # type: ignore[override]
        return tuple(column[index] for column in self.columns)

    def __iter__(self) -> Iterator[Combo]:
        return zip(*self.columns, strict=True)

    @property
    def weights(self) -> Sequence[int] | None:
        """As `Choices.weights`."""
        unit = gcd(*self.counts)
        runs = {weight // unit: count for weight, count in self.counts.items()}
        return _Runs(runs) if len(runs) > 1 else None

    @cached_property
    def columns(self) -> Columns:
        return columns.stacked(
            hands_in(place, layers[weight])
            for weight in self.counts
            for place, layers in self._parts
            if weight in layers
        )

    @cached_property
    def holders(self) -> dict[int, Plane]:
        """For each card, a bit for each pick that holds it."""
        hands = Hands.listing(self.columns)
        return {card: plane for card in DECK if (plane := hands.holds(1 << card))}

    @cached_property
    def least_ranks(self) -> Counter[Rank]:
        """How many cards of each rank every one of them has."""
        least = Counter(dict.fromkeys(RANKS, len(SUITS)))
        for block, (_, layers) in zip(self._blocks(), self._parts, strict=True):
            hands = any_of(layers.values())
            for rank in +least:
                while without(hands, block.holds(OF_RANK[rank], least[rank])):
                    least[rank] -= 1
        return +least

    def _blocks(self) -> Iterator[Block]:
        places = {place for place, _ in self._parts}
        return (block for block in blocks_of(self.size) if block.place in places)

    def bits(self, weights: Sequence[Weight]) -> bytearray:
        """A bit for every hand of the game, lowest first: whether it has one of those weights."""
        found = bytearray(-(-comb(len(DECK), self.size) // 8))
        for place, layers in self._parts:
            start, shift = divmod(place.first, 8)
            # A block may begin in the last byte of the one before.
            plane = sum(layers.get(weight, 0) for weight in weights) << shift | found[start]
            length = -(-plane.bit_length() // 8)
            found[start : start + length] = plane.to_bytes(length, "little")
        return found


@lru_cache(maxsize=2)
def picks_of(holding: Described, blockers: CardSet) -> Picks:
    """Planning, counting and each view all set up the same spot."""
    return Picks(holding, blockers)


class _Runs(Sequence[int]):
    """Each of some numbers so many times over, without the memory for that."""

    def __init__(self, counts: dict[int, int]) -> None:
        self._counts = counts

    def __len__(self) -> int:
        return sum(self._counts.values())

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(map(repeat, self._counts, self._counts.values()))

    def __getitem__(self, index: int) -> int:  # type: ignore[override]
        for number, count in self._counts.items():
            if (index := index - count) < 0:
                return number
        raise IndexError
