"""The table of all 169 starting hands, and a page for each."""

from collections.abc import Iterator
from functools import cache
from math import comb

from cardcore import Result, calculate
from cardcore.engine.methods.matchups import count_kinds
from cardcore.notation.grid import cell_members
from cardcore.poker.games import HOLDEM
from cardcore.support.wording import margin_text, percent, whole_percent
from web.tooling.guides import links
from web.tooling.guides.content import (
    UNKNOWN,
    Bar,
    Cell,
    Grid,
    Link,
    Page,
    Seat,
    Section,
    Square,
    Table,
    file_of,
    seats_of,
    sentence_case,
)
from web.tooling.guides.counted import OPPONENTS, SAMPLES, hand_figures
from web.tooling.guides.hands import (
    GRID,
    combos,
    hand_slug,
    in_words,
    matchup_slug,
    matchups,
    suited_and_not,
    with_has,
)

_DEALS = comb(52, 2)


def pages() -> Iterator[Page]:
    yield _overview()
    yield from map(hand_page, GRID)


def _equity(hand: str, opponents: int = 1) -> float:
    return hand_figures(hand)["equities"][opponents - 1]


@cache
def _ranking(opponents: int = 1) -> list[str]:
    return sorted(GRID, key=lambda hand: -_equity(hand, opponents))


def _method(margin: float) -> str:
    return (
        f"Exact against one opponent. The rest are each from {SAMPLES:,} deals, and within "
        f"{margin_text(margin)} points at 95% confidence."
    )


def _equity_square(equity: float, href: str) -> Square:
    return Square(str(whole_percent(equity)), (equity - 0.15) / 0.7, href)


def _overview() -> Page:
    best, *_, worst = _ranking()
    crowd = OPPONENTS[-1]
    last = _ranking(crowd)[-1]
    rows: list[list[Cell]] = [
        [
            Link(hand, file_of(hand_slug(hand))),
            *(f"{100 * equity:.1f}" for equity in hand_figures(hand)["equities"]),
        ]
        for hand in _ranking()
    ]
    return Page(
        "starting-hands",
        "All 169 starting hands",
        "Texas hold'em starting hands, ranked by equity",
        f"The best of the 169 starting hands is {in_words(best)}, with "
        f"{percent(_equity(best))} equity against one random hand. The worst is "
        f"{in_words(worst)}, with {percent(_equity(worst))}. Against {crowd} opponents the worst "
        f"is {in_words(last)}.",
        [
            Seat(combos(hand)[0], label, percent(_equity(hand)))
            for hand, label in ((best, "Best"), (worst, "Worst"))
        ],
        Link("Try a hand in the calculator", links.to_result(_against_random(best))),
        [
            Section(
                "Against one opponent",
                "Each square has a hand's equity in percent, and opens its page. Suited hands are "
                "above the diagonal.",
                Grid.of(
                    lambda hand: _equity_square(_equity(hand), file_of(hand_slug(hand))),
                    "15%",
                    "85%",
                ),
            ),
            Section(
                "By the number of opponents",
                "Equity in percent, when every opponent has a random hand and nobody folds.",
                Table(["Hand", *map(str, OPPONENTS)], rows, is_sortable=True),
                _method(max(hand_figures(hand)["margin"] for hand in GRID)),
            ),
        ],
        ["equity-calculator", "range-calculator", "push-fold-chart", "poker-hand-rankings"],
    )


def _against_random(hand: str) -> Result:
    return calculate([combos(hand)[0], "random"], exact=True)


def hand_page(hand: str) -> Page:
    result, words = _against_random(hand), sentence_case(in_words(hand))
    place = _ranking().index(hand)
    near = [*_ranking()[max(place - 1, 0) : place + 2], *suited_and_not(hand[:2])]
    classics = [
        matchup_slug(*pair)
        for pair in matchups()
        if any(hand in suited_and_not(name) for name in pair)
    ]
    return Page(
        hand_slug(hand),
        words,
        f"{words} ({hand}): odds and equity",
        f"{with_has(hand)} {percent(result.players[0].equity)} equity against one random hand. "
        f"That is number {place + 1} of the 169 starting hands in hold'em. You are dealt {hand} "
        f"once in {_DEALS / len(combos(hand)):.4g} hands.",
        seats_of(result, [combos(hand)[0], UNKNOWN * 2], [hand, "Any hand"]),
        Link("Open in the calculator", links.to_result(result)),
        [_by_opponents(hand), _against_each(hand), *_on_the_flop(hand)],
        [
            *(hand_slug(other) for other in dict.fromkeys(near) if other != hand),
            *classics,
            "starting-hands",
        ],
    )


def _by_opponents(hand: str) -> Section:
    rows: list[list[Cell]] = [
        [
            str(count),
            percent(1 / (count + 1)),
            Bar(_equity(hand, count), links.to_spot([combos(hand)[0], *["random"] * count])),
        ]
        for count in OPPONENTS
    ]
    return Section(
        "Against one to nine opponents",
        "Each opponent has a random hand, and nobody folds.",
        Table(["Opponents", "Average hand", hand], rows),
        _method(hand_figures(hand)["margin"]),
    )


@cache
def _head_to_head() -> dict[str, dict[str, float]]:
    """Each hand's equity against each, from the core's table. A heat map of each would be slow."""
    hands = {cell.name: members[0] for cell, members in cell_members(HOLDEM).items()}
    return {
        hand: {
            other: (wins + ties / 2) / deals
            for other, (wins, ties, deals) in zip(hands, row, strict=True)
        }
        for hand, row in zip(hands, count_kinds(list(hands.values())), strict=True)
    }


def _against_each(hand: str) -> Section:
    equities = _head_to_head()[hand]
    others = [other for other in GRID if other != hand]
    ahead = sum(equities[other] > 0.5 for other in others)
    best, worst = max(others, key=equities.__getitem__), min(others, key=equities.__getitem__)
    return Section(
        "Against every other hand",
        f"{hand} is the favourite against {ahead or 'none'} of the other 168. It does best against "
        f"{best} ({percent(equities[best])}) and worst against {worst} "
        f"({percent(equities[worst])}). Tap a square to open that match-up.",
        Grid.of(
            lambda other: _equity_square(equities[other], links.to_spot([hand, other])),
            "15% or less",
            "85% or more",
        ),
        f"The exact equity of {hand} in percent, over all suits.",
    )


def _on_the_flop(hand: str) -> Iterator[Section]:
    figures = hand_figures(hand)
    for heading, text, chances in (
        ("What it makes on the flop", "Each flop counts once, as its best hand.", figures["flops"]),
        ("What it draws to", "One flop can bring several draws.", figures["draws"]),
    ):
        rows: list[list[Cell]] = [[title, Bar(chance)] for title, chance in chances.items()]
        table = Table(["Hand", "Of all flops"], rows)
        yield Section(heading, text, table, f"Exact, over all {comb(50, 3):,} flops.")
