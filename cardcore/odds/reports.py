"""Answers and tables as JSON, for the page and the command line alike."""

from fractions import Fraction
from typing import TypedDict

from cardcore.dealing.deck import name_of, playing_deck
from cardcore.odds.answers import answer, remark
from cardcore.odds.charts import chances_by_draws, distribution, fewest_copies
from cardcore.odds.facts import common_draws, hands_by_size, orders
from cardcore.odds.figures import Chance, chance_json, percent_text, read_target, scientific
from cardcore.odds.hands import hand_table
from cardcore.odds.link import question_link
from cardcore.odds.question import Question
from cardcore.odds.wording import kind_text, question_text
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


class OddsByDraws(Chance):
    draws: int


class OddsSummary(TypedDict):
    """What a post shows."""

    title: str
    cards: list[list[str]]
    labels: list[str]
    lines: list[str]


class OddsAnswer(Chance):
    question: str
    remark: str | None
    working: list[str]
    distribution: OddsChart
    by_draws: list[OddsByDraws]
    """For a deck of one's own."""
    summary: OddsSummary
    link: str


class DrawOdds(Chance):
    name: str
    link: str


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
    by_draws = chances_by_draws(question) if question.deck.is_named else {}
    return {
        "question": question_text(question),
        **chance_json(found.chance),
        "remark": remark(found),
        "working": working(found),
        "distribution": {"of": spread.of, "bars": bars},
        "by_draws": [{"draws": draws, **chance_json(chance)} for draws, chance in by_draws.items()],
        "summary": _summary(question, chance_json(found.chance)),
        "link": question_link(question),
    }


def _summary(question: Question, chance: Chance) -> OddsSummary:
    deck, out = question.deck, [name_of(card) for card in question.out]
    lines = [f"{chance['percent']}, or {chance['one_in']}", f"Exactly {chance['fraction']}"]
    if deck.is_named or " without " in deck.text:
        lines.append("Deck: " + deck.text.replace("\n", ", "))
    if deck.is_named and out:
        lines.append(f"Already dealt: {', '.join(out)}")
    cards = [out] if out and not deck.is_named else []
    labels = ["Already dealt"] * len(cards)
    return {"title": question_text(question), "cards": cards, "labels": labels, "lines": lines}


def _part_json(chance: Fraction) -> BarPart:
    return {"value": float(chance), "percent": percent_text(chance)}


def facts_report(jokers: bool) -> DeckFacts:
    return {
        "cards": len(playing_deck(jokers=jokers).cards),
        "orders": f"{orders(jokers):,}",
        "orders_about": scientific(orders(jokers)),
        "hands": [f"{hands:,}" for hands in hands_by_size(jokers)],
        "draws": [
            {"name": name, **chance_json(chance), "link": question_link(question)}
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


class CopiesAnswer(TypedDict):
    copies: int | None
    text: str


def copies_report(question: Question, target: str) -> CopiesAnswer:
    """`target` is in percent."""
    wanted, kind = read_target(target), question.conditions[0].kind
    found = fewest_copies(question, wanted)
    goal = f"{float(100 * wanted):g}%"
    if found is None:
        return {"copies": None, "text": f"No number of {kind_text(kind)} reaches {goal}."}
    text = (
        f"The fewest that reach {goal}: {found.copies} {kind_text(kind, found.copies)} "
        f"in {question.size:,} cards, for {percent_text(found.chance)}."
    )
    return {"copies": found.copies, "text": text}
