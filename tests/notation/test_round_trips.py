"""Any range, written in any form, reads back as itself. Any text gives a range or a refusal."""

import json
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore.errors import InputError
from cardcore.notation.holdings import holding_text, read_holding, read_weights
from cardcore.poker.cards import card_name
from cardcore.poker.games import GAMES, HOLDEM

RANKS = "AKQJT98765432"
HANDS = [
    a + b if row == column else a + b + "s" if row < column else b + a + "o"
    for row, a in enumerate(RANKS)
    for column, b in enumerate(RANKS)
]
# Each hand's weight in percent. Pairs and two-rank weights are the ones that can be confused.
CHARTS = st.dictionaries(
    st.sampled_from(HANDS[::14]) | st.sampled_from(HANDS),
    st.sampled_from([100, 100, 75, 55, 50, 25, 1]) | st.integers(1, 100),
    min_size=1,
    max_size=8,
)
SPELLINGS = {
    "share": lambda percent: f"{percent / 100:g}",
    "signed": lambda percent: f"{percent}%",
    "comma": lambda percent: f"{percent / 100:g}".replace(".", ","),
}


def as_list(chart):
    return ",".join(f"{hand}:{percent / 100:g}" for hand, percent in chart.items())


def hand_of(one, other):
    high, low = sorted((one[0], other[0]), key=RANKS.index)
    return high + low + ("" if high == low else "s" if one[1] == other[1] else "o")


def combos(chart):
    """The weights, by a plain reading."""
    deck = [(card, card_name(card)) for card in HOLDEM.deck]
    named = (((b, a), hand_of(one, other)) for (a, one), (b, other) in combinations(deck, 2))
    return {combo: 100 * chart[hand] for combo, hand in named if hand in chart}


def size(chart):
    return f"{sum(combos(chart).values()) / 132_600:.2f}%"


def pio_numbers(chart):
    deck = [rank + suit for rank in RANKS[::-1] for suit in "cdhs"]
    hands = (hand_of(high, low) for at, high in enumerate(deck) for low in deck[:at])
    return " ".join(f"{chart.get(hand, 0) / 100:g}" for hand in hands)


def shares(chart):
    return {hand: percent / 100 for hand, percent in chart.items()}


WRITERS = [
    lambda chart: f"{size(chart)}, {as_list(chart)}",
    lambda chart: f"{size(chart).replace('.', ',')} ({as_list(chart)})",
    lambda chart: f"{as_list(chart)} ({size(chart)})",
    lambda chart: f"UTG+1: {as_list(chart)}",
    lambda chart: f"My range\r\n{as_list(chart)}",
    lambda chart: f"#Type#NoLimit\n#Range0#{as_list(chart)}\n#Pot#55",
    lambda chart: f"Hand 0: 43.2% 42.8% 0.4% 732 70.00 {{ {as_list(chart)} }}",
    lambda chart: f"[Userdefined]\n.open {{{as_list(chart)}}}",
    lambda chart: as_list(chart).translate(str.maketrans("AKTo", "\u0410\u041a\u0422\u043e")),
    lambda chart: ",".join(f"{share}:{hand}" for hand, share in shares(chart).items()),
    lambda chart: ",".join(f"{share}({hand})" for hand, share in shares(chart).items()),
    lambda chart: ",".join(f"{hand},{percent}%" for hand, percent in [("32o", 0), *chart.items()]),
    lambda chart: json.dumps({"title": "Open", "raise": shares(chart)}, indent=1),
    lambda chart: json.dumps({hand: {"raise": share} for hand, share in shares(chart).items()}),
    lambda chart: json.dumps([{"weight": w, "hand": hand} for hand, w in shares(chart).items()]),
    pio_numbers,
]


@settings(max_examples=15)
@given(CHARTS)
def test_a_range_in_any_wrapping_reads_back(chart):
    weights = combos(chart)
    for write in WRITERS:
        assert read_weights(write(chart), HOLDEM).value == weights, write(chart)


