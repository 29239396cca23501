"""Conditions in words, to read and to write: `exactly 2 aces given at least 1 red card`."""

import re
from collections.abc import Sequence

from cardcore.errors import InputError
from cardcore.notation.cards import RANK, SUIT, SUIT_NAMED, read_cards
from cardcore.notation.source import Reading, Source
from cardcore.odds.phrases import SHARED, CardCount, read_amount, split_conditions
from cardcore.odds.question import CardKind, Condition, Count, Question, SharedRank
from cardcore.poker.cards import (
    JACK,
    KING,
    QUEEN,
    RANK_LETTERS,
    RANK_WORDS,
    SUIT_WORDS,
    Card,
    rank_noun,
    rank_plural,
)
from cardcore.poker.games import find_game
from cardcore.support.wording import counted, listed

MAX_LENGTH = 1000

_FACES = frozenset({JACK, QUEEN, KING})
_COLOURS = {"red": frozenset({1, 2}), "black": frozenset({0, 3})}
# The order of Cards, Ranks and Suits that names one kind. `aces or hearts` would name two.
_RANKS_IN_SUITS = "C|R((or)?R)*(of)?S((or)?S)*|S((or)?S)*R((or)?R)*"
# The suits that are named add up, so `red hearts` would be every red card.
_COLOURED_SUIT = "(red|black) (?:spade|heart|diamond|club)s?"

_POKER_HANDS = "(pair|trip|set|quad|straight|flush|full|royal|kind)(e?s)?"


def read_question(
    conditions: str, draws: int, *, replace: bool = False, jokers: bool = False, out: str = ""
) -> Question:
    return Question(draws, *read_conditions(conditions), replace, jokers, read_out(out, jokers))


def read_out(text: str, jokers: bool) -> frozenset[Card]:
    """The cards already dealt."""
    mentions = read_cards(Source(text), find_game("holdem", jokers)) if text else []
    return frozenset(mention.card for mention in mentions)


def read_conditions(text: str) -> tuple[tuple[Condition, ...], tuple[str, ...]]:
    """The conditions in a text, and the words that join them.

    >>> conditions, joins = read_conditions("at least 1 red K or Q or no spades")
    >>> [condition_text(condition) for condition in conditions], joins
    (['at least 1 red queen or king', 'exactly 0 spades'], ('or',))
    """
    parts, joins = split_conditions(_tidy(text))
    return tuple(_read_condition(part).value for part in parts), tuple(joins)


def reading_notes(text: str) -> list[str]:
    """How the doubtful parts of some conditions are read.

    >>> reading_notes("2 aces")
    ["'2 aces' was read as exactly 2 aces. If more would do, write 'at least 2'."]
    """
    parts, _ = split_conditions(_tidy(text))
    return [note for part in parts for note in _read_condition(part).notes]


