"""Settles a showdown, where a history names no winner or its short-deck rules are unknown."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from cardcore.history.model import ZERO
from cardcore.history.raw_hand import RawSeat
from cardcore.poker.cards import Card, card_name
from cardcore.poker.games import Game
from cardcore.poker.pots import Pot
from cardcore.poker.ranking import best_low
from cardcore.poker.strengths import Strengths

_strengths = cache(Strengths)


def settle(
    game: Game,
    players: Sequence[RawSeat],
    pots: Sequence[Pot[Decimal]],
    boards: Sequence[Sequence[Card]],
) -> list[Decimal] | None:
    """What each player takes, before rake. None if that depends on cards that are not known."""
    won = [ZERO] * len(players)
    for amount, eligible in pots:
        seats = [seat for seat in eligible if not players[seat].has_mucked] or eligible
        if len(seats) == 1:
            won[seats[0]] += amount
            continue
        hands = {seat: players[seat].cards for seat in seats}
        sizes = {len(cards) for cards in hands.values()}, {len(board) for board in boards}
        if sizes != ({game.hole_size}, {game.board_size}):
            return None
        chip = Decimal(1 if amount == int(amount) and amount >= 100 else "0.01")
        for board, run in zip(boards, _split(amount, len(boards), chip), strict=True):
            halves = _winners(game, hands, board)
            for winners, half in zip(halves, _split(run, len(halves), chip), strict=True):
                for seat, share in zip(winners, _split(half, len(winners), chip), strict=True):
                    won[seat] += share
    return won


def _winners(
    game: Game, hands: dict[int, tuple[Card, ...]], board: Sequence[Card]
) -> list[list[int]]:
    """The seats with the best high hand, and then those with the best low if there is one."""
    highs = {seat: _strength(game, cards, board) for seat, cards in hands.items()}
    halves = [[seat for seat in highs if highs[seat] == max(highs.values())]]
    if game.has_low:
        made = ((seat, best_low(cards, board, game)) for seat, cards in hands.items())
        if lows := {seat: low.pips for seat, low in made if low}:
            halves.append([seat for seat in lows if lows[seat] == min(lows.values())])
    return halves


def _strength(game: Game, hole: Sequence[Card], board: Sequence[Card]) -> int:
    strengths = _strengths(game)
    own, shared = ([strengths.codes[card_name(card)] for card in cards] for cards in (hole, board))
    if game.plays_exactly_two:
        return strengths.of_two_and_three(own, shared)
    return strengths.of_any_five(own + shared, sum(own + shared))


def _split(amount: Decimal, ways: int, chip: Decimal) -> list[Decimal]:
    """Equal shares in whole chips. The odd chips go one to a seat, from the first.

    >>> _split(Decimal(101), 3, Decimal(1))
    [Decimal('34'), Decimal('34'), Decimal('33')]
    """
    each, over = divmod(amount, ways * chip)
    return [each * chip + min(max(over - at * chip, ZERO), chip) for at in range(ways)]
