"""The sampler as `docs/sampler.md` specifies it, one deal at a time."""

import json
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations, count, islice, product
from math import comb, gcd

from cardcore.poker.ranges import Described, Known, Weighted
from tests.omaha.hands import every_hand, weights_of


def trivium(key, iv):
    """The key stream's bits. Each register has its newest bit highest, and moves 64 at a step."""
    a, b = int.from_bytes(key, "little") << 13, int.from_bytes(iv, "little") << 4
    c, mask = 0b111, 2**64 - 1
    for step in count():
        t1, t2, t3 = a ^ a >> 27, b ^ b >> 15, c ^ c >> 45
        if step >= 4 * 288 // 64:
            yield from ((t1 ^ t2 ^ t3) >> at & 1 for at in range(64))
        t1 ^= a >> 1 & a >> 2 ^ b >> 6
        t2 ^= b >> 1 & b >> 2 ^ c >> 24
        t3 ^= c >> 1 & c >> 2 ^ a >> 24
        a, b, c = (
            a >> 64 | (t3 & mask) << 93 - 64,
            b >> 64 | (t1 & mask) << 84 - 64,
            c >> 64 | (t2 & mask) << 111 - 64,
        )


def key_of(spot, seed):
    seats = [
        ["cards", seat.cards]
        if isinstance(seat, Known)
        else ["range", seat.weights]
        if isinstance(seat, Weighted)
        else ["hands", digests(seat)]
        if isinstance(seat, Described)
        else ["pattern", seat.ranks]
        for seat in spot.seats
    ]
    source = seed or [
        spot.game.name,
        spot.game.jokers,
        seats,
        sorted(spot.board) + sorted(spot.second_board),
        sorted(spot.dead),
    ]
    text = json.dumps(["cardcore sampler 1", source], separators=(",", ":"))
    return sha256(text.encode()).digest()[:10]


