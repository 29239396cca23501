"""`--share`. tests/browser/test_published.py draws the embeds that it makes."""

import json
import re
import shlex

import pytest

from cardcore import calculate, open_link
from cardcore.cli import main
from cardcore.publish.envelope import read_link
from cardcore.support.wording import percent

SPOT = "equity AhKh QQ+,77 --board Qh7h2c"
SITE = "--site https://example.org/poker"


@pytest.fixture
def shared(capsys):
    def run(command, form):
        assert main(shlex.split(f"{command} --share {form} {SITE}")) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("flags", "fact", "opens"),
    [
        ("", "You: A♥ K♥: 33.84% equity", {}),
        ("--show outs", "Out: J♥ 89%, 10♥ 89%, 9♥ 89%", {"xw": "outs"}),
        ("--show heat", "70% to 79%: QQ 74%, 77 74%", {"xw": "range", "xo": "heat", "xr": "2"}),
        ("--show classes", "Set: 6 combos (share 50.00%", {"xw": "range", "xr": "2"}),
        ("--pot 100 --bet 50", "gains 17.68", {"xw": "decide", "xp": "100", "xb": "50"}),
        (
            "--stacks 50,80",
            "Main pot (100): You 33.84%",
            {"xw": "decide", "xo": "allin", "xp": "0", "xb": ""},
        ),
    ],
)
def test_a_post_has_the_panels_facts_and_opens_on_it(shared, flags, fact, opens):
    text = shared(f"{SPOT} {flags}", "text")
    assert fact in text
    address = text.splitlines()[-1]
    assert address.startswith("https://example.org/poker/#")
    assert address == shared(f"{SPOT} {flags}", "link").strip()
    assert {name: v for name, v in read_link(address).fields.items() if name[0] == "x"} == opens
    assert open_link(address).players == calculate(["AhKh", "QQ+,77"], board="Qh7h2c").players


def test_a_title_and_names_stay_text_on_one_line(shared):
    command = f"""{SPOT} --show outs --title '"><b>A\n draw' --name '[b]Ann'"""
    code = shared(command, "embed")
    assert re.findall(r"<(/?\w+)", code) == ["iframe", "/iframe", "script", "/script"]
    assert 'title="&#34;&#62;&#60;b&#62;A draw"' in code
    fields = read_link(re.search('src="(.*?)"', code)[1]).fields
    assert (fields["t"], fields["n1"]) == ('"><b>A draw', "[b]Ann")
    assert json.loads(fields["xe"])[:2] == [1, "outs"]
    assert "［b］Ann has 8 outs" in shared(command, "bbcode")


def test_an_earlier_street_does_not_show_later_choices(shared):
    line = "equity AhKh QQ+,77 --board Qh7h2c3s --keep 'flop: set' --keep 'turn: quads, set'"
    assert "QQ+, 77; flop: set: 74.44%" in shared(f"{line} --street flop", "text")


def test_a_chart_is_published_with_its_stack(shared):
    text = shared("pushfold --stack 8 --ante 0.125", "text")
    assert "\nSB pushes 67.49%: 22+, A2+" in text
    fields = read_link(text.splitlines()[-1]).fields
    assert fields == {"s1": "8", "s2": "8", "ante": "0.125"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--share html", "needs --site"),
        ("--title Flip", "--title needs --share"),
        ("--share html --site ./dist", "not an address"),
        ("--share html --site javascript:alert(1)", "not an address"),
        (f"--share html {SITE} --json", "cannot go with --json"),
        (f"--share html {SITE} --name a --name b --name c", "3 times, for 2 seats"),
        (f"--share html {SITE} --title {'a' * 121}", "up to 120"),
        (f"--share embed {SITE} --show heat --keep set", "use Share on the page"),
    ],
)
def test_refusals(capsys, flags, cause):
    assert main(shlex.split(f"{SPOT} {flags}")) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and not printed.out


def test_the_library_writes_what_the_command_does(shared):
    result = calculate(["AhKh", "QQ+,77"], board="Qh7h2c")
    post = result.share("example.org/poker", "outs", title="A draw", names=["Ann"])
    command = f"{SPOT} --show outs --title 'A draw' --name Ann"
    assert [shared(command, name).strip() for name in post._fields] == list(post)


@pytest.mark.parametrize(
    ("spot", "game", "words"),
    [
        ("As2s3hKh KK** --board 4c5dKd", "omaha-hilo", ["high", "low"]),
        ("AhKh TdTc --board Qh7h2c/Ts9s4d", "holdem-double", ["1st board", "2nd board", "split"]),
    ],
)
def test_a_post_reads_each_figure_from_its_link(shared, spot, game, words):
    text = shared(f"equity {spot} --game {game} --samples 2000", "text")
    first = open_link(text.splitlines()[-1]).players[0]
    assert f"{percent(first.equity, first.margin)} equity" in text
    for word in words:
        name = word.replace("1st ", "first_").replace("2nd ", "second_")
        assert f"{word} {percent(getattr(first, name))}" in text


def test_the_flop_report_is_published_with_its_filters(shared):
    text = shared("flops 77 --only 'a high' --name Ann", "text")
    assert "Only A-high" in text and "Ann's share of top pair+" in text and "K-high: " not in text
    fields = read_link(text.splitlines()[-1]).fields
    assert fields == {"p1": "77", "p2": "", "n1": "Ann", "xw": "flops", "xf": "A-high"}
