"""Answers and tables as JSON, for the page and the command line alike."""

from fractions import Fraction
from typing import TypedDict

from cardcore.dealing.shuffle import new_deck
from cardcore.odds.answers import answer, distribution, remark
from cardcore.odds.facts import common_draws, hands_by_size, orders
from cardcore.odds.figures import Chance, chance_json, percent_text, scientific
from cardcore.odds.hands import hand_table
from cardcore.odds.link import question_link
from cardcore.odds.question import Question
from cardcore.odds.wording import question_text
from cardcore.odds.working import working


class BarPart(TypedDict):
    value: float
    percent: str


class OddsBar(TypedDict):
    label: str
    yes: BarPart
    no: BarPart


class OddsChart(TypedDict):
    of: str
    bars: list[OddsBar]


class OddsAnswer(Chance):
    question: str
    remark: str | None
    working: list[str]
    distribution: OddsChart
    link: str


class DrawOdds(Chance):
    name: str
    link: str | None


class HandOdds(Chance):
    name: str
    count: str
    formula: str
    how: str


class DeckFacts(TypedDict):
    """Counts are text, since they outgrow a JSON reader's numbers."""

    cards: int
    orders: str
    orders_about: str
    hands: list[str]
    """The number of hands of 1 card, of 2, and so on."""
    draws: list[DrawOdds]
    five_cards: list[HandOdds]
    seven_cards: list[HandOdds]


def answer_report(question: Question) -> OddsAnswer:
    found = answer(question)
    spread = distribution(found)
    bars: list[OddsBar] = [
        {"label": label, "yes": _part_json(yes), "no": _part_json(no)}
        for label, yes, no in spread.bars
    ]
    return {
        "question": question_text(question),
        **chance_json(found.chance),
        "remark": remark(found),
        "working": working(found),
        "distribution": {"of": spread.of, "bars": bars},
        "link": question_link(question),
    }


def _part_json(chance: Fraction) -> BarPart:
    return {"value": float(chance), "percent": percent_text(chance)}


def facts_report(jokers: bool) -> DeckFacts:
    return {
        "cards": len(new_deck(jokers)),
        "orders": f"{orders(jokers):,}",
        "orders_about": scientific(orders(jokers)),
        "hands": [f"{hands:,}" for hands in hands_by_size(jokers)],
        "draws": [
            {"name": name, **chance_json(chance), "link": question and question_link(question)}
            for name, chance, question in common_draws(jokers)
        ],
        "five_cards": _table_report(5, jokers),
        "seven_cards": _table_report(7, jokers),
    }


def _table_report(size: int, jokers: bool) -> list[HandOdds]:
    return [
        {
            "name": name,
            "count": f"{hands.value:,}",
            "formula": hands.text,
            "how": how,
            **chance_json(chance),
        }
        for name, hands, how, chance in hand_table(size, jokers)
    ]
