"""The text of a summary: some cards and a few lines, as a deal or a question of odds has."""

from collections.abc import Sequence

from cardcore.publish.post import summary_snippets
from cardcore.publish.snippets import Snippets


def summary(
    title: str,
    address: str,
    cards: Sequence[Sequence[str]] = (),
    labels: Sequence[str] = (),
    lines: Sequence[str] = (),
) -> Snippets:
    return summary_snippets(title, cards, labels, lines, address)
