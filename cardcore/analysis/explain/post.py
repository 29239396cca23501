"""A post about a seat's outs."""

from collections.abc import Sequence
from typing import TypedDict

from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import ViewData, spot_snippets, view_lines
from cardcore.analysis.explain.next_card import Effect, NextCard
from cardcore.publish.post import Panel
from cardcore.publish.snippets import Snippets, card_symbols, grouped_lines
from cardcore.support.seat_names import possessive
from cardcore.support.wording import whole_percent

_EFFECTS: dict[Effect | None, str] = {
    "out": "Out",
    "split": "Gains part of the pot",
    "false out": "False out",
    "danger": "Danger",
    None: "Other cards",
}


class CardData(TypedDict):
    card: str
    equity: float | None
    effect: Effect | None


class OutsData(ViewData):
    cards: Sequence[CardData]


def outs_panel(explanation: NextCard) -> Panel:
    return Panel("outs", {"w": "outs"}, explanation.to_json(), outs_text)


def outs_text(data: OutsData, link: str, address: str) -> Snippets:
    spot = EquityLink.read(link)
    cards = grouped_lines(
        (_EFFECTS[card["effect"]], f"{card_symbols([card['card']])} {whole_percent(equity)}%")
        for card in sorted(data["cards"], key=lambda card: -(card["equity"] or 0))
        if (equity := card["equity"]) is not None
    )
    heading = f"{possessive(spot.name(spot.hero))} equity after each next card"
    return spot_snippets(spot, address, view_lines(data), [heading, *cards])
