"""The grammar against a plain matcher, which looks at one hand at a time."""

from itertools import combinations, permutations

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from cardcore.errors import InputError
from cardcore.notation.omaha.reading import described, phrase_of
from cardcore.omaha.expressions import _kept as expressions_kept
from cardcore.poker.games import GAMES
from tests.omaha.hands import weights_of

RANKS, SUITS = "23456789TJQKA", "shdc"
LISTS = {"[A,K]": "AK", "[Q-T]": "QJT", "[J+]": "JQKA", "$W": "A2345", "$M": "T987"}
MACROS = {
    "$ds": (":", [("*", suit) for suit in "xxyy"]),
    "$ss": (":", [("*", suit) for suit in "xxyz"]),
    "$s": (":", [("*", suit) for suit in "xx"]),
    "$o": (":", [("*", suit) for suit in "xy"]),
    "$np": ("!", [("R", "")] * 2),
    "$nt": ("!", [("R", "")] * 3),
    "$op": (":", [(rank, "") for rank in "RRON"]),
    "$tp": (":", [(rank, "") for rank in "RROO"]),
}


def matches(slots, hand):
    return any(fits(slots, cards) for cards in permutations(hand, len(slots)))


def fits(slots, cards):
    """Whether each slot takes the card in its place."""
    values = {}
    for (rank, suit), card in zip(slots, cards, strict=True):
        for wanted, found in ((rank, RANKS[card // 4]), (suit, SUITS[card % 4])):
            if wanted and wanted in "RONwxyz":
                is_named = any(found in slot for slot in slots)
                if is_named or values.setdefault(wanted, found) != found:
                    return False
            elif wanted not in ("", "*") and found not in LISTS.get(wanted, wanted):
                return False
    return len(set(values.values())) == len(values)


def stepped(slots, step):
    places = [RANKS.index(rank) + step if rank in RANKS else None for rank, _ in slots]
    if all(place is None or 0 <= place < len(RANKS) for place in places):
        pairs = zip(places, slots, strict=True)
        return [(rank if at is None else RANKS[at], suit) for at, (rank, suit) in pairs]
    return None


def written(slots):
    return "".join(map("".join, slots))


@st.composite
def patterns(draw, size):
    """Some text, and the function from a hand to its weight in percent."""
    ranks = st.sampled_from([*"AAKKQJT52***RRON", *LISTS])
    suits = st.sampled_from(["", "", "", "", "", *"shwwyz"])
    slots = draw(st.lists(st.tuples(ranks, suits), min_size=1, max_size=size))
    text, steps = written(slots), [0]
    if any(rank in RANKS for rank, _ in slots):
        match draw(st.sampled_from(["", "", "+", "-", "span"])):
            case "+":
                text, steps = text + "+", range(13)
            case "-":
                text, steps = text + "-", range(-12, 1)
            case "span" if end := stepped(slots, -2):
                text, steps = f"{text}-{written(end)}", range(-2, 1)
    every = [each for step in steps if (each := stepped(slots, step))]
    return text, lambda hand: 100 * any(matches(each, hand) for each in every)


def combined(sign, one, other):
    def weight(hand):
        a, b = one[1](hand), other[1](hand)
        return {",": b or a, ":": min(a, b), "!": max(a - b, 0)}[sign]

    return f"({one[0]}){sign}({other[0]})", weight


def with_macro(one, macro):
    sign, slots = MACROS[macro]
    _, weight = combined(sign, one, ("", lambda hand: 100 * matches(slots, hand)))
    return f"({one[0]}){macro}", weight


def weighed(one, percent):
    return f"{one[0]}@{percent}", lambda hand: one[1](hand) * percent // 100


def expressions(size):
    weights = st.builds(weighed, patterns(size), st.sampled_from([25, 60]))
    return st.recursive(
        patterns(size) | weights,
        lambda parts: (
            st.builds(combined, st.sampled_from(",,:!"), parts, parts)
            | st.builds(with_macro, parts, st.sampled_from(sorted(MACROS)))
        ),
        max_leaves=4 if size == 4 else 2,
    )


@pytest.mark.parametrize(("name", "examples"), [("omaha", 120), ("omaha5", 25), ("omaha6", 4)])
def test_an_expression_has_the_hands_that_a_plain_matcher_finds(name, examples):
    game = GAMES[name]
    size = game.hole_size
    pool = [card for card in game.deck if RANKS[card // 4] in "AKQJT952"]

    @settings(max_examples=examples, deadline=None, derandomize=True)
    @given(expressions(size), st.permutations(pool))
    def check(expression, cards):
        (text, weight), left = expression, sorted(cards[: 8 + (size == 4)], reverse=True)
        blockers = sum(1 << card for card in game.deck if card not in left)
        try:
            holding = described(phrase_of(text, game), game)
        except InputError as error:
            assert error.choices or "too many parts" in str(error) or "four cards" in str(error)
            reject()
        expected = {hand: 100 * w for hand in combinations(left, size) if (w := weight(hand))}
        again = described(phrase_of(holding.text, game), game)
        assert weights_of(holding, blockers) == expected
        assert again.text == holding.text
        expressions_kept.clear()  # Or the same text would not be worked out again.
        assert weights_of.__wrapped__(again, blockers) == expected

    check()
