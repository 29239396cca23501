"""Pastes that are no plain list: each is read as its form, offered as choices, or refused."""

import json

import pytest

from cardcore.bridge import replies
from cardcore.cli import main
from cardcore.errors import InputError
from cardcore.notation.holdings import holding_text, read_holding
from cardcore.notation.spots import read_spot
from cardcore.poker.games import GAMES, HOLDEM

RANKS = "AKQJT98765432"
ACTIONS = "Hand,Raise,Call,Fold\nQQ,100,0,0\nA5s,30,20,50\n"


def grid(pair, ace_king, other, delimiter=",", has_ranks=True):
    rows = [[pair if row == column else other for column in RANKS] for row in RANKS]
    rows[0][1] = ace_king
    if has_ranks:
        rows = [["", *RANKS], *([rank, *row] for rank, row in zip(RANKS, rows, strict=True))]
    return "\n".join(map(delimiter.join, rows))


# The text, its canonical form, and words from its notes.
READ = [
    ("9.5% - 22+, A2s+", "22+,A2s+", "its size"),
    ("Top 10%: 22+, A2s+", "22+,A2s+", "its size"),
    ("22+, A2s+, 9.5%", "22+,A2s+", "its size"),
    ("22+, A2s+ (126 combos, 9,5%)", "22+,A2s+", "its size"),
    ("6.6%, 22+:50%, A2s+", "22+:0.5,A2s+", "its size"),
    ("BTN 5.9% pairs", "22+", "its size"),
    ("15%(22+, A2s+)", "22+:0.15,A2s+:0.15", "size is 9.5%"),
    ("KK+,40:JJ,AQs", "KK+,JJ:0.4,AQs:0.4", "weight before"),
    ("HJ (42%) 22+, A2s+", "22+,A2s+", "'HJ'"),
    ("25BB 22+", "22+", "'25BB'"),
    ("ATs+ (suited aces)", "ATs+", "'suited aces' was read as ATs+"),
    ("suited aces and kings", "KK,A2s+", "the pair alone"),
    ("UTG+1 77+, AQ+", "77+,AQ+", "'UTG+1'"),
    ("BTN vs 3bet at 25bb: TT+", "TT+", "'BTN vs 3bet at 25bb'"),
    ("My button range\n22+,\nKTs+", "22+,KTs+", "'My button range'"),
    ("Открытие: ТТ+, АКо", "TT+,AKo", "Cyrillic"),
    ("pairs (22-66), AK", "66-22,AK", "'pairs (22-66)'"),
    ("77+ pairs", "22+", "'pairs' was read as 22+"),
    ("any AK", "AK", "'any AK'"),
    ("suited one-gappers QTs+", "AQs,KJs,QTs", "gappers"),
    ("EV,Weight,Hand\n5,1,AA\n3,0.5,22", "AA,22:0.5", "Left out of the table: 'EV'"),
    (",hand,weight\n0,AA,1\n1,KK,0.5\n2,QQ,1", "AA,KK:0.5,QQ", "a table"),
    ("Chart\n\nMano;Peso\nAA;1\nKK;0,5\nTotal;1,5", "AA,KK:0.5", "'Peso'"),
    ("Hand Weight\nAA 1\nKK 0.5", "AA,KK:0.5", "a table"),
    ("| Hand | Play |\n|---|---|\n| AA | yes |\n| 72o | no |", "AA", "'Play'"),
    ("Hand,Raise,Call\nAA,1,0\nKK,0.5,0", "AA,KK:0.5", "'Raise'"),
    ("AA,0,5\nKK,0,25", "AA:0.5,KK:0.25", "decimal point"),
    ("AA,KK,QQ\n1,0.5,0.25", "AA,KK:0.5,QQ:0.25", "a table"),
    ("pairs,50%\nAKs,100%", "22+:0.5,AKs", "a table"),
    ("AA\n100%\nKK\n50%", "AA,KK:0.5", "followed by a weight"),
    (grid("1", "0.5", "0"), "22+,AKs:0.5", "suited hands above"),
    (grid("100", "50", "0", " ", has_ranks=False), "22+,AKs:0.5", "13×13"),
    ("Open\n" + grid("1", "0,5", "", ";"), "22+,AKs:0.5", "13×13"),
    ('{"name": "UTG", "stack": 25, "hands": {"AA": 100, "76": 50}}', "AA,76:0.5", "'UTG'"),
    ('[{"hand": "AA", "weight": 1}, {"hand": "22", "weight": 0.5}]', "AA,22:0.5", "JSON"),
    ('{"hands": ["AA", "KK"], "weight": 0.5}', "KK+:0.5", "JSON"),
    ("{'raise': ['AA', 'KK',], 'call': []}", "KK+", "'raise'"),
    ('```json\n// Mine\n{"raise": {"AA": 1, "55": 0.5}}\n```', "AA,55:0.5", "'raise'"),
    ("MP2  46,21%  46,02%  0,20% AsKs", "AsKs", "calculator's result"),
    ("Seat 3: AA88 showed [Qs Qd] and won ($5) with a pair", "QsQd", "hand history"),
    ("PokerCruncher V.1\n\n(9.5%)\n{AJs+; Weights: AQs:75%}", "AKs,AQs:0.75,AJs", "PokerCruncher"),
]

