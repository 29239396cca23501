"""The shuffle is fair, and a seed's deck is fixed for good."""

from collections import Counter
from itertools import permutations, product

import pytest

from cardcore.dealing import card_at, deal
from cardcore.dealing.deck import playing_deck
from cardcore.dealing.shuffle import pick, shuffle
from cardcore.errors import InputError
from cardcore.poker.cards import cards_name
from tests.dealing.frozen import FROZEN
from tests.javascript import call_each


def test_a_new_deck_runs_from_two_to_ace_in_spades_hearts_diamonds_clubs():
    in_order = "".join(rank + suit for suit in "shdc" for rank in "23456789TJQKA")
    assert cards_name(playing_deck().cards) == in_order
    assert cards_name(playing_deck(jokers=True).cards) == in_order + "X1X2"


@pytest.mark.parametrize("size", range(1, 7))
def test_every_order_of_a_small_deck_arises_exactly_once(size):
    scripts = product(*(range(choices) for choices in range(size, 1, -1)))
    orders = [tuple(shuffle(range(size), iter(script))) for script in scripts]
    assert sorted(orders) == list(permutations(range(size)))


def test_the_shuffle_runs_from_the_last_position_to_the_second():
    source = iter([0, 2, 1, 99])
    assert shuffle("abcd", source) == list("dbca")
    assert list(source) == [99]


@pytest.mark.parametrize("choices", range(1, 55))
def test_the_bytes_that_are_kept_favour_no_pick(choices):
    sources = [iter([byte, 0]) for byte in range(256)]
    picks = [(pick(choices, source), list(source)) for source in sources]
    kept = Counter(picked for picked, unread in picks if unread)
    assert kept == dict.fromkeys(range(choices), 256 // choices)


def test_values_out_of_range_are_redrawn():
    assert pick(52, iter([208, 255, 230, 60])) == 8
    assert shuffle("abc", iter([255, 255, 0, 1])) == shuffle("abc", iter([0, 1]))


def test_an_unseeded_deck_comes_from_the_systems_generator(monkeypatch):
    assert deal(52) != deal(52)
    monkeypatch.setattr("os.urandom", bytes)
    assert deal(3).cards == ("3s", "4s", "5s")


@pytest.mark.parametrize("case", FROZEN["seeded"], ids=range(len(FROZEN["seeded"])))
def test_a_seed_gives_its_frozen_deck(case):
    order, options = case["order"].split(), {"seed": case["seed"], "jokers": case["jokers"]}
    assert list(deal(len(order), **options).cards) == order
    assert [card_at(n, **options) for n in (1, 17, len(order))] == [order[0], order[16], order[-1]]


def test_a_version_written_from_the_docs_gives_the_same_decks():
    cases = [(case["seed"], case["jokers"]) for case in FROZEN["seeded"]]
    cases += [(f"seed {n}", n % 2 == 0) for n in range(100)]
    ours = [
        " ".join(deal(52 + 2 * jokers, seed=seed, jokers=jokers).cards) for seed, jokers in cases
    ]
    assert call_each("../../tests/dealing/plain_dealer.mjs", "seeded", cases) == ours


@pytest.mark.parametrize("position", [0, -1, 53])
def test_a_position_outside_the_deck_is_refused(position):
    with pytest.raises(InputError, match="from 1 to 52"):
        card_at(position, seed="a")


def test_a_seed_that_is_not_text_is_refused():
    with pytest.raises(InputError, match="broken character"):
        deal(1, seed="\ud800")
