"""List each player's hands on a board, from those on the board before."""

from cardcore.compute.routines import Bytes, Shorts
from cardcore.engine.routines.scores import ALL_RANKS, SUIT_BITS, score_flush, score_ranks
from cardcore.solver.routines.records import CARDS, NO_CARD, Board, Hands, Scratch

SCORE_WORDS = 137
MOST_HANDS = 1332
RANK_PAIRS = 13 * 13


def arrange(earlier: Board, board: Board, scratch: Scratch) -> None:
    """And every board that follows it."""
    for word in range(SCORE_WORDS):
        scratch.seen[word] = 0
    for ranks in range(RANK_PAIRS):
        scratch.by_ranks[ranks] = 0
    for player in range(2):
        _score(earlier.hands[player], board.cards, player * MOST_HANDS, scratch)
    levels = 0
    for word in range(SCORE_WORDS):
        scratch.seen_before[word] = levels
        levels += scratch.seen[word].bit_count()
    for player in range(2):
        _sort(earlier.hands[player], board.hands[player], levels, player * MOST_HANDS, scratch)
    for player in range(2):
        _match(board, board.hands[player], board.hands[1 - player], scratch.places)
    for block in board.blocks:
        for following in block.boards:
            arrange(board, following, scratch)


def _bit(card: int) -> int:
    return 1 << SUIT_BITS * (card & 3) + (card >> 2)


def _score(hands: Hands, board: int, start: int, scratch: Scratch) -> None:
    """0 for a hand that the board blocks. Before the river, all others score alike."""
    flush_suit = 0
    for suit in range(4):
        if (board >> SUIT_BITS * suit & ALL_RANKS).bit_count() >= 3:
            flush_suit = suit
    for at in range(hands.size):
        high, low = hands.cards[2 * at], hands.cards[2 * at + 1]
        cards = _bit(high) | _bit(low)
        score = 0 if cards & board else 1
        if score and board.bit_count() == 5:
            cards, ranks = cards | board, 13 * (high >> 2) + (low >> 2)
            if not scratch.by_ranks[ranks]:
                scratch.by_ranks[ranks] = score_ranks(cards, scratch.rules)
            flush = score_flush(cards >> SUIT_BITS * flush_suit & ALL_RANKS, 0, scratch.rules)
            score = max(scratch.by_ranks[ranks], flush)
        scratch.scores[start + at] = score
        if score:
            scratch.seen[score >> 6] |= 1 << (score & 63)


def _level(score: int, scratch: Scratch) -> int:
    """From 1, for the lowest score that either player has."""
    lower = scratch.seen[score >> 6] & (1 << (score & 63)) - 1
    return scratch.seen_before[score >> 6] + lower.bit_count() + 1


def _sort(earlier: Hands, hands: Hands, levels: int, start: int, scratch: Scratch) -> None:
    """By counting. Each level's start moves on to its end as it fills."""
    ends, scores = hands.level_ends, scratch.scores
    for level in range(levels + 2):
        ends[level] = 0
    for at in range(earlier.size):
        if scores[start + at]:
            ends[_level(scores[start + at], scratch) + 1] += 1
    for level in range(levels + 1):
        ends[level + 1] += ends[level]
    for at in range(earlier.size):
        if scores[start + at]:
            level = _level(scores[start + at], scratch)
            _put(hands, ends[level], at, earlier.cards[2 * at], earlier.cards[2 * at + 1])
            ends[level] += 1
    for at in range(hands.size, 4 * hands.quads):
        _put(hands, at, 4 * earlier.quads, NO_CARD + 1, NO_CARD)
    ends[0] = levels


def _put(hands: Hands, at: int, earlier: int, high: int, low: int) -> None:
    hands.earlier[at] = earlier
    hands.cards[2 * at] = high
    hands.cards[2 * at + 1] = low


def _match(board: Board, hands: Hands, others: Hands, places: Shorts) -> None:
    """Find the twins of the other player's hands among these, and those of these that are alike."""
    for at in range(4 * others.quads):
        places[pair_at(others.cards, at)] = 4 * hands.quads
    for at in range(hands.size):
        places[pair_at(hands.cards, at)] = at
    for at in range(4 * others.quads):
        others.twins[at] = places[pair_at(others.cards, at)]
    for at in range(4 * hands.quads if board.exchange_count else 0):
        first = at
        for exchange in range(board.exchange_count if at < hands.size else 0):
            high, low = hands.cards[2 * at], hands.cards[2 * at + 1]
            high = high & 60 | board.exchanges[4 * exchange + (high & 3)]
            low = low & 60 | board.exchanges[4 * exchange + (low & 3)]
            first = min(first, places[CARDS * max(high, low) + min(high, low)])
        hands.alike[at] = first


def pair_at(cards: Bytes, at: int) -> int:
    """A number for that hand's two cards."""
    return CARDS * cards[2 * at] + cards[2 * at + 1]
