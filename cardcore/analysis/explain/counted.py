"""How this was counted: the input as read, the rules, the method, and what the words mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.analysis.explain.context import Context
from cardcore.analysis.explain.explanation import Explanation, Row
from cardcore.notation.counts import combo_count
from cardcore.notation.holdings import holding_text
from cardcore.poker.cards import boards_name, cards_name
from cardcore.poker.games import Game
from cardcore.support.display import Block
from cardcore.support.wording import counted

TERMS = {
    "Win": "The chance of taking the whole pot.",
    "Tie": "The chance of sharing the pot.",
    "Equity": "The share of the pot that a seat takes on average: all of each win, half of a "
    "two-way tie, a third of a three-way tie, and so on.",
    "Combo": "One exact set of hole cards. It is blocked when one of its cards is known to be "
    "elsewhere, and live otherwise.",
}
HI_LO_TERMS = {
    "High, low": "The parts of the equity that the high hand and the low hand earn.",
    "Scoop": "The chance of taking the whole pot, which is a win.",
}
TWO_BOARD_TERMS = {
    "Board 1, board 2": "The equity on one board alone. The equity is the mean of the two.",
    "Scoop": "The chance of taking the whole pot, by winning both boards alone.",
    "Split": "The chance of taking more than a quarter of the pot but not all of it: mostly half.",
    "Quartered": "The chance of taking a quarter or less, by only sharing a board.",
}
MISTAKES = {
    "A range is not one hand": "Equity against a range is an average. You may be far ahead of "
    "some of its hands and far behind others.",
    "Forgotten dead cards": "A card that was shown or folded face up cannot come, and no one else "
    "can hold it. Enter it as dead. Cards folded unseen are left in the deck.",
    "Win is not equity": "Ties are worth money too. Two equal hands seldom win, yet each has half "
    "the equity.",
    "Equity is not a decision": "It assumes that all the cards are dealt with no more betting. A "
    "call also depends on its price, and on what happens on later streets.",
}


class SeatAsRead(NamedTuple):
    hand: str
    live: int
    blocked: int


@dataclass(frozen=True)
class HowCounted(Explanation):
    """The input as read, the rules and the method."""

    title = "How this was counted"

    seats: tuple[SeatAsRead, ...]

    @property
    def summary(self) -> tuple[str, ...]:
        return tuple(_method(self.context))

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(_rules(self.context.spot.game))

    @property
    def terms(self) -> Mapping[str, str]:
        game = self.context.spot.game
        return TERMS | (HI_LO_TERMS if game.has_low else TWO_BOARD_TERMS if game.boards > 1 else {})

    @property
    def mistakes(self) -> Mapping[str, str]:
        return dict(MISTAKES)

    def rows(self) -> list[Row]:
        return [{"seat": number, **seat._asdict()} for number, seat in enumerate(self.seats, 1)]

    def details(self) -> list[Block]:
        seats = [
            f"{self.context.name(at)}: {seat.hand} ({seat.live:,} live, {seat.blocked:,} blocked)"
            for at, seat in enumerate(self.seats)
        ]
        terms, mistakes = (
            [f"{term}: {text}" for term, text in part.items()]
            for part in (self.terms, self.mistakes)
        )
        return [*seats, "", *self.rules, "", *terms, "", "Common mistakes", *mistakes]


def how_counted(context: Context) -> HowCounted:
    """The input as read, the rules, the method and the terms."""
    spot, game = context.spot, context.spot.game
    seats = []
    for holding in spot.seats:
        live = combo_count(holding, game, spot.known_cards)
        blocked = combo_count(holding, game) - live
        seats.append(SeatAsRead(holding_text(holding, game), live, blocked))
    return HowCounted(context, context.result.method, context.result.deals, tuple(seats))


def _method(context: Context) -> list[str]:
    spot, main = context.spot, context.result
    deals = counted(main.deals, "deal")
    if main.samples is None:
        lines = [f"Every possible deal was counted, {deals} in all, so the figures are exact."]
    else:
        seed = f"'{main.seed}'" if main.seed else "the spot itself"
        lines = [
            f"The figures are estimated from {deals} drawn at random. An interval of ± its margin "
            "holds the exact figure about 19 times in 20.",
            f"The seed is {seed}, so the same input gives the same figures anywhere.",
        ]
    unseen = len(spot.game.deck) - spot.known_cards.bit_count()
    boards = "two whole boards" if spot.game.boards > 1 else "a whole board"
    return [
        *lines,
        f"A deal is a hand for every seat and {boards}. Each is equally likely, times the "
        "weights of its combos.",
        f"Board: {boards_name(spot.boards) or 'none yet'}. "
        f"Dead: {cards_name(spot.dead) or 'none'}. "
        f"That leaves {counted(unseen, 'unseen card')}.",
    ]


def _rules(game: Game) -> list[str]:
    hand = (
        f"exactly two of the {game.hole_size} hole cards and three of the board"
        if game.plays_exactly_two
        else "the best five of the two hole cards and the board"
    )
    order = ", ".join(category.value for category in reversed(game.categories))
    rules = [
        f"{game.title}, with {len(game.deck)} cards. A hand is {hand}.",
        f"From the best: {order}. Suits break no ties.",
        f"The lowest straight is A-{'-'.join(str(rank + 2) for rank in game.ranks[:4])}.",
    ]
    if game.jokers:
        rules.append("A joker is fully wild, but a flush still needs five different ranks.")
    if game.boards > 1:
        rules.append(
            "Two boards are dealt from one deck, and the best hand on each takes half the pot. A "
            "seat may play other hole cards on each."
        )
    if game.has_low:
        rules.append(
            "The best low takes half the pot: five different ranks, none above the eight, with "
            "the ace as one. With no low, the high hand takes all."
        )
    return rules
