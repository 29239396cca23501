"""The figures too slow for a build: `python -m web.tooling.guides.counted` counts them."""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import TypedDict

from cardcore import calculate, every_flop
from web.tooling.guides.hands import GRID, combos, matchups, own_ranks

TABLE = Path(__file__).with_name("counted.json")
OPPONENTS = range(1, 10)
SAMPLES = 400_000
_DIGITS = 8


class HandFigures(TypedDict):
    equities: list[float]
    """Against one random hand, two, and so on."""
    margin: float
    """The widest of theirs."""
    flops: dict[str, float]
    """The chance to flop each class that it can, by title."""
    draws: dict[str, float]


class FlopGroup(TypedDict):
    hits: list[bool]
    """For each hand, whether these flops have a rank that only it holds."""
    chance: float
    equity: float


class MatchupFigures(TypedDict):
    favourite: float
    """How often the flop leaves the first hand with at least half of the equity."""
    groups: list[FlopGroup]


def count_hand(hand: str) -> HandFigures:
    combo = combos(hand)[0]
    players = [
        calculate([combo, *["random"] * count], samples=SAMPLES if count > 1 else None).players[0]
        for count in OPPONENTS
    ]
    classes = [row for row in every_flop([combo]).classes[0] if row.chance and not row.parent]
    made, draws = (
        {row.title: round(row.chance, _DIGITS) for row in classes if row.kind == kind}
        for kind in ("made", "draw")
    )
    return HandFigures(
        equities=[round(player.equity, _DIGITS) for player in players],
        margin=round(max(player.margin for player in players), _DIGITS),
        flops=made,
        draws=draws,
    )


def count_matchup(first: str, second: str) -> MatchupFigures:
    report = every_flop([first, second])
    ranks = own_ranks(first, second), own_ranks(second, first)
    chances: dict[tuple[bool, ...], float] = defaultdict(float)
    won: dict[tuple[bool, ...], float] = defaultdict(float)
    for flop in report.flops:
        hits = tuple(any(rank in flop.flop for rank in own) for own in ranks)
        chances[hits] += flop.chance
        won[hits] += flop.chance * flop.equities[0]
    groups = [
        FlopGroup(
            hits=list(hits),
            chance=round(chance, _DIGITS),
            equity=round(won[hits] / chance, _DIGITS),
        )
        for hits, chance in sorted(chances.items())
    ]
    return MatchupFigures(favourite=round(report.chance_of_equity(0.5), _DIGITS), groups=groups)


def hand_figures(hand: str) -> HandFigures:
    return _table()["hands"][hand]


def matchup_figures(first: str, second: str) -> MatchupFigures:
    return _table()["matchups"][f"{first} {second}"]


class _Table(TypedDict):
    hands: dict[str, HandFigures]
    matchups: dict[str, MatchupFigures]


@cache
def _table() -> _Table:
    table: _Table = json.loads(TABLE.read_text(encoding="utf-8"))
    return table


def main() -> None:
    table = _Table(
        hands={hand: count_hand(hand) for hand in GRID},
        matchups={" ".join(pair): count_matchup(*pair) for pair in matchups()},
    )
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
