"""The text of a summary: some cards and a few lines, as a deal or a question of odds has."""

from collections.abc import Sequence

from cardcore.publish.snippets import Snippets, card_symbols, snippets


def summary(
    title: str,
    address: str,
    cards: Sequence[Sequence[str]] = (),
    labels: Sequence[str] = (),
    lines: Sequence[str] = (),
) -> Snippets:
    """`cards` has a row for each hand, and `labels` a name for each row."""
    names = [*labels, *[""] * len(cards)]
    hands = (
        ": ".join(filter(None, [name, card_symbols(filter(None, row))]))
        for name, row in zip(names, cards, strict=False)
    )
    return snippets(title, [*([hand] for hand in hands), lines], address)
