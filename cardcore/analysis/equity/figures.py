"""From whole-number tallies to shares of 1, with their 95% intervals."""

from collections.abc import Callable
from dataclasses import replace
from math import sqrt
from typing import Any, NamedTuple

from cardcore.analysis.equity.result import Player
from cardcore.engine.circuits.showdown import POT, Share
from cardcore.engine.tally import Tally
from cardcore.poker.games import Game

Z_95 = 1.959964


class Figure(NamedTuple):
    value: float
    margin: float
    """Half of its 95% interval: 0 when exact."""


def mean(total: int, squares: int, weight: int, sampled: bool, unit: int = 1) -> Figure:
    """The mean of some amounts from 0 to `unit`, from their sum and that of their squares.

    The interval is worked out as if two more deals had given nothing and two more everything
    (Agresti and Coull), so that a rare outcome that has not come up yet is not called certain.

    >>> [round(x, 4) for x in mean(5_000, 5_000, 10_000, sampled=True)]
    [0.5, 0.0098]
    """
    value = total / (weight * unit)
    if not sampled:
        return Figure(value, 0.0)
    deals, total, squares = weight + 4, total + 2 * unit, squares + 2 * unit**2
    return Figure(value, Z_95 * sqrt((deals * squares - total**2) / (deals**3 * unit**2)))


def equity_in(tally: Tally, seat: int, sampled: bool) -> Figure:
    return _average(tally, seat, sampled, sum)


def player(hand: str, tally: Tally, seat: int, sampled: bool, game: Game) -> Player:
    shares = tally.shares[seat]
    wins = sum(weight for share, weight in shares.items() if share.high + share.low == POT)
    ties = sum(shares.values()) - wins
    win, tie, loss = (
        mean(count, count, tally.weight, sampled)
        for count in (wins, ties, tally.weight - wins - ties)
    )
    value, margin = equity_in(tally, seat, sampled)
    figures = (value, win.value, tie.value, loss.value, margin, win.margin, tie.margin, loss.margin)
    if game.boards > 1:
        return _with_boards(Player(hand, *figures), tally, seat, sampled)
    if not game.has_low:
        return Player(hand, *figures)
    high = _average(tally, seat, sampled, lambda share: share.high)
    low = _average(tally, seat, sampled, lambda share: share.low)
    return Player(hand, *figures, high.value, low.value, win.value, high.margin, low.margin)


def _with_boards(player: Player, tally: Tally, seat: int, sampled: bool) -> Player:
    parts: dict[str, Callable[[Share], int]] = {
        "first_board": lambda share: 2 * share.high,
        "second_board": lambda share: 2 * share.low,
        "split": lambda share: POT * (POT // 4 < sum(share) < POT),
        "quartered": lambda share: POT * (sum(share) <= POT // 4),
    }
    figures: dict[str, Any] = {}
    for name, part in parts.items():
        figures[name], figures[f"{name}_margin"] = _average(tally, seat, sampled, part)
    return replace(player, scoop=player.win, **figures)


def _average(tally: Tally, seat: int, sampled: bool, part: Callable[[Share], int]) -> Figure:
    total = squares = 0
    for share, weight in tally.shares[seat].items():
        amount = part(share)
        total += amount * weight
        squares += amount * amount * weight
    return mean(total, squares, tally.weight, sampled, POT)
