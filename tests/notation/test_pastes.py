"""Chart lines, slips and other programs' terms: each is read rightly, or refused with its cause."""

import json
from pathlib import Path

import pytest

from cardcore import InputError, Range, open_link
from cardcore.cli import main

CHART = "22+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KJo+"


def refusal_of(text):
    with pytest.raises(InputError) as refusal:
        Range(text)
    return refusal.value


@pytest.mark.parametrize("percent", ["20%", "15%", "23%", "~22%", "Top 20%", "15-20%", "20,5 %"])
@pytest.mark.parametrize(
    "line",
    [
        *("{} {}", "{}: {}", "{} ({})", "{} [{}]", "[{}] {}", "{} - {}", "{}\n{}", "{};{}"),
        *("BTN {} {}", "{1} ({0})", "{1} {0}", "{1} = {0}"),
    ],
)
def test_a_percent_near_the_size_is_a_label(percent, line):
    assert Range(line.format(percent, CHART)) == Range(CHART)
    assert len(Range(CHART)) == 250


@pytest.mark.parametrize("percent", ["14%", "24%"])
@pytest.mark.parametrize("line", ["{} {}", "{}: {}", "{} ({})", "[{}] {}", "{}\n{}"])
def test_a_percent_over_a_quarter_off_is_a_question(percent, line):
    refusal = refusal_of(line.format(percent, CHART))
    assert "18.9%" in str(refusal)
    meant = [CHART, f"{percent}, {CHART}", f"({CHART}):{percent}"]
    assert [Range(choice.text) for choice in refusal.choices] == list(map(Range, meant))
    assert refusal.choices[0].combos == 250


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (text, "JJ+,AK")
            for text in (
                "JJ+ (1.8%), AK (1.2%)",
                "JJ+ (2%), AK (1%)",
                "JJ+ (1,8%); AK (1,2%)",
                "JJ+ [1.8%], AK [3%]",
                "JJ+ (1.8%), AK",
                "JJ+, AK (1.2%)",
                "JJ+ 1.8%\nAK 1.2%",
                "JJ+ (24 combos), AK (16 combos)",
                "Value: JJ+ (1.8%), AK (1.2%)",
            )
        ),
        ("pairs (5.9%), suited aces (3.6%)", "22+,A2s+"),
        ("JJ+ (50%), AK (25%)", "JJ+:0.5,AK:0.25"),
        ("5% and AK", "77+,AJs+,AK"),
        ("5%;22+;AK", "22+,AJs+,AK"),
        ("5%:55", "77+:0.55,AJs+:0.55"),
        ("BTN open AT KQ 22+", "22+,AT,KQ"),
        ("BTN open to 2.5x with ante 6max 100bb 22+", "22+"),
        ("BTN 3b vs CO at 40bb 22+", "22+"),
        ("CO 9-max 30bb+ NL50 22+", "22+"),
        ("KQd", "KdQd"),
        ("22+, KQd, KJd", "22+,KdQd,KdJd"),
        ("22+, A3d-A2d", "22+,Ad3d,Ad2d"),
        ("any 2 cards", "random"),
        ("any 2 broadway cards", "AT+,KT+,QT+,JT"),
        (".open {77+} tight, fold AJ", "77+"),
        (".3bet {QQ+} // against nits", "QQ+"),
        ("MP2 46,21% 46,02% 0,20% { 99+ } villain", "99+"),
        ("[Ax-Qx]y", "QQ+,A2o+,K2o+,Q2o+"),
        ("A[2-5]$s, QQ+", "QQ+,A5s-A2s"),
        ("[As-Qs]s", "AsXs,KsXs,QsXs"),
        ("(AK,AQ)$o@50", "AQo+:0.5"),
        ("A$s", "A2s+"),
        ("$s", "3xs+"),
        ("$o", "22+,3xo+"),
    ],
)
def test_a_paste_equals_its_plain_form(text, meant):
    assert Range(text) == Range(meant)


@pytest.mark.parametrize("slip", ["A2z+", "KQi", "Az-A2s", "A2sz", "2+", "Q", "KQsuted", "A1s+"])
@pytest.mark.parametrize("line", ["BTN open {} 22+ K9s+", "CO {} 22+", "UTG: AA\nCO {} 22+"])
def test_a_mistyped_hand_is_never_part_of_a_label(slip, line):
    refusal = refusal_of(line.format(slip))
    assert slip in str(refusal) or refusal.choices[1].text == f"{slip} 22+"


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("22+, KQd, AJo+", ["22+,KdQd,AJo+", "22+,KQs,AJo+"]),
        ("22+, AS2+", ["22+,As2x+", "22+,A2s+"]),
        ("A2d+", ["Ad2d+", "A2s+"]),
        ("22+, KQsd", ["22+,KsQd", "22+,KQs"]),
        ("BTN: 22+, Axc", ["22+,AcXc", "22+,A2s+"]),
        ("JJ+: 1.8%, AK: 1.2%", ["JJ+,AK", "JJ+:0.018,AK:0.012"]),
        ("JJ+ (1.8%), AK (50%)", ["JJ+,AK", "JJ+:0.018,AK:0.5"]),
        (f"{CHART}\n20%", [CHART, f"20%,{CHART}"]),
    ],
)
def test_text_with_two_readings_offers_both(text, readings):
    choices = refusal_of(text).choices
    assert [Range(choice.text) for choice in choices] == list(map(Range, readings))
    assert all(choice.combos for choice in choices)


def test_hands_after_a_closing_bracket_are_not_a_remark():
    assert "'AK' stands after" in str(refusal_of(".open {77+}, AK"))


def test_the_command_line_names_the_doubt_and_takes_a_choice(capsys):
    assert main(["range", "22+, KQd"]) == 2
    assert "'KQd' could be only diamonds" in capsys.readouterr().err
    assert main(["range", "22+, KQd", "--choose", "KQs"]) == 0
    assert "22+,KQs" in capsys.readouterr().out


@pytest.mark.parametrize(
    "case", json.loads(Path(__file__).with_name("links_of_misread_pastes.json").read_bytes())
)
def test_a_released_link_keeps_the_hands_that_its_paste_was_read_as(case):
    result = open_link(case["link"])
    assert (result.players[0].equity, result.notes) == (case["equity"], ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("AsKs-AsTs", "AsKs*,AsQs*,AsJs*,AsTs*"),
        ("[Ax-Qx]x", "Aww,Kww,Qww"),
        ("[Ax,Kx]xyy", "Awwyy,Kwwyy"),
        ("AA$s", "AA!wxyz"),
        ("AK$o", "AK!ssss!hhhh!dddd!cccc"),
    ],
)
def test_omaha_takes_the_same_terms(text, meant):
    assert set(Range(text, game="omaha")) == set(Range(meant, game="omaha"))
