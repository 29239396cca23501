"""A whole spot typed in one line."""

import pytest

from cardcore import InputError, Range
from cardcore.cli import main
from cardcore.notation.matchups import read_arguments, read_matchup

LINES = [
    ("AK vs QQ", ("AK", "QQ"), ""),
    ("AhKh v QQ+ on Qh7h2c", ("AhKh", "QQ+"), "Qh7h2c"),
    ("Ah Kh VS. QQ+, AK versus random on Qh 7h 2c", ("Ah Kh", "QQ+, AK", "random"), "Qh 7h 2c"),
    ("A♥K♥ against 20% on the flop K72r", ("A♥K♥", "20%"), "K72r"),
    ("AhKh on Qh7h2c", ("AhKh",), "Qh7h2c"),
    ("BTN open vs QQ", ("BTN open", "QQ"), ""),
    ("BTN open vs 15%", ("BTN open", "15%"), ""),
    ("AK vs BB call vs CO", ("AK", "BB call vs CO"), ""),
    ("BTN open vs BB call", ("BTN open", "BB call vs BTN"), ""),
    ("SB 3bet vs CO call 3bet", ("SB 3-bet vs CO", "CO call 3-bet vs SB"), ""),
    ("AK vs QZ", ("AK", "QZ"), ""),
]


@pytest.mark.parametrize(("line", "players", "board"), LINES)
def test_a_line_gives_its_seats_and_board(line, players, board):
    assert read_matchup(line) == (players, board)
    assert read_arguments([line], "") == (players, board)
    assert read_arguments(line.split(), "") == (players, board)
    with pytest.raises(InputError, match="is a whole spot"):
        Range(line)


@pytest.mark.parametrize(
    "text",
    [
        *("BB vs CO: 22+", "BTN open vs BB 22+", "BTN vs 3bet at 25bb: TT+", "BB call vs BTN"),
        *("BB call vs BTN 22+", "BB 3bet vs BTN open: TT+", "BTN open on 20bb: 22+"),
        *(
            "BB call vs 3x open: 22+",
            "BB call vs 2.5x 22+",
            "BTN 20% vs 3bet: 22+",
            "BB defend vs 40% open: 22+",
        ),
    ],
)
def test_a_label_or_a_name_with_those_words_is_one_range(text):
    assert read_matchup(text) is None
    assert len(Range(text)) >= 30


def test_arguments_without_versus_are_each_a_seat():
    assert read_arguments(["AK", "QQ", "on", "Qh7h2c"], "") == (("AK", "QQ"), "Qh7h2c")
    assert read_arguments(["@a vs b", "BTN open"], "K72") == (
        ("@a vs b", "BTN open"),
        "K72",
    )
    assert read_matchup("AAxx ds v KK") == (("AAxx ds", "KK"), "")
    with pytest.raises(InputError, match="given twice"):
        read_arguments(["AK v QQ on Qh7h2c"], "Ks7d2d")


def test_the_command_line_takes_a_line(capsys):
    assert main(["equity", "AhKh", "QQ+", "--board", "Qh7h2c"]) == 0
    plain = capsys.readouterr().out
    for arguments in (["AhKh v QQ+ on Qh7h2c"], ["AhKh", "vs", "QQ+", "on", "Qh", "7h", "2c"]):
        assert main(["equity", *arguments]) == 0
        assert capsys.readouterr().out == plain
    assert main(["flops", "AK vs QQ on Qh7h2c"]) == 2
    assert "leave the board out" in capsys.readouterr().err
