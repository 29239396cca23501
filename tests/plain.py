"""Equity the obvious way, one deal at a time with the plain ranker: the judge of the engine."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from cardcore.engine.circuits.showdown import POT
from cardcore.poker.cards import rank_of
from cardcore.poker.ranges import Known, Weighted, make_combo
from cardcore.poker.ranking import best_hand, best_low


def every_deal(spot):
    """Each legal deal, as (holes, board, weight). A second board follows the first."""
    deck = [card for card in spot.game.deck if not spot.known_cards >> card & 1]

    def deal(holes, left, weight):
        if len(holes) == len(spot.seats):
            yield from ((holes, board, weight) for board in _boards(spot.boards, left))
            return
        for hole, own in _hands(spot.seats[len(holes)], left, spot.game.hole_size):
            yield from deal((*holes, hole), [c for c in left if c not in hole], weight * own)

    return deal((), deck, 1)


def _boards(boards, left):
    if not boards:
        yield ()
        return
    for rest in combinations(left, 5 - len(boards[0])):
        for later in _boards(boards[1:], [card for card in left if card not in rest]):
            yield make_combo(boards[0] + rest) + later


def _hands(holding, left, size):
    if isinstance(holding, Known):
        rests = combinations(left, size - len(holding.cards))
        return [(make_combo(holding.cards + rest), 1) for rest in rests]
    if isinstance(holding, Weighted):
        return [(combo, weight) for combo, weight in holding.weights if set(combo) <= set(left)]
    hands = combinations(left, size)
    needed = Counter(holding.ranks)
    return [(make_combo(hand), 1) for hand in hands if needed <= Counter(map(rank_of, hand))]


hand_of = cache(best_hand)


def pot_shares(game, holes, board):
    """What each seat takes with its high hand and with its low, as fractions of the pot.

    With two boards, it is what each takes on the first and on the second.
    """
    if game.boards > 1:
        each = (pot_shares(game.on_one_board, holes, half) for half in (board[:5], board[5:]))
        return [(Fraction(a, 2), Fraction(b, 2)) for (a, _), (b, _) in zip(*each, strict=True)]
    highs = [hand_of(hole, board, game).strength for hole in holes]
    lows = [best_low(hole, board, game) if game.has_low else None for hole in holes]
    lows = [low and low.pips for low in lows]
    best = min(filter(None, lows), default=None)
    low_pot = Fraction(1, 2) if best else Fraction(0)
    return [
        (
            (1 - low_pot) / highs.count(max(highs)) if high == max(highs) else 0,
            low_pot / lows.count(best) if low == best else 0,
        )
        for high, low in zip(highs, lows, strict=True)
    ]


def chances(game, deals, groups_of=lambda holes, board: []):
    """For all deals (None) and for each group: the chance of each (seat, high share, low share)."""
    sums, total = defaultdict(Counter), 0
    for holes, board, weight in deals:
        total += weight
        shares = pot_shares(game, holes, board)
        for group in (None, *groups_of(holes, board)):
            sums[group]["deals"] += weight
            for seat, share in enumerate(shares):
                if any(share):
                    sums[group][seat, *share] += weight
    return {
        group: {key: Fraction(weight, total) for key, weight in found.items()}
        for group, found in sums.items()
    }


def engine_chances(tallies, pot=POT):
    """The engine's tallies in the same form."""
    total = tallies.total.weight
    return {
        group: {"deals": Fraction(tally.weight, total)}
        | {
            (seat, Fraction(share.high, pot), Fraction(share.low, pot)): Fraction(weight, total)
            for seat, shares in enumerate(tally.shares)
            for share, weight in shares.items()
        }
        for group, tally in {None: tallies.total, **tallies.groups}.items()
    }