def digests(seat):
    weights, hands, found = weights_of(seat), every_hand(seat.rule.hole_size), []
    for weight in sorted(set(weights.values()), reverse=True):
        bits = int("".join("01"[weights.get(hand) == weight] for hand in reversed(hands)), 2)
        found.append([weight, sha256(bits.to_bytes(-(-len(hands) // 8), "little")).hexdigest()])
    return found


@cache
def entries(seat, known_cards):
    """An expression's list of (hand, chance), or None if it is wide; and its coin, if any."""
    weights = weights_of(seat, known_cards)
    levels = sorted(set(weights.values()), reverse=True)
    possible = comb(52 - known_cards.bit_count(), seat.rule.hole_size)
    if len(weights) > 2**20 or 3 * len(weights) > 2 * possible:
        return None, levels[0] if levels[1:] else None
    coin = -(-sum(weights.values()) // len(weights))
    listed = [
        (hand, min(left, coin))
        for level in levels
        for left in range(level, 0, -coin)
        for hand in sorted(weights)
        if weights[hand] == level
    ]
    return listed, coin if levels[1:] else None


def sample(spot, wanted, seed=None):
    """The sampled deals, as (holes, board, 1)."""
    key, deals, tried, legal, batch = key_of(spot, seed), [], 0, 0, 0
    limit = max(25 * wanted, 2_000_000)
    while (missing := wanted - len(deals)) and tried < limit:
        tries = max(missing, min(tried, 7 * missing * tried // (8 * (legal + 1))))
        tries = min(tries, limit - tried)
        rounds = max(1, min(tries // 4096, 32))
        streams = min(tries // rounds, 65_536)
        found = []
        for stream in range(streams):
            bits = trivium(key, batch.to_bytes(8, "little") + stream.to_bytes(2, "little"))
            found += filter(None, (Try(spot, bits).deal() for _ in range(rounds)))
        if len(found) <= missing:
            deals += found
        tried, legal, batch = tried + streams * rounds, legal + len(found), batch + 1
    return deals


class Try:
    def __init__(self, spot, bits):
        self.spot, self.bits, self.used, self.failed = spot, bits, 0, False
        self.row = list(range(54 if spot.game.jokers else 52))
        for card in self.row[::-1]:
            if spot.known_cards >> card & 1 or card not in spot.game.deck:
                self.take(card)
        self.live = list(self.row)

    def deal(self):
        spot = self.spot
        picks = [self.pick(seat) for seat in spot.seats]
        holes = [
            self.sift(seat, self.fill(getattr(seat, "cards", ()), pick, spot.game.hole_size))
            for seat, pick in zip(spot.seats, picks, strict=True)
        ]
        board = sum((self.fill(board, (), 5) for board in spot.boards), ())
        self.number(-self.used % 96)
        return None if self.failed else (tuple(holes), board, 1)

    def pick(self, seat):
        if isinstance(seat, Known):
            return ()
        if isinstance(seat, Described):
            return self.pick_entry(*entries(seat, self.spot.known_cards))
        weights = dict(seat.weights) if isinstance(seat, Weighted) else self.pattern(seat.ranks)
        picks = sorted((pick for pick in weights if set(pick) <= set(self.live)), reverse=True)
        if len({weights[pick] for pick in picks}) == 1:
            index = self.below(len(picks), 24)
        else:
            thresholds, aliases = alias_table([weights[pick] for pick in picks])
            slot, coin = self.below(len(picks) + 1, 24), self.number(24) % 2**18
            index = slot if coin < thresholds[slot] else aliases[slot]
            self.failed |= index == len(picks)
        pick = picks[index % len(picks)]
        for card in pick:
            self.take(card)
        return pick

    def pick_entry(self, listed, coin):
        if not listed:
            return ()
        hand, chance = listed[self.below(len(listed), 24)]
        self.toss(chance, coin)
        for card in hand:
            self.take(card)
        return hand

    def sift(self, seat, hand):
        if isinstance(seat, Described):
            listed, coin = entries(seat, self.spot.known_cards)
            if not listed:
                self.toss(weights_of(seat, self.spot.known_cards).get(hand, 0), coin)
        return hand

    def toss(self, chance, coin):
        number = self.below(coin, 24) if coin else 0
        self.failed |= number >= chance

    def pattern(self, ranks):
        ways = [combinations(range(4 * r, 4 * r + 4), n) for r, n in Counter(ranks).items()]
        return {tuple(sorted(sum(way, ()), reverse=True)): 1 for way in product(*ways)}

    def fill(self, known, pick, size):
        cards = [*known, *pick]
        while len(cards) < size:
            cards.append(card := self.row[self.below(len(self.row), 12)])
            self.take(card)
            self.failed |= any(card // 4 == other // 4 and card < other for other in pick)
        return tuple(sorted(cards, reverse=True))

    def take(self, card):
        self.failed |= card not in self.row
        self.row[self.row.index(card) if card in self.row else -1] = self.row[-1]
        self.row.pop()

    def below(self, limit, bits):
        whole, rest = divmod(self.number(bits) * limit, 2**bits)
        self.failed |= rest < 2**bits % limit
        return whole

    def number(self, bits):
        self.used += bits
        return sum(bit << at for at, bit in enumerate(islice(self.bits, bits)))


def alias_table(weights):
    weights = [weight // gcd(*weights) for weight in weights]
    slots = range(len(weights) + 1)
    scale, blank = divmod(len(slots) * 2**18, sum(weights))
    left = [weight * scale for weight in weights] + [blank]
    thresholds, aliases = [0 for _ in slots], list(slots)
    light, heavy = [s for s in slots if left[s] < 2**18], [s for s in slots if left[s] >= 2**18]
    while light:
        slot = light.pop()
        thresholds[slot], aliases[slot] = left[slot], heavy[-1]
        left[heavy[-1]] -= 2**18 - left[slot]
        if left[heavy[-1]] < 2**18:
            light.append(heavy.pop())
    return thresholds, aliases
