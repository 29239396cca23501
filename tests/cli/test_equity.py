"""`cardcore equity`, as its user meets it."""

import json
import subprocess
import sys

import pytest

from cardcore import calculate
from cardcore.cli import main, progress


@pytest.fixture
def equity(capsys):
    def run(*arguments):
        assert main(["equity", *arguments]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return run


def test_the_table_gives_each_seat_and_the_method(equity):
    assert equity("AsKs", "QhQd").splitlines() == [
        "Texas hold'em",
        "",
        "Seat  Hand  Equity     Win    Tie",
        "1     AsKs  46.21%  46.02%  0.39%",
        "2     QhQd  53.79%  53.59%  0.39%",
        "",
        "exact, 1,712,304 deals",
    ]


def test_a_flag_may_stand_between_seats(equity):
    assert equity("AA", "--board", "Ah8d3c", "KK") == equity("AA", "KK", "--board", "Ah8d3c")


def test_json_is_the_librarys_result(equity):
    printed = equity("AsKs", "QQ+", "--board", "Ah8d3c", "--dead", "2c", "--json")
    result = calculate(["AsKs", "QQ+"], board="Ah8d3c", dead="2c")
    assert printed == json.dumps(result.to_json()) + "\n"


def test_sampled_figures_carry_their_intervals_and_follow_the_seed(equity):
    first, again, other = (
        equity("AsKs", "random", "--samples", "15,000", "--seed", seed) for seed in "aab"
    )
    assert "estimated from 15,000 deals" in first
    assert first.splitlines()[3].count("±") == 3
    assert first == again != other


def test_doubtful_input_is_noted(equity):
    notes = calculate(["AsKs", "AA:0,5"], board="Ah8d3c").notes
    assert f"Note: {notes[0]}" in equity("AsKs", "AA:0,5", "--board", "Ah8d3c")


def test_a_range_is_read_from_a_file(equity, tmp_path):
    path = tmp_path / "open.txt"
    path.write_text("QQ+\r\nAK", encoding="utf-16")
    board = ("--board", "Ah8d3c")
    assert equity("JsJh", f"@{path}", *board) == equity("JsJh", "QQ+,AK", *board)


def test_hi_lo_shows_high_low_and_scoop_apart(equity):
    # Both have the same low, and the straight takes the high: the kings are quartered.
    lines = equity("As2sKhKd", "Ah2hQcJc", "--board", "3c4d8hTs9s", "--game", "omaha-hilo")
    assert [line.split()[2:] for line in lines.splitlines()[2:5]] == [
        ["Equity", "High", "Low", "Scoop", "Share"],
        ["25.00%", "0.00%", "25.00%", "0.00%", "100.00%"],
        ["75.00%", "50.00%", "25.00%", "0.00%", "100.00%"],
    ]


def test_jokers_are_wild(equity):
    assert "100.00%" in equity("X1X2", "AsAh", "--board", "KsKhKd2c3c", "--jokers").splitlines()[3]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("AsKs", "2 to 10 seats"),
        ("AsKs AsQd", "As is used twice"),
        ("AsKs AZs", "Z is not a rank"),
        ("AA AA AA", "cannot all be dealt"),
        ("AsKs @no-such-file", "Cannot open"),
        ("AsKs QQ --samples 1.5", "not a whole number"),
        ("AsKs QQ --samples lots", "not a whole number"),
        ("AsKs QQ --samples 5", "from 100"),
        ("AsKs QQ --samples 500 --exact", "not allowed with"),
        ("AsKs QQ --game stud", "not a game"),
        ("AsKs QQ --game shortdeck --jokers", "no jokers"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(["equity", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert len(printed.err.splitlines()) == 1
    assert cause in printed.err


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_on_a_terminal_only_and_is_wiped(capsys, monkeypatch, on_terminal):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    main(["equity", "AsKs", "random", "--samples", "200k"])
    shown = capsys.readouterr().err
    assert ("left" in shown and shown.endswith(" \r")) if on_terminal else shown == ""


@pytest.mark.parametrize(
    ("has_fast", "long_seconds", "times"), [(False, 0, 1), (False, 3600, 0), (True, 0, 0)]
)
def test_long_work_without_fast_says_so_once(capsys, monkeypatch, has_fast, long_seconds, times):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "LONG_SECONDS", long_seconds)
    monkeypatch.setattr(progress, "find_spec", lambda name: has_fast)
    progress.suggest_fast.cache_clear()
    main(["equity", "AsKs", "random", "--samples", "200k", "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["deals"] == 200_000
    assert printed.err.count("cardcore[fast]") == len(printed.err.splitlines()) == times


def test_it_runs_as_a_module():
    command = [sys.executable, "-m", "cardcore", "equity", "AsKs", "QhQd", "--board", "Ah8d3c"]
    assert "91.21%" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
