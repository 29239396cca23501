"""Every example in docs/notation.md."""

import re
from pathlib import Path

import pytest

from cardcore.errors import InputError
from cardcore.notation.holdings import holding_text, read_holding
from cardcore.notation.spots import read_spot
from cardcore.poker.cards import cards_name
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS

MANUAL = (Path(__file__).parents[2] / "docs/notation.md").read_text(encoding="utf-8")
GAME_OF_TABLE = {
    "Hold'em": HOLDEM,
    "Jokers": HOLDEM_WITH_JOKERS,
    "Short deck": GAMES["shortdeck"],
    "Omaha": GAMES["omaha"],
}


def examples(heading):
    """Each row of the tables with that second heading: the first heading, two texts, any dagger."""
    tables = re.findall(rf"^\| ([^|]+) \| {heading} \|.*\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    rows = [(kind, row.replace("⏎", "\n")) for kind, table in tables for row in table.splitlines()]
    assert rows
    return [
        (kind, *re.match(r"\| `(.+?)` \| `(.+?)` (†?)", row, re.DOTALL).groups())
        for kind, row in rows
    ]


@pytest.mark.parametrize(("kind", "text", "canonical", "dagger"), examples("Reads as"))
def test_a_reading(kind, text, canonical, dagger):
    if kind == "Board":
        spot, notes = read_spot(["random", "random"], text, "", HOLDEM)
        printed = cards_name(spot.board)
    else:
        holding, notes = read_holding(text, GAME_OF_TABLE[kind])
        printed = holding_text(holding, GAME_OF_TABLE[kind])
    assert (printed, bool(notes)) == (canonical, bool(dagger))


@pytest.mark.parametrize(("kind", "text", "named", "_"), examples("Refused, naming"))
def test_a_refusal(kind, text, named, _):
    with pytest.raises(InputError, match=re.escape(f"'{named}'")):
        read_holding(text, GAME_OF_TABLE[kind])
