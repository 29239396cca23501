"""Two ranges on one board, in time that grows with their sum and not with their product.

Put the combos in order of score and walk upwards, keeping the weight of the rivals passed so far,
in all and for each card. A hero beats all of that, less what holds one of its own two cards.
"""

from typing import NamedTuple

from cardcore.compute.routines import Longs, Shorts
from cardcore.engine.routines.boards import Boards
from cardcore.engine.routines.scores import (
    ALL_RANKS,
    CATEGORY_SIZES,
    FIRST_JOKER,
    NO_FLUSH,
    RANK_BITS,
    SUIT_BITS,
    Rules,
    rank_counts,
    score_flush,
    score_ranks,
)

SCORES = NO_FLUSH + 1 + sum(CATEGORY_SIZES)
SCORE_WORDS = SCORES // 64 + 1
RANK_PAIRS = 14 * 14
CARDS = 54
BY_COMBO, BY_CATEGORY = 1, 2


class Combos(NamedTuple):
    """One seat's combos. They are numbered from 1, so that 0 can end a chain."""

    end: int
    cards: Longs
    high: bytes
    low: bytes
    rank_pair: bytes
    weight: Shorts
    first: Shorts
    """For each score, one combo that has it on this board."""
    following: Shorts
    """For each combo, the next with the same score."""


class ScoreCache(NamedTuple):
    """The scores that have been worked out so far. The rest are 0."""

    rules: Rules
    by_rank_pair: Shorts
    """It holds while the board's ranks stay the same."""
    by_flush: Shorts
    seen: Longs
    """A bit for each score that some combo has on this board."""


class Heroes(NamedTuple):
    """What the sweep notes for each of the hero's combos."""

    twin: Shorts
    """The weight of the rival with the very same cards, which the two cards' totals both hold."""
    score: Shorts
    """0 where the board blocks it."""
    beaten: Longs
    beaten_or_tied: Longs


class Totals(NamedTuple):
    """Three weights each: of the deals that the hero wins, that it ties, and of all."""

    by_board: Longs
    by_group: Longs
    grouped: int
    """`BY_COMBO` or `BY_CATEGORY` of the hero, or 0."""
    categories: bytes
    """Of each score."""


class Sweep(NamedTuple):
    hero: Combos
    rival: Combos
    cache: ScoreCache
    heroes: Heroes
    passed: Longs
    """By card."""


def sweep_boards(sweep: Sweep, boards: Boards, totals: Totals) -> None:
    cache, ranks = sweep.cache, 0
    for at in range(boards.size[0]):
        board = boards.cards[at]
        if rank_counts(board) != ranks:
            ranks = rank_counts(board)
            for pair in range(RANK_PAIRS):
                cache.by_rank_pair[pair] = 0
        _sort(sweep.hero, board, cache)
        _sort(sweep.rival, board, cache)
        _add_up(sweep, _walk(sweep), boards.copies[at], totals, at)


def _sort(combos: Combos, board: int, cache: ScoreCache) -> None:
    """Chain each live combo to its score."""
    cards, rank_pair, by_rank_pair = combos.cards, combos.rank_pair, cache.by_rank_pair
    first, following, seen = combos.first, combos.following, cache.seen
    flush_suits = _flush_suits(board)
    for combo in range(1, combos.end):
        hole = cards[combo]
        if not hole & board:
            score = by_rank_pair[rank_pair[combo]]
            if not score:
                score = score_ranks(board | hole, cache.rules)
                by_rank_pair[rank_pair[combo]] = score
            suits = flush_suits
            while suits:
                shift, held = suits.bit_length() - 1, board | hole
                suits ^= 1 << shift
                flush = held >> shift & ALL_RANKS | held >> FIRST_JOKER << RANK_BITS
                known = cache.by_flush[flush]
                score = max(score, known if known else _remember_flush(flush, cache))
            following[combo] = first[score]
            first[score] = combo
            seen[score >> 6] |= 1 << (score & 63)


def _flush_suits(board: int) -> int:
    """The lowest bit of each suit in which two more cards could make a flush."""
    suits, jokers = 0, (board >> FIRST_JOKER).bit_count()
    for suit in range(4):
        if (board >> SUIT_BITS * suit & ALL_RANKS).bit_count() + jokers >= 3:
            suits |= 1 << SUIT_BITS * suit
    return suits


def _remember_flush(flush: int, cache: ScoreCache) -> int:
    score = score_flush(flush & ALL_RANKS, (flush >> RANK_BITS).bit_count(), cache.rules)
    cache.by_flush[flush] = score
    return score


def _walk(sweep: Sweep) -> int:
    """Note what each hero beats and what it does not lose to. Gives the weight of all rivals."""
    hero, rival, heroes, seen = sweep.hero, sweep.rival, sweep.heroes, sweep.cache.seen
    high, low, weights, following = rival.high, rival.low, rival.weight, rival.following
    passed, total = sweep.passed, 0
    for card in range(CARDS):
        passed[card] = 0
    for word in range(SCORE_WORDS):
        left = seen[word]
        while left:
            score = 64 * word + (left ^ left - 1).bit_length() - 1
            left &= left - 1
            seen[word] = left
            combo = hero.first[score]
            while combo:
                heroes.score[combo] = score
                heroes.beaten[combo] = total - passed[hero.high[combo]] - passed[hero.low[combo]]
                combo = hero.following[combo]
            combo = rival.first[score]
            while combo:
                weight = weights[combo]
                total += weight
                passed[high[combo]] += weight
                passed[low[combo]] += weight
                combo = following[combo]
            combo = hero.first[score]
            while combo:
                blocked = passed[hero.high[combo]] + passed[hero.low[combo]] - heroes.twin[combo]
                heroes.beaten_or_tied[combo] = total - blocked
                combo = hero.following[combo]
            hero.first[score] = 0
            rival.first[score] = 0
    return total


def _add_up(sweep: Sweep, rivals: int, copies: int, totals: Totals, board: int) -> None:
    hero, heroes, passed, by_group = sweep.hero, sweep.heroes, sweep.passed, totals.by_group
    all_wins, all_ties, all_met = 0, 0, 0
    for combo in range(1, hero.end):
        score = heroes.score[combo]
        if score:
            heroes.score[combo] = 0
            weight = copies * hero.weight[combo]
            blocked = passed[hero.high[combo]] + passed[hero.low[combo]] - heroes.twin[combo]
            wins, met = weight * heroes.beaten[combo], weight * (rivals - blocked)
            ties = weight * heroes.beaten_or_tied[combo] - wins
            all_wins, all_ties, all_met = all_wins + wins, all_ties + ties, all_met + met
            if totals.grouped:
                group = combo if totals.grouped == BY_COMBO else totals.categories[score]
                by_group[3 * group] += wins
                by_group[3 * group + 1] += ties
                by_group[3 * group + 2] += met
    totals.by_board[3 * board] = all_wins
    totals.by_board[3 * board + 1] = all_ties
    totals.by_board[3 * board + 2] = all_met
