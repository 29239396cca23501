"""Each kind of seat text, against its canonical form or the words of its refusal."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from cardcore.errors import InputError
from cardcore.notation.counts import combo_count
from cardcore.notation.holdings import holding_text, read_holding, read_weights
from cardcore.notation.printing import gto_plus_text, pio_text
from cardcore.poker.cards import RANK_LETTERS, card_name, rank_of
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS
from cardcore.poker.ranges import Known, Pattern, Weighted

JOKERS, SHORT, OMAHA = HOLDEM_WITH_JOKERS, GAMES["shortdeck"], GAMES["omaha"]

# Links hold canonical text, so these pairs may never change.
PLAIN = [
    (HOLDEM, "KsAs", "AsKs"),
    (HOLDEM, "AhAs", "AsAh"),
    (HOLDEM, "As, Ks", "AsKs"),
    (HOLDEM, "[K♠ K♥]", "KsKh"),
    (HOLDEM, "ace of spades and king of hearts", "AsKh"),
    (HOLDEM, "acespades kingspades", "AsKs"),
    (HOLDEM, "aces", "AA"),
    (HOLDEM, "Kings, Queens", "KK-QQ"),
    (HOLDEM, "pocket deuces, tens+:0.5", "TT+:0.5,22"),
    (HOLDEM, "AsXx", "As?"),
    (HOLDEM, "As *", "As?"),
    (HOLDEM, "AhKs:0.5", "AhKs"),
    *((HOLDEM, text, "random") for text in ["*", "??", "xx", "100%", "Any two", "{ random }"]),
    (HOLDEM, "100%:0.5", "100%:0.5"),
    (HOLDEM, "10%-25%", "55,A8s-A2s,KTs-K7s,Q9s+,JTs,A9o-A5o,K9o+,QTo+"),
    (HOLDEM, "KJo+,ATo+,JTs,QTs+,K9s+,A2s+,22+", "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"),
    (HOLDEM, "AKo,AKs,QQ,KK,AA", "QQ+,AK"),
    (HOLDEM, "22-88,A2s-A5s,AKs", "88-22,AKs,A5s-A2s"),
    (HOLDEM, "AhKh,AsKs,7d6d:0.125,JJ:.5,TT:0.5", "JJ-TT:0.5,AsKs,AhKh,7d6d:0.125"),
    (HOLDEM, "AsKs,AhKh,AdKd,AcKc", "AKs"),
    (HOLDEM, "AA-QQ,AKs-ATs,AQo-ATo:0.75", "QQ+,ATs+,AQo-ATo:0.75"),
    (HOLDEM, "A5s - A2s", "A5s-A2s"),
    (HOLDEM, "A5s−2s", "A5s-A2s"),
    (HOLDEM, "TT-, AJs-", "TT-22,AJs-A2s"),
    (HOLDEM, "T8s+", "T8s+"),
    (HOLDEM, "AKs+", "AKs"),
    (HOLDEM, "J9o-75o", "J9o,T8o,97o,86o,75o"),
    (HOLDEM, "AK suited, A-Q offsuit, K Q, 10-10", "TT,KQ,AKs,AQo"),
    (HOLDEM, "AKhh, AQ♠, AJdc", "AhKh,AsQs,AdJc"),
    (HOLDEM, "AhJh+", "AhKh,AhQh,AhJh"),
    (HOLDEM, "Ah4h-Ah2h", "Ah4h,Ah3h,Ah2h"),
    (HOLDEM, "KhAx", "AsKh,AhKh,AdKh,AcKh"),
    (HOLDEM, "A*", "AA,A2+"),
    (HOLDEM, "As Ks, Qh Qd", "AsKs,QhQd"),
    (HOLDEM, "AsKs QhQd", "AsKs,QhQd"),
    (HOLDEM, "pairs, broadways, suited aces", "22+,KT+,QT+,JT,A2s+,ATo+"),
    (HOLDEM, "AA and KK | QQ / JJ.", "JJ+"),
    (HOLDEM, "“AA”\t‘KK’\u2028Q\u200bQ，ＪＪ", "JJ+"),
    (HOLDEM, '["AA", "55"]', "AA,55"),
    (HOLDEM, "[55,66]", "66-55"),
    (HOLDEM, '{"AA": 0.5, "KK": 1}', "AA:0.5,KK"),
    (HOLDEM, "AA, [25%]AKs[/25%], [50.0]AQs, KhQh[/50]", "AA,AKs:0.25,AQs:0.5,KhQh:0.5"),
    (HOLDEM, "[31.997500000000002]AA[/31.997500000000002]", "AA:0.32"),
    (HOLDEM, "[0.27]Q7s[/0.27],[29.99]J7s[/29.99]", "Q7s:0.0027,J7s:0.2999"),
    (HOLDEM, "(AA,KK):0.5, AKs (25%), 22,40%(QQ)", "KK+:0.5,QQ:0.4,22,AKs:0.25"),
    (HOLDEM, "AA:1,55:1,44:0,33:0.5", "AA,55,33:0.5"),
    (HOLDEM, "AA:1,55,KK:0,54s", "AA,55,54s"),
    (HOLDEM, "AA:0.12345,KK:0.00004,QQ:2.5e-05,JJ:1.00000001", "AA:0.1235,KK-QQ:0.0001,JJ"),
    (HOLDEM, "AA,99\nKK,88", "KK+,99-88"),
    (JOKERS, "joker joker", "X1X2"),
    (JOKERS, "As 🃏", "X1As"),
    (JOKERS, "X2?", "X2?"),
    (JOKERS, "X19h,AA", "AA,X19h"),
    (JOKERS, "100%", "100%"),
    (JOKERS, "any", "random"),
    (SHORT, "Axs, 99-", "99-66,A6s+"),
    (SHORT, "100%", "random"),
    (OMAHA, "Kh As Ks Ah", "AsAhKsKh"),
    (OMAHA, "AsAh**", "AsAh??"),
    (OMAHA, "10 J Q K", "KQJT"),
    (OMAHA, "AAAA", "AsAhAdAc"),
    (OMAHA, "****", "random"),
    (OMAHA, "2s 2h 3s 3h, [50]AsAhKsKh[/50], 9s9h9d9c:0", "AsAhKsKh:0.5,3s3h2s2h"),
    (GAMES["omaha5"], "*AK*A", "AAK**"),
]

DOUBTFUL = [
    (HOLDEM, "Kxs", "K2s+", "any lower rank"),
    (HOLDEM, "A5-A2s", "A5s-A2s", "suited"),
    (HOLDEM, "QJ+", "AK,KQ,QJ", "not QJ alone"),
    (HOLDEM, "AA:0,55; KK:0,25", "AA:0.55,KK:0.25", "decimal point"),
    (HOLDEM, "[50,5]AA[/50,5]", "AA:0.505", "decimal point"),
    (HOLDEM, "1,5%", "QQ+", "decimal point"),
    (HOLDEM, "AA:100,KK:1", "AA,KK:0.01", "percentages: 1%"),
    (HOLDEM, "[0.5]AA[/0.5]", "AA:0.005", "0.5%"),
    (HOLDEM, "QQ+,KK:0", "AA,QQ", "later one"),
    (HOLDEM, "AJs+; Weights: AQs:75%", "AKs,AQs:0.75,AJs", "later one"),
    (HOLDEM, "AA\t0,5\nKK\t1", "AA:0.5,KK", "a hand and its weight"),
    (HOLDEM, "AA,100\nKK,75", "AA,KK:0.75", "a hand and its weight"),
    (HOLDEM, "Hand;Weight\r\nAA;1\r\nAKs;25%\r\n;\r\n", "AA,AKs:0.25", "a table"),
    (HOLDEM, "sep=;\n;Combo;Freq\n;AA;1\n;KK;0.5", "AA,KK:0.5", "a table"),
    (HOLDEM, "Hand,Weight,\nAA,1,\nKK,0.5,", "AA,KK:0.5", "a table"),
    (HOLDEM, "KK,22,1%", "KK+,22", "not a size or a weight"),
    (HOLDEM, "AA, 100%", "random", "not a size or a weight"),
    (HOLDEM, "AA, AKs (75)", "AA,75,AKs", "not a weight"),
    (HOLDEM, "AA,75,KK,25", "KK+,75,52", "not a weight"),
    (HOLDEM, "TT + AK", "TT+,AK", "higher ones"),
    (HOLDEM, "Kxs+", "A2s+,K2s+", "every higher rank"),
    (HOLDEM, "AK ?", "random", "every hand"),
    (OMAHA, "AsAh", "AsAh??", "unknown"),
    (OMAHA, "aaxx", "AA**", "x was read as any card"),
    (OMAHA, "AA", "AA**", "any hand with those ranks"),
]

# What is marked, and what the message says of it.
REFUSED = [
    (HOLDEM, "QQ+, A\u200bZs", "A\u200bZs", "Z is not a rank"),
    (HOLDEM, "🂡🂮,AsKz", "AsKz", "z is not a suit"),
    (HOLDEM, "AKx", "AKx", "neither s"),
    (HOLDEM, "AsKsQh", "AsKsQh", "has 3 cards"),
    (HOLDEM, "AsKs?", "AsKs?", "has 3 cards"),
    (HOLDEM, "As*Ks", "As*Ks", "not a hand"),
    (HOLDEM, "AAKK", "AAKK", "two cards a hand"),
    (HOLDEM, "AK-QQ", "AK-QQ", "not a span"),
    (HOLDEM, "A5s-A2o", "A5s-A2o", "not a span"),
    (HOLDEM, "QQ+,!KK", "!KK", "weight 0"),
    (HOLDEM, "AA:0", "AA:0", "no hand"),
    (HOLDEM, "AA:150", "150", "too large"),
    (HOLDEM, "AA:nan", "AA:nan", "no readable weight"),
    (HOLDEM, "AA:", "AA:", "no readable weight"),
    (HOLDEM, "AKs 0.5", "0.5", "AKs:0.5"),
    (HOLDEM, "[50]AA[/60]", "[/60]", "does not close '[50]'"),
    (HOLDEM, "AA[/50]", "[/50]", "closes nothing"),
    (HOLDEM, "[50]AA:0.5[/50]", "AA", "two weights"),
    (HOLDEM, "(" * 9 + "AA" + ")" * 9, "(", "too deep"),
    (HOLDEM, "joker As", "joker", "without jokers"),
    (JOKERS, "X1X1", "X1", "twice"),
    (SHORT, "As5s", "5s", "short deck"),
    (SHORT, "AK,22+", "22", "short deck"),
    (OMAHA, "AsAhKsKhQd", "AsAhKsKhQd", "has 5 cards"),
    (OMAHA, "AsAhKsKz", "Kz", "not a card"),
    (GAMES["omaha5"], "AAAAA", "AAAAA", "four cards of each rank"),
]


@pytest.mark.parametrize(("game", "text", "canonical"), PLAIN)
def test_plain_text_has_its_canonical_form_and_no_note(game, text, canonical):
    holding, notes = read_holding(text, game)
    assert (holding_text(holding, game), notes) == (canonical, ())
    assert read_holding(canonical, game) == (holding, ())


@pytest.mark.parametrize(("game", "text", "canonical", "words"), DOUBTFUL)
def test_a_doubtful_reading_is_stated(game, text, canonical, words):
    holding, notes = read_holding(text, game)
    assert holding_text(holding, game) == canonical
    assert words in " ".join(notes)


@pytest.mark.parametrize(("game", "text", "marked", "words"), REFUSED)
def test_a_refusal_marks_its_part_and_says_why(game, text, marked, words):
    with pytest.raises(InputError) as refusal:
        read_holding(text, game)
    assert text[slice(*refusal.value.span)] == marked
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("AA:0,55", "0.55", "the hand 55"),
        ("AKs 50%", "AKs:50%", "top 50%"),
        ("22,5%", "top 22.5%", "the hand 22"),
        ("AA:50,KK:0.5", "50%", "0.5%"),
        ("AxKx", "suited", "any suits"),
        ("AA,75\nKK,25", "weight 75%", "two hands"),
    ],
)
def test_two_likely_readings_are_both_named(text, one, other):
    with pytest.raises(InputError, match="could") as refusal:
        read_holding(text, HOLDEM)
    assert one in str(refusal.value)
    assert other in str(refusal.value)


def test_values_are_literally_what_the_text_says():
    assert read_holding("2s3h", HOLDEM).value == Known((5, 0))
    assert read_holding("AsAh:0.25,2c2d", HOLDEM).value == Weighted(
        (((49, 48), 2500), ((3, 2), 10000))
    )
    assert read_holding("2AA*", OMAHA).value == Pattern((12, 12, 0))


def test_a_list_of_every_hand_with_one_card_is_that_card():
    text = ",".join(f"As{card_name(card)}" for card in HOLDEM.deck if card_name(card) != "As")
    assert read_holding(text, HOLDEM).value == Known((48,))
    assert isinstance(read_holding(text, JOKERS).value, Weighted)


def test_a_solver_export_of_every_combo():
    def weight(low, high):
        return "1" if rank_of(low) == rank_of(high) else "0.25" if rank_of(high) == 12 else "0"

    pairs = combinations(HOLDEM.deck, 2)
    text = ",".join(f"{card_name(b)}{card_name(a)}: {weight(a, b)}" for a, b in pairs)
    assert holding_text(read_holding(text, HOLDEM).value, HOLDEM) == "22+,A2+:0.25"


def test_every_top_percent_follows_the_reference_order():
    order = json.loads((Path(__file__).parents[1] / "cases/preflop_vs_random.json").read_text())
    for percent in range(1, 101):
        hands, combos = [], 0
        for hand in order:
            combos += hand["combos"]
            if 100 * combos <= percent * 1326:
                hands.append(hand["hand"])
        listed = read_weights(",".join(hands), HOLDEM).value
        assert read_weights(f"{percent}%", HOLDEM).value == listed


def test_short_deck_top_percent_is_of_its_630_combos():
    assert combo_count(read_holding("1%", SHORT).value, SHORT) == 6
    assert 315 - 12 < combo_count(read_holding("50%", SHORT).value, SHORT) <= 315


def test_solver_forms():
    weights = read_weights("KK+,AQs+:0.125,AhKd:0.5", HOLDEM).value
    assert pio_text(weights, HOLDEM) == "AA,AKs:0.125,AQs:0.125,KK,AhKd:0.5"
    assert gto_plus_text(weights, HOLDEM) == "AA,KK,[50]AhKd[/50],[12.5]AKs,AQs[/12.5]"


@pytest.mark.parametrize("text", ["AA**", "KQJT", "AAA*", "K2**"])
def test_a_pattern_counts_every_hand_with_its_ranks(text):
    left = [card for card in OMAHA.deck if card % 3 == 0 or card > 42]
    blockers = sum(1 << card for card in OMAHA.deck if card not in left)
    hands = ([RANK_LETTERS[rank_of(card)] for card in hand] for hand in combinations(left, 4))
    fitting = sum(all(hand.count(r) >= text.count(r) for r in text.strip("*")) for hand in hands)
    assert combo_count(read_holding(text, OMAHA).value, OMAHA, blockers) == fitting > 0


def test_the_longest_text_is_read_and_a_longer_one_refused():
    assert read_holding("100%," * 20_000, HOLDEM).value == Known()
    for text in ["100%," * 20_000 + "A", "♠" * 33_334]:
        with pytest.raises(InputError, match="over 100 KB"):
            read_holding(text, HOLDEM)


def test_messages_and_notes_stay_short():
    with pytest.raises(InputError) as refusal:
        read_holding("AA," + "Z\x1b" * 40_000, HOLDEM)
    assert len(str(refusal.value)) < 150
    assert str(refusal.value).isprintable()
    connectors = ",".join(f"{RANK_LETTERS[low + 1]}{RANK_LETTERS[low]}s+" for low in range(11))
    notes = read_holding(connectors, HOLDEM).notes
    assert len(notes) == 8
    assert notes[-1].startswith("4 more")
