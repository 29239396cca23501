"""An embed's frame. The page reckons its height from its styles: here each part is given ample."""

import re
from collections.abc import Sequence
from textwrap import wrap

from cardcore.cli.sharing.panels import Panel
from cardcore.publish.snippets import html_text

_LEAST_HEIGHT = 448
_BUTTONS_AND_METHOD = 110
_SEAT = 44
_LETTERS = 34
"""Of small print, in a line of a frame of 320 px."""


def iframe(source: str, title: str, panel: Panel, spot: int) -> str:
    """`spot` is the height of what stands between the title and the panel."""
    summary = sum(4 + 20 * _lines(line, _LETTERS) for line in panel.summary)
    needed = 23 * _lines(title, 22) + spot + panel.picture + summary + _BUTTONS_AND_METHOD
    return (
        f'<iframe src="{html_text(source)}" title="{html_text(title)}" width="100%" '
        f'height="{max(_LEAST_HEIGHT, needed)}" loading="lazy" allow="clipboard-write" '
        'style="border:0;border-radius:14px;max-width:720px"></iframe>'
    )


def spot_height(
    caption: Sequence[str], seats: Sequence[Sequence[str]], boards: int, *, is_brief: bool
) -> int:
    """In pixels, for seats that are each a name and a holding. Above a panel, a spot is brief."""
    board, bar, letters = (54, 0, 24) if is_brief else (82, 56, 20)
    words = (6 + 17 * sum(_lines(text, letters) for text in seat) for seat in seats)
    return (
        19 * _lines(" · ".join(filter(None, caption)), _LETTERS)
        + board * max(boards, not is_brief)
        + sum(bar + max(_SEAT, height) for height in words)
    )


def _lines(text: str, letters: int) -> int:
    """A wide letter counts as two."""
    return len(wrap(re.sub("[^ -~]|[MW]", "xx", text), letters))
