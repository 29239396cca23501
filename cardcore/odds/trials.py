"""Trying a question out, by really drawing cards."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.dealing.deck import DeckCard, ranked
from cardcore.dealing.hands import bridge_points, bridge_shape, poker_game
from cardcore.dealing.shuffle import RandomBytes, pick
from cardcore.errors import InputError
from cardcore.odds.conditions import Condition, Finding
from cardcore.odds.patterns import blackjack_total, pips
from cardcore.odds.poker_hands import NO_POKER_HAND, Ranks, Run, poker_hands, poker_ranks
from cardcore.odds.question import Question, check
from cardcore.poker.cards import ACE, SUITS, Card, make_card, rank_of, suit_of
from cardcore.poker.games import Game
from cardcore.support.work import Work

MAX_DEALS = 10_000
_CARDS_A_SLICE = 4000


class Trials(NamedTuple):
    fitting: int
    """The deals that fit what is given."""
    favourable: int


def try_out(question: Question, deals: int, source: RandomBytes) -> Work[Trials]:
    check(question)
    if not 1 <= deals <= MAX_DEALS:
        raise InputError(f"Try from 1 to {MAX_DEALS:,} deals at a time", "deals")
    deck, game = list(question.left.elements()), poker_game(question.deck)
    wanted = [(c, c.kind.cards_in(question.deck)) for c in question.conditions]
    verdicts = []
    for deal in range(1, deals + 1):
        drawn = _draw(deck, question, source)
        truths = [c.holds(_finding(c, cards, drawn, game), question.draws) for c, cards in wanted]
        verdicts.append(question.judge(truths))
        if deal % (_CARDS_A_SLICE // (question.draws + 5)) == 0:
            yield deal / deals
    return Trials(deals - verdicts.count(None), verdicts.count(True))


def _draw(deck: Sequence[DeckCard], question: Question, source: RandomBytes) -> list[DeckCard]:
    left = list(deck)
    take = left.__getitem__ if question.replace else left.pop
    return [take(pick(len(left), source)) for _ in range(question.draws)]


def _finding(
    condition: Condition, wanted: frozenset[DeckCard], drawn: Sequence[DeckCard], game: Game
) -> Finding:
    match condition.topic:
        case "cards":
            return sum(card in wanted for card in drawn)
        case "position":
            return drawn[condition.number - 1] in wanted
        case "points":
            return bridge_points(drawn)
        case "shape":
            return bridge_shape(drawn)
    cards = ranked(drawn)
    if condition.topic == "shared":
        return len(set(map(rank_of, cards))) < len(cards)
    if condition.topic == "total":
        return blackjack_total(sum(map(pips, cards)), 1 in map(pips, cards))
    return _poker_hands(cards, game) if len(cards) == len(drawn) else NO_POKER_HAND


def _poker_hands(cards: Sequence[Card], game: Game) -> tuple[str, ...]:
    held, suits = [rank_of(card) for card in cards], [suit_of(card) for card in cards]
    suit = max(SUITS, key=suits.count)
    ranks, run = Ranks(), Run()
    for rank in poker_ranks(game):
        ranks = ranks.after(rank == ACE, held.count(rank))
        run = run.after(rank == ACE, make_card(rank, suit) in cards)
    return poker_hands(game, ranks, run if suits.count(suit) >= 5 else None)
