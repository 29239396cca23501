"""Answers against brute force and published figures, and questions in words."""

import random
import re
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

from cardcore.dealing.shuffle import new_deck, seeded_source
from cardcore.errors import InputError
from cardcore.odds import chance
from cardcore.odds.answers import answer, distribution, remark
from cardcore.odds.link import linked_question, question_link
from cardcore.odds.question import CardKind, Count, Question, SharedRank
from cardcore.odds.trials import try_out
from cardcore.odds.wording import (
    condition_text,
    question_text,
    read_conditions,
    read_question,
    reading_notes,
)
from cardcore.odds.working import working
from cardcore.poker.cards import card_name
from cardcore.support.work import finish
from tests.dealing.frozen import FROZEN


def random_question(rng):
    """About a deck of a few cards from a few ranks, so that every draw can be listed."""
    jokers, replace = rng.random() < 0.5, rng.random() < 0.4
    ranks = rng.sample(range(13), 4)
    pool = [card for card in new_deck(jokers) if card // 4 in (*ranks, 13)]
    deck = rng.sample(pool, rng.randint(1, 6 if replace else 10))
    draws = rng.randint(1, 4 if replace else len(deck))

    def count():
        some_ranks, suits = (
            rng.sample(ranks, rng.randint(0, 3)),
            rng.sample(range(4), rng.randint(0, 3)),
        )
        kind = CardKind(frozenset(some_ranks), frozenset(suits))
        relation = rng.choice(["exactly", "at least", "at most"])
        return Count(
            relation,
            rng.randint(0, min(draws + 1, 3)),
            rng.choice([kind] * 7 + [CardKind(jokers=True)]),
        )

    conditions = [count() for _ in range(rng.randint(1, 3))]
    if rng.random() < 0.4:
        conditions[rng.randrange(len(conditions))] = SharedRank(rng.random() < 0.5)
    joins = tuple(rng.choice(["and", "or", "given"]) for _ in conditions[1:])
    out = frozenset(new_deck(jokers)) - set(deck)
    return Question(draws, tuple(conditions), joins, replace, jokers, out)


def plainly_holds(condition, names):
    natural = [name for name in names if name[0] != "X"]
    if isinstance(condition, SharedRank):
        return any(a[0] == b[0] for a, b in combinations(natural, 2)) == condition.wanted
    ranks, suits, jokers = condition.kind
    wanted = [
        "23456789TJQKA"[rank] + "shdc"[suit]
        for rank in ranks or range(13)
        for suit in suits or range(4)
    ]
    found = sum(name in wanted for name in natural) * (not jokers)
    found += (len(names) - len(natural)) * (jokers or not (ranks or suits))
    number = condition.number
    return {"exactly": found == number, "at least": found >= number, "at most": found <= number}[
        condition.relation
    ]


def brute_force(question):
    """The draws that say yes, and those that fit what is given."""
    names = [card_name(card) for card in question.deck]
    size = question.draws
    yes = fitting = 0
    for drawn in product(names, repeat=size) if question.replace else combinations(names, size):
        first, *rest = (plainly_holds(condition, drawn) for condition in question.conditions)
        parts = [first]
        for join, truth in zip(question.joins, rest, strict=True):
            if join == "given":
                parts.append(truth)
            else:
                parts[-1] = (parts[-1] and truth) if join == "and" else (parts[-1] or truth)
        fitting += all(parts[1:])
        yes += all(parts)
    return yes, fitting


@pytest.mark.parametrize("seed", range(10))
def test_odds_equal_brute_force_on_small_decks(seed):
    rng = random.Random(seed)
    for question in (random_question(rng) for _ in range(80)):
        yes, fitting = brute_force(question)
        if not fitting:
            with pytest.raises(InputError, match="What is given cannot happen"):
                answer(question)
            continue
        found = answer(question)
        assert (found.favourable, found.possible) == (yes, fitting), question
        bars = distribution(found).bars
        assert sum(bar.yes for bar in bars) == found.chance
        assert sum(bar.no for bar in bars) == 1 - found.chance
        assert f"The chance is {yes:,}/{fitting:,}" in working(found)[-1]
        assert linked_question(question_link(question)) == question
        if question.joins:
            said_yes = re.findall(
                r"\(yes\): (?:.* = )?([\d,]+)\.$", "\n".join(working(found)), re.M
            )
            assert sum(int(ways.replace(",", "")) for ways in said_yes) == yes


def test_a_large_question_equals_a_sum_over_suits():
    yes = sum(
        comb(13, s) * comb(13, h) * comb(13, d) * comb(13, 26 - s - h - d)
        for s, h, d in product(range(14), repeat=3)
        if s + h + d <= 26 and (h + d >= 14 or s + h <= 11) and s + h + d == 19
    )
    text = "at least 14 red or at most 11 spades or hearts and exactly 19 spades hearts diamonds"
    assert chance(text, 26) == Fraction(yes, comb(52, 26))


@pytest.mark.parametrize("case", FROZEN["odds"], ids=lambda case: case["link"])
def test_a_frozen_link_gives_its_chance(case):
    question = linked_question(case["link"])
    assert answer(question).chance == Fraction(case["chance"])
    assert question_link(question) == case["link"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("At Least 1 A", "at least 1 ace"),
        ("exactly 1 As", "exactly 1 ace of spades"),
        ("exactly 1 10h", "exactly 1 ten of hearts"),
        ("no sixes", "exactly 0 sixes"),
        ("at most 2 hearts or diamonds", "at most 2 red cards"),
        ("at least 2 black face cards", "at least 2 black face cards"),
        ("exactly 2 10, J, Q or K", "exactly 2 tens, jacks, queens or kings"),
        ("exactly 2 aces of clubs or hearts", "exactly 2 aces of hearts or clubs"),
        ("exactly 1 joker", "exactly 1 joker"),
        ("At least one ace?", "at least 1 ace"),
        ("at least an ace.", "at least 1 ace"),
        ("exactly two twos", "exactly 2 twos"),
        ("more than 1 ace", "at least 2 aces"),
        ("no more than 1 ace", "at most 1 ace"),
        ("fewer than three ♥️", "at most 2 hearts"),
        ("no fewer than 2 aces", "at least 2 aces"),
        (">=2 aces", "at least 2 aces"),
        ("2 or more aces", "at least 2 aces"),
        ("2+ aces", "at least 2 aces"),
        ("two aces or fewer", "at most 2 aces"),
        ("2 aces", "exactly 2 aces"),
        ("a pair of aces", "exactly 2 aces"),
        ("an ace or king", "at least 1 king or ace"),
        ("a pair", "a shared rank"),
        ("no pairs", "no shared rank"),
        ("at least one pair", "a shared rank"),
        ("exactly 1 A♠", "exactly 1 ace of spades"),
        ("A♠", "at least 1 ace of spades"),
        ("2 of hearts", "at least 1 two of hearts"),
        ("the queen of hearts", "at least 1 queen of hearts"),
        ("at least 1 9 or 10 hearts", "at least 1 nine or ten of hearts"),
        ("at least 1 K or A", "at least 1 king or ace"),
    ],
)
def test_a_condition_is_read_as_people_write_it(typed, printed):
    (condition,), _ = read_conditions(typed)
    assert condition_text(condition) == printed


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("at least 1 ace or 2 kings", "at least 1 ace or exactly 2 kings"),
        ("at least 1 7 or 2 kings", "at least 1 seven or exactly 2 kings"),
        ("2 hearts or 2 spades", "exactly 2 hearts or exactly 2 spades"),
        ("a king or a queen", "at least 1 king or at least 1 queen"),
        ("2 aces or more or a pair", "at least 2 aces or a shared rank"),
        ("no aces or more than 1 king", "no aces or at least 2 kings"),
        ("at least 1 two or no aces", "at least 1 twos or no aces"),
        ("A♠ and K♠ given an ace", "at least 1 As and at least 1 Ks given at least 1 ace"),
    ],
)
def test_everyday_conditions_are_told_apart(typed, plain):
    assert read_conditions(typed) == read_conditions(plain)
    assert len(read_conditions(typed)[0]) > 1


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("at least 1 7s", ["'7s' was read as the seven of spades. For any suit, write 'sevens'."]),
        ("an ace", ["'an ace' was read as at least 1 ace."]),
        ("a pair", ["'a pair' was read as a shared rank: two or more cards of any one rank."]),
        ("at least 1 7♠ or more than one ace", []),
    ],
)
def test_a_doubtful_reading_has_a_note(text, notes):
    assert reading_notes(text) == notes


