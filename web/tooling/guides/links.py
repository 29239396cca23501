"""Addresses that open the site's tools, from a page in `guides/`. docs/links.md has the fields."""

from collections.abc import Sequence

from cardcore import Result
from cardcore.analysis.equity.link import EquityLink
from cardcore.dealing.reading import deck_argument
from cardcore.odds.link import question_link
from cardcore.odds.reading import read_question
from cardcore.publish.envelope import read_link, write_link

SITE = "../"


def to_result(result: Result, **fields: str) -> str:
    """With its figures, which the page shows while Python is still arriving."""
    return to_tool("equity", **{**read_link(result.link).fields, **fields})


def to_spot(players: Sequence[str]) -> str:
    return SITE + EquityLink(tuple(players)).write()


def to_tool(view: str, /, **fields: str) -> str:
    return SITE + write_link(view, fields)


def to_question(conditions: str, draws: int, deck: str | None = None) -> str:
    return SITE + question_link(read_question(conditions, draws, deck_argument(deck, False)))


def by_seat(name: str, amounts: Sequence[int]) -> dict[str, str]:
    return {f"{name}{seat}": str(amount) for seat, amount in enumerate(amounts, 1)}