CHOICES = [
    (ACTIONS, {"Raise": "QQ,A5s:0.3", "Call": "A5s:0.2", "Fold": "A5s:0.5"}),
    ("Hand;Raise;Call\nAA;99;1", {"Raise": "AA:0.99", "Call": "AA:0.01"}),
    ("Hand\tRaise\tCall\nAA\t\t1\nKK\t1", {"Raise": "KK", "Call": "AA"}),
    ("Hand,Action\nAA,Raise\nKK,raise\n72o,Fold", {"Raise": "KK+", "Fold": "72o"}),
    ("Hand,Weight,Bet\nAA,0.5,0.5", {"Weight": "AA:0.5", "Bet × Weight": "AA:0.25"}),
    ("Raise,Call\nAA,QQ\nKK,", {"Raise": "KK+", "Call": "QQ"}),
    ('Position,Range\nUTG,"TT+,AK"\nCO,22+', {"UTG": "TT+,AK", "CO": "22+"}),
    (grid("R", "C", "", "\t"), {"R": "22+", "C": "AKs"}),
    ("UTG: 77+,\nAQ+\nCO: 20%", {"UTG": "77+,\nAQ+", "CO": "20%"}),
    ("Raise: QQ+, Call: JJ-22", {"Raise": "QQ+", "Call": "JJ-22"}),
    (
        '{"AA": "raise", "KK": {"raise": 0.5, "call": 0.5}}',
        {"raise": "AA,KK:0.5", "call": "KK:0.5"},
    ),
    ('{"UTG": "15%", "CO": {"open": ["AZs"]}}', {"UTG": "15%", "CO open": "AZs"}),
    ('{"actions": ["X", "B"], "strategy": {"AA": [0.2, 0.8]}}', {"X": "AA:0.2", "B": "AA:0.8"}),
    ("#Type#NoLimit\n#Range0#AA\n#Range1#KK\n#Pot#55", {"Range0": "AA", "Range1": "KK"}),
    ("[Userdefined]\n.Open\n..CO {22+}\n.BB {A2+}", {"Open / CO": "{22+}", "BB": "{A2+}"}),
]

# The text, what is marked in it, and words from the message.
REFUSED = [
    ("8.9%, 44+ AZs+", "AZs+", "Z is not a rank"),
    ("23,4% (22+, A2s+)", "23,4%", "not the size"),
    ("QQ+, 50% pairs", "pairs", "its weight or a top percent"),
    ("CO AZs, KK", "AZs", "Z is not a rank"),
    ("CO small pairs, AK", "small", "players differ"),
    ("AZs, KZs\nAA", "AZs", "Z is not a rank"),
    ("CO:", "CO", "no hands after it"),
    ("AA, Bob: KK", "Bob", "label"),
    ("Suited: AK, AQ\nPairs: 77+", "AK", "its s or its o"),
    ("pocket tens, except AK", "except", "weight 0"),
    ("Hand,Raise", "Hand,Raise", "no rows"),
    ("Hand,Weight\nAA,1\nKK,#N/A", "#N/A", "not a weight"),
    ("Hand,Weight\nAA,1\nKZ,1", "KZ", "Z is not a rank"),
    ("AZs,50\nKK,100", "AZs", "Z is not a rank"),
    ("Hand,Combos\nAA,6\nAKs,4", "Combos", "not a column of weights"),
    ("Hand,Weight,Hand,Weight\nAA,1,KK,1", "KK", "second column"),
    ("Position,Range\nUTG,22+,AK", "UTG,22+,AK", "more cells"),
    (grid("20", "8.4", "0"), "20", "stack sizes"),
    ("AA,\nDealt to Hero [Jc 9c]", "AA,", "one or the other"),
    ("0 1 " * 600, ("0 1 " * 600).strip(), "1,200 numbers"),
    ('{"raise": ["AA" "KK"]}', None, "line 1"),
    ('{"raise": {"AA": 1, "KK": "n/a"}}', "n/a", "not a weight"),
    ("Hand,Raise,Call\nAZ,1,0\nKK,0,1", "AZ", "Z is not a rank"),
    ('{"stack": 100}', None, "no hands"),
    ('{"raise":' * 5000, None, "JSON"),
    ("".join(f"Seat {seat}x{seat}: AA\n" for seat in range(201)), None, "over 200 ranges"),
]