def test_cards_that_are_out_may_come_in_a_list():
    assert chance("an ace", 1, out=["As", "Kd"]) == Fraction(3, 50)


def test_the_order_of_joining_is_shown_in_brackets():
    question = read_question("no aces or no kings and a shared rank", 3, replace=True, out="As")
    assert question_text(question) == (
        "(exactly 0 aces or exactly 0 kings) and a shared rank, "
        "in 3 draws with replacement from the 51 left"
    )


@pytest.mark.parametrize(
    ("text", "draws", "options", "message"),
    [
        ("at least 1 ace", 0, {}, "at least 1 card"),
        ("at least 1 ace", 53, {}, "the deck has 52"),
        ("at least 1 ace", 51, {"out": "AsKs"}, "the deck has 50"),
        ("fewer than 0 hearts", 5, {}, "from 0 to 1,000"),
        ("exactly 2 or 3 aces", 5, {}, "is not a condition"),
        ("2 or 3 aces", 5, {}, "is not a condition"),
        ("aces", 5, {}, "is not a condition"),
        ("two pair", 5, {}, "For poker hands, see the tables"),
        ("three of a kind", 5, {}, "is not a condition"),
        ("no aces", "5", {}, "'draws' must be a whole number, not str"),
        (None, 5, {}, "'conditions' must be text, not None"),
        ("no aces", 5, {"out": [48]}, "'out' must be text or a list of texts, not int"),
        ("no aces", 5, {"replace": "false"}, "'replace' must be True or False"),
        ("at least 1 ace", 101, {"replace": True}, "limit is 100 draws"),
        ("no aces or no kings", 53, {"replace": True}, "limit is 52 draws"),
        ("no aces or no kings or no twos", 21, {"replace": True}, "limit is 20 draws"),
        ("no aces or no kings or no twos or no threes", 5, {}, "1 to 3 conditions"),
        ("no aces given exactly 5 kings", 5, {}, "no draw has exactly 5 kings"),
        ("a shared rank or no shared rank", 5, {}, "Only one condition"),
        ("at least 1 ace or heart", 5, {}, "use two conditions"),
        ("at least 1 As or Kh", 5, {}, "use two conditions"),
        ("at least 1 red heart", 5, {}, "names a colour and a suit"),
        ("at least 1 red joker", 5, {}, "Jokers have no rank or suit"),
        ("at least 1 knight", 5, {}, "'knight' is not a rank"),
        ("at least some aces", 5, {}, "write it in digits"),
        ("at least 1", 5, {}, "is not a condition"),
        ("at least 1 ace and", 5, {}, "is not a condition"),
        ("at least 1 ace or", 5, {}, "is not a condition"),
        ("at least 1 of", 5, {}, "is not a condition"),
        ("no aces " * 1000, 5, {}, "at most 1,000 characters"),
        ("no aces", 5, {"out": "X1"}, "without jokers"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_question_is_refused_by_name(text, draws, options, message):
    with pytest.raises(InputError, match=message):
        chance(text, draws, **options)


@pytest.mark.parametrize(
    ("text", "draws", "words"),
    [
        ("exactly 5 aces", 5, "cannot happen: the deck holds 4 aces"),
        ("exactly 2 aces and exactly 2 kings", 3, "cannot happen: no draw fits"),
        ("at least 3 aces", 2, "cannot happen: no draw of 2 cards has at least 3 aces"),
        ("at most 3 aces", 2, "always happens"),
        ("a shared rank", 14, "always happens"),
    ],
)
def test_the_impossible_and_the_certain_are_pointed_out(text, draws, words):
    assert words in remark(answer(read_question(text, draws)))


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize(
    "text",
    ["at least 1 ace", "at most 2 hearts", "a shared rank", "no aces given at least 4 kings"],
)
def test_every_equation_in_the_working_is_true(text, replace):
    steps = " ".join(working(answer(read_question(text, 6, replace=replace))))
    equations = re.findall(r"(?:are|:|leaves) ([C(\d][C(), \d×+−!⁰¹²³⁴-⁹]*) = ([\d,]*\d)", steps)
    assert len(equations) >= 3
    for formula, value in equations:
        python = re.sub(r"(?<=\d),(?=\d)", "", formula).replace("6!", "720")
        python = re.sub("[⁰¹²³⁴-⁹]", lambda power: f"**{'⁰¹²³⁴⁵⁶⁷⁸⁹'.index(power[0])}", python)
        python = python.replace("×", "*").replace("−", "-")
        assert f"{eval(python, {'C': comb}):,}" == value


@pytest.mark.parametrize(
    ("text", "replace"),
    [("a shared rank", False), ("a shared rank", True), ("no spades given no hearts", False)],
)
def test_trying_it_closes_in_on_the_exact_chance(text, replace):
    question = read_question(text, 4, replace=replace, jokers=True)
    fitting, favourable = finish(try_out(question, 6000, seeded_source("try")))
    exact = answer(question).chance
    assert abs(favourable / fitting - exact) < 3 * (exact * (1 - exact) / fitting) ** 0.5
