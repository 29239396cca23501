"""A page for each classic match-up."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product

from cardcore import calculate
from cardcore.support.wording import listed, percent
from web.tooling.guides import links
from web.tooling.guides.content import (
    Bar,
    Cards,
    Cell,
    Link,
    Page,
    Section,
    Table,
    seats_of,
    sentence_case,
)
from web.tooling.guides.counted import matchup_figures
from web.tooling.guides.hands import (
    MATCHUPS,
    RANK_WORDS,
    combos,
    hand_slug,
    in_words,
    matchup_slug,
    matchups,
    own_ranks,
    split_cards,
    suited_and_not,
    with_has,
)

_SUIT_EXCHANGES = [str.maketrans("shdc", "".join(order)) for order in permutations("shdc")]


def pages() -> Iterator[Page]:
    for group in MATCHUPS:
        for pair in matchups(group):
            alike = [matchup_slug(*other) for other in matchups(group) if other != pair]
            yield _page(*pair, alike)


def suit_layouts(first: str, second: str) -> Counter[tuple[str, str]]:
    """One deal for each way that the suits can fall, with the number of deals like it.

    >>> suit_layouts("AA", "KK")
    Counter({('AsAh', 'KsKd'): 24, ('AsAh', 'KsKh'): 6, ('AsAh', 'KdKc'): 6})
    """
    examples: dict[tuple[frozenset[str], ...], tuple[str, str]] = {}
    layouts: Counter[tuple[str, str]] = Counter()
    for deal in product(combos(first), combos(second)):
        if len(set(split_cards("".join(deal)))) == 4:
            alike = [
                tuple(frozenset(split_cards(hand.translate(exchange))) for hand in deal)
                for exchange in _SUIT_EXCHANGES
            ]
            if alike[0] not in examples:
                examples |= dict.fromkeys(alike, deal)
            layouts[examples[alike[0]]] += 1
    return layouts


def _page(first: str, second: str, alike: list[str]) -> Page:
    result = calculate([first, second], exact=True)
    one, other = result.players
    layouts = suit_layouts(first, second)
    hands = [hand_slug(hand) for name in (first, second) for hand in suited_and_not(name)]
    return Page(
        matchup_slug(first, second),
        f"{first} vs {second}",
        f"{first} vs {second}: the odds before the flop",
        f"{with_has(first)} {percent(one.equity)} equity against "
        f"{in_words(second)}, over all suits. {first} wins {percent(one.win)} of the time, "
        f"{second} wins {percent(other.win)}, and {percent(one.tie)} of pots are split.",
        seats_of(result, layouts.most_common(1)[0][0], [f"Any {first}", f"Any {second}"]),
        Link("Open in the calculator", links.to_result(result)),
        [_suits(first, second, layouts), _flops(first, second)],
        [*hands, *alike, "equity-calculator"],
    )


def _suits(first: str, second: str, layouts: Counter[tuple[str, str]]) -> Section:
    results = {deal: calculate(deal, exact=True) for deal in layouts}
    equities = {deal: result.players[0].equity for deal, result in results.items()}
    rows: list[list[Cell]] = [
        [
            *map(Cards, deal),
            f"{layouts[deal]} in {layouts.total()}",
            Bar(equities[deal], links.to_result(results[deal])),
        ]
        for deal in sorted(layouts, key=equities.__getitem__, reverse=True)
    ]
    return Section(
        "How the suits can fall",
        f"The suits move the equity of {first} between {percent(min(equities.values()))} and "
        f"{percent(max(equities.values()))}. Tap a figure to open those cards.",
        Table([first, second, "Deals", f"{first} equity"], rows),
        f"Exact: each row counts all {next(iter(results.values())).deals:,} boards.",
    )


def _flops(first: str, second: str) -> Section:
    figures = matchup_figures(first, second)
    ranks = own_ranks(first, second), own_ranks(second, first)
    rows: list[list[Cell]] = [
        [_flop_name(ranks, group["hits"]), percent(group["chance"]), Bar(group["equity"])]
        for group in figures["groups"]
    ]
    return Section(
        "What the flop changes",
        f"{percent(figures['favourite'])} of flops leave {first} with at least half of the equity.",
        Table(["The flop has", "How often", f"{first} equity"], rows),
        "Exact: the average over every such flop, with the turn and river to come.",
    )


def _flop_name(ranks: tuple[list[str], list[str]], hits: list[bool]) -> str:
    """
    >>> _flop_name((["A", "K"], ["Q"]), [True, False])
    'An ace or king, but no queen'
    """
    held, absent = [], []
    for own, is_hit in zip(ranks, hits, strict=True):
        words = [RANK_WORDS[rank] for rank in own]
        if is_hit:
            held.append(f"{'an' if own[0] in 'A8' else 'a'} {listed(words, 'or')}")
        else:
            absent += words
    both = ", and " if max(map(len, ranks)) > 1 else " and "
    parts = [both.join(held), f"no {listed(absent, 'or')}" if absent else ""]
    return sentence_case(", but ".join(filter(None, parts)))