def _tidy(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InputError(f"A question can have at most {MAX_LENGTH:,} characters", "question")
    return " ".join(Source(text).text.replace(",", " ").split()).rstrip("?. ")


def _read_condition(text: str) -> Reading[Condition]:
    if shared := re.fullmatch(SHARED, text):
        rank = SharedRank(wanted=shared[1] != "no")
        note = f"{text!r} was read as {condition_text(rank)}: two or more cards of any one rank."
        return Reading(rank, (note,) * (shared[2] == "pair"))
    amount = read_amount(text) or _one_card(text)
    if not amount or not re.fullmatch(r"(?!or\b).+(?<!\bor)(?<!\bof)", amount.of.strip()):
        raise InputError(
            f"{text[:40]!r} is not a condition: write one like 'at least 1 ace', "
            "'exactly 2 red cards', 'no spades' or 'a shared rank'",
            "question",
        )
    count = Count(amount.relation, amount.number, _read_kind(amount.of))
    notes = [
        f"'{rank.upper()}s' was read as the {kind_text(_kind_named(rank + 's'), 1)}. "
        f"For any suit, write {kind_text(_kind_named(rank))!r}."
        for rank in re.findall(rf"\b({RANK})s\b", amount.of)
    ]
    if amount.is_guess:
        advice = f" If more would do, write 'at least {count.number}'."
        notes.append(
            f"{text!r} was read as {condition_text(count)}."
            + advice * (count.relation == "exactly")
        )
    return Reading(count, tuple(notes))


def _one_card(text: str) -> CardCount | None:
    """A card that is named alone is to be drawn."""
    is_card = re.fullmatch(rf"{RANK}{SUIT}|\w+ of \w+", text)
    return CardCount("at least", 1, text) if is_card else None


def _read_kind(text: str) -> CardKind:
    words = [word for word in text.split() if word not in ("card", "cards")]
    kinds = {word: _kind_named(word) for word in words if word not in ("or", "of")}
    ranks = frozenset(rank for kind in kinds.values() for rank in kind.ranks)
    suits = frozenset(suit for kind in kinds.values() for suit in kind.suits)
    jokers = any(kind.jokers for kind in kinds.values())
    if jokers and (ranks or suits):
        raise InputError("Jokers have no rank or suit: give them their own condition", "question")
    if both := re.search(_COLOURED_SUIT, text):
        raise InputError(
            f"{both[0]!r} names a colour and a suit: leave out {both[1]!r}, or put 'or' after it",
            "question",
        )
    shape = "".join(_role(kinds[word]) if word in kinds else word for word in words)
    if ranks and suits and not re.fullmatch(_RANKS_IN_SUITS, shape):
        raise InputError(
            f"{text[:40]!r} is not some ranks in some suits, as 'kings or queens of hearts' is: "
            "use two conditions",
            "question",
        )
    return CardKind(ranks, suits, jokers)


def _role(kind: CardKind) -> str:
    return "C" if kind.ranks and kind.suits else "R" if kind.ranks else "S"


def _kind_named(word: str) -> CardKind:
    for rank, letter in enumerate(RANK_LETTERS.lower()):
        numeral = RANK_WORDS[rank].lower()
        if word in (letter, numeral, _rank_noun(rank, 1), _rank_noun(rank, 2)):
            return CardKind(ranks=frozenset({rank}))
        if word[:-1] in (letter, numeral) and word[-1] in SUIT_NAMED:
            return CardKind(frozenset({rank}), frozenset({SUIT_NAMED[word[-1]]}))
    for suit in range(len(SUIT_WORDS)):
        if word in (_suit_noun(suit, 1), _suit_noun(suit, 2), "♠♥♦♣"[suit]):
            return CardKind(suits=frozenset({suit}))
    if word in _COLOURS:
        return CardKind(suits=_COLOURS[word])
    if word in ("face", "faces"):
        return CardKind(ranks=_FACES)
    if word in ("joker", "jokers"):
        return CardKind(jokers=True)
    if re.fullmatch(_POKER_HANDS, word):
        raise InputError(
            "A condition counts cards. For poker hands, see the tables of five and seven cards",
            "question",
        )
    raise InputError(
        f"{word[:40]!r} is not a rank, a suit, a colour, 'face' or 'joker'", "question"
    )


def kind_text(kind: CardKind, number: int = 2) -> str:
    """What to call so many cards of a kind.

    >>> kind_text(CardKind(frozenset({12}), frozenset({0})), 1), kind_text(CardKind(_FACES))
    ('ace of spades', 'face cards')
    """
    plural = "" if number == 1 else "s"
    if kind.jokers:
        return "joker" + plural
    colour = next((name for name, suits in _COLOURS.items() if suits == kind.suits), None)
    if kind.suits and not kind.ranks and not colour:
        return _suit_nouns(kind, number)
    if kind.ranks == _FACES:
        noun = "face card" + plural
    elif kind.ranks:
        noun = listed([_rank_noun(rank, number) for rank in sorted(kind.ranks)], "or")
    else:
        noun = "card" + plural
    if colour:
        return f"{colour} {noun}"
    if kind.suits:
        return f"{noun} of {_suit_nouns(kind, 2)}"
    return noun


def condition_text(condition: Condition) -> str:
    if isinstance(condition, SharedRank):
        return "a shared rank" if condition.wanted else "no shared rank"
    return f"{condition.relation} {condition.number} {kind_text(condition.kind, condition.number)}"


def conditions_text(question: Question) -> str:
    """The text that `read_conditions` turns back into the question's conditions and joins."""
    first, *rest = map(condition_text, question.conditions)
    return " ".join([first, *(f"{j} {text}" for j, text in zip(question.joins, rest, strict=True))])


def joined_text(parts: Sequence[str], joins: Sequence[str]) -> str:
    """Conditions as a phrase, with brackets where the order of joining matters.

    >>> joined_text("ABC", ["or", "and"]), joined_text("ABC", ["given", "given"])
    ('(A or B) and C', 'A, given B and C')
    """
    text = parts[0]
    for index, (join, part) in enumerate(zip(joins, parts[1:], strict=True)):
        if join == "given":
            text += f" and {part}" if "given" in joins[:index] else f", given {part}"
        elif index and joins[index - 1] not in (join, "given"):
            text = f"({text}) {join} {part}"
        else:
            text += f" {join} {part}"
    return text


def question_text(question: Question) -> str:
    """
    >>> question_text(Question(5, (SharedRank(),), jokers=True))
    'A shared rank, in 5 cards from a deck of 54'
    """
    text = joined_text([condition_text(c) for c in question.conditions], question.joins)
    drawn = counted(question.draws, "card")
    if question.replace:
        drawn = f"{counted(question.draws, 'draw')} with replacement"
    deck = f"the {len(question.deck)} left" if question.out else f"a deck of {len(question.deck)}"
    return f"{text[0].upper()}{text[1:]}, in {drawn} from {deck}"


def _rank_noun(rank: int, number: int) -> str:
    return rank_noun(rank) if number == 1 else rank_plural(rank)


def _suit_nouns(kind: CardKind, number: int) -> str:
    return listed([_suit_noun(suit, number) for suit in sorted(kind.suits)], "or")


def _suit_noun(suit: int, number: int) -> str:
    nouns = SUIT_WORDS[suit].lower()
    return nouns[:-1] if number == 1 else nouns