@st.composite
def tables(draw):
    """A chart, its table, and whether a heading or its numbers leave no doubt of what it is."""
    chart, delimiter = draw(CHARTS), draw(st.sampled_from(",;\t| "))
    spelling = draw(st.sampled_from([*SPELLINGS, "bare"]))
    spell = SPELLINGS.get(spelling, str)
    rows = [[hand, spell(percent)] for hand, percent in chart.items()]
    has_heading = draw(st.booleans()) or len(rows) == 1 or spelling == "bare"
    if has_heading:
        unit = " (%)" * (spelling == "bare")
        rows.insert(0, ["Hand", draw(st.sampled_from(["Weight", "Raise", "Häufigkeit"])) + unit])
        if draw(st.booleans()):
            rows = [[*row, "25" if at else "EV"] for at, row in enumerate(rows)]
    order = draw(st.permutations(range(len(rows[0]))))
    quote = '"' * ((delimiter == "," and spelling == "comma") or draw(st.booleans()))
    lines = [delimiter.join(quote + row[at] + quote for at in order) for row in rows]
    title = draw(st.sampled_from([[], ["Button chart", ""]]))
    text = draw(st.sampled_from(["\n", "\r\n", "\n\n"])).join(title + lines)
    return chart, text, has_heading and delimiter != " "


@settings(max_examples=150)
@given(tables())
def test_a_table_reads_back_or_is_refused(table):
    chart, text, is_clear = table
    try:
        weights = read_weights(text, HOLDEM).value
    except InputError:
        assert not is_clear
    else:
        assert weights == combos(chart)


@settings(max_examples=30)
@given(CHARTS, st.sampled_from(";\t "), st.sampled_from(list(SPELLINGS)), st.booleans())
def test_a_grid_reads_back(chart, delimiter, spelling, has_ranks):
    cells = [SPELLINGS[spelling](chart.get(hand, 0)) for hand in HANDS]
    rows = [[rank] * has_ranks + cells[13 * at : 13 * at + 13] for at, rank in enumerate(RANKS)]
    text = "\n".join(map(delimiter.join, [["", *RANKS]] * has_ranks + rows))
    assert read_weights(text, HOLDEM).value == combos(chart)


@settings(max_examples=30)
@given(CHARTS, CHARTS)
def test_each_choice_reads_back(raises, calls):
    rows = (f"{hand},{raises.get(hand, 0)},{calls.get(hand, '')}" for hand in raises | calls)
    for text in (
        "\n".join(["Hand,Raise %,Call %", *rows]),
        json.dumps({"raise": shares(raises), "call": shares(calls)}),
        f"Raise: {as_list(raises)}\nCall: {as_list(calls)}",
    ):
        try:
            offered = [read_weights(text, HOLDEM)]
        except InputError as error:
            offered = [read_weights(choice.text, HOLDEM) for choice in error.choices]
        assert [reading.value for reading in offered] == [combos(raises), combos(calls)]


PIECES = """AA KK 55 75 AKs T9s+ Qx+ As Kh 0 1 0.5 0,5 100 20% 8.9% 1/2 any pairs suited ace king to
pocket 10s gappers down of spades CO raise Hand Weight EV total combos #Range0# [Userdefined] .a
Dealt shows PokerCruncher :spade: "AA" "raise": null true 1e999 -1"""
TEXTS = st.lists(
    st.sampled_from([*PIECES.split(), *',,,;:::\t\n\n\n    ()[]{}"-+%|']) | st.characters(),
    max_size=14,
).map("".join)
JSONS = st.recursive(
    st.sampled_from([*PIECES.split(), 1, 0.5, 75, None, True, ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(PIECES.split()), inner, max_size=3)
    ),
    max_leaves=8,
).map(json.dumps)


@settings(max_examples=300)
@given(TEXTS | JSONS, st.sampled_from([HOLDEM, GAMES["shortdeck"], GAMES["omaha"]]))
def test_any_text_gives_a_range_or_a_named_refusal(text, game):
    try:
        holding = read_holding(text, game).value
    except InputError as error:
        refusal = error
    else:
        assert read_holding(holding_text(holding, game), game) == (holding, ())
        return
    assert str(refusal).isprintable()
    assert 0 < len(str(refusal)) < 400
    assert refusal.span is None or 0 <= refusal.span[0] < refusal.span[1] <= len(text)