def name(value):
    return value[:30] if isinstance(value, str) else ""


@pytest.mark.parametrize(("text", "canonical", "words"), READ, ids=name)
def test_a_form_is_read_and_named(text, canonical, words):
    holding, notes = read_holding(text, HOLDEM)
    assert holding_text(holding, HOLDEM) == canonical
    assert words in " ".join(notes)


@pytest.mark.parametrize(("text", "choices"), CHOICES, ids=name)
def test_several_ranges_are_offered(text, choices):
    with pytest.raises(InputError, match="choose") as refusal:
        read_holding(text, HOLDEM)
    assert {choice.label: choice.text for choice in refusal.value.choices} == choices


@pytest.mark.parametrize(("text", "marked", "words"), REFUSED, ids=name)
def test_a_refusal_names_the_true_cause(text, marked, words):
    with pytest.raises(InputError) as refusal:
        read_holding(text, HOLDEM)
    span = refusal.value.span
    assert (span and text[slice(*span)]) == marked
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("AA,KK\nQQ,76s", "QQ+,76s"),
        ("22,33,44\n55,66,76", "66-22,76"),
        ("55:0.5, 66:1", "66,55:0.5"),
        ('{"76": 1, "54": 0.5}', "76,54:0.5"),
        ("pairs:0.5, AK", "22+:0.5,AK"),
        ("AK suited aces", "AA,AKs"),
        ("jacks", "JJ"),
        ("AA:0,sixes,KK", "KK,66"),
        ("6%(AKs), 22+", "22+,AKs:0.06"),
        ("top 5% of hands", "77+,AJs+"),
        ("22+, 5%", "22+,AJs+"),
        ("[50%]AA[/50%], KK", "AA:0.5,KK"),
        ('[{"AA": 1}, {"KK": 0.5}]', "AA,KK:0.5"),
        ("HJ DK", "KdJh"),
        ("5%@25", "77+:0.25,AJs+:0.25"),
        ("top 5%,\nAhKd", "77+,AJs+,AhKd"),
        ("Kxo, 10%-25%", "10%-25%,K2o+"),
        ("22 (AA), AK:1/KK", "KK+,22,AK"),
    ],
)
def test_a_list_that_looks_like_another_form_stays_a_list(text, canonical):
    assert read_holding(text, HOLDEM).value == read_holding(canonical, HOLDEM).value


def test_other_games_take_the_forms_that_suit_them():
    omaha, short = GAMES["omaha"], GAMES["shortdeck"]
    for text in ("Dealt to Bo [As Ah Ks Kh]", "Hero: AsAhKsKh", "Hand,Weight\nAs Ah Ks Kh,1"):
        assert holding_text(read_holding(text, omaha).value, omaha) == "AsAhKsKh"
    assert holding_text(read_holding("1 0.5" + " 0" * 79, short).value, short) == "AA,AKs:0.5"


def test_a_wrapped_hand_is_marked_where_it_stands():
    text = "Dealt to Hero [Jc 9c]"
    with pytest.raises(InputError, match="twice") as refusal:
        read_spot(["9c9d", text], "", "", HOLDEM)
    assert text[slice(*refusal.value.span)] == "9c"


def test_the_page_gets_each_choice_with_its_size():
    (reply,) = replies(json.dumps({"route": "spot.read", "players": [ACTIONS, "AA"]}))
    first = json.loads(reply)["result"]["errors"][0]["choices"][0]
    assert first == {"label": "Raise", "combos": 7.2, "text": "QQ,A5s:0.3"}


def test_the_command_line_lists_the_choices_and_takes_them_in_order(tmp_path, capsys):
    (chart := tmp_path / "chart.csv").write_text(ACTIONS)
    command = ["equity", f"@{chart}", "KcKd", f"@{chart}", "--board", "2c3d7h8s9s", "--json"]
    assert main(command) == 2
    assert "1. Raise (7.2 combos); 2. Call (0.8 combos); 3. Fold" in capsys.readouterr().err
    assert main([*command, "--choose", "raise", "--choose", "3"]) == 0
    hands = [player["hand"] for player in json.loads(capsys.readouterr().out)["players"]]
    assert hands == ["QQ,A5s:0.3", "KdKc", "A5s:0.5"]
    assert main([*command, "--choose", "limp"]) == 2
    assert "'limp' names none" in capsys.readouterr().err
    assert main(["equity", "AA", "KK", "--choose", "raise"]) == 2
    assert "not needed" in capsys.readouterr().err
