"""The flags and commands about chips."""

import json

import pytest

from cardcore import open_link
from cardcore.cli import main
from cardcore.publish.envelope import read_link


@pytest.fixture
def answer(capsys):
    def run(command):
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_stacks_give_the_pots_and_each_players_chips(answer):
    result = answer("equity 7s7d AhKh QsJs --board Qh7h2c --stacks 50,150,150 --pot 0.3")
    pots = [(pot["amount"], pot["seats"]) for pot in result["pots"]]
    assert pots == [(150.3, [1, 2, 3]), (200, [2, 3])]
    assert result["players"][1]["chips"] == pytest.approx(150.885936 + 0.3 * 0.269103)
    assert json.loads(json.dumps(open_link(result["link"]).to_json())) == result


def test_a_shove_is_in_the_link(answer):
    spot = "equity AhQd 40% --board Qh9s6s --keep pair+ --pot 60"
    result = answer(f"{spot} --stacks 90,200 --shove --continues set")
    assert list(result["explain"]) == ["bet"]
    wanted = {"xo": "raise", "size": "all in", "continues": "set", "stack2": "200", "xp": "60"}
    assert read_link(result["link"]).fields.items() >= wanted.items()


def test_a_bet_to_face_and_a_size_give_one_decision_with_a_player_behind(answer):
    spot = "equity 8h7h KK+,99,22,AK,KQ random --board Kh9h2c --pot 60 --stacks 300,300,300"
    result = answer(f"{spot} --bet 20 --shove --continues pair+ --behind 3")
    (decision,) = result["explain"].values()
    assert [choice["action"] for choice in decision["choices"]] == ["fold", "call", "raise"]
    assert (decision["decision"], round(decision["call"]["value"], 2)) == ("call", 15.26)
    assert read_link(result["link"]).fields.items() >= {"xb": "20", "behind3": "none"}.items()


def test_prize_values_and_the_chart(answer):
    values = answer("icm --stacks 5000,3000,2000 --payouts 50,30,20")["values"]
    assert values == pytest.approx([38.392857, 32.75, 28.857143])
    chart = answer("pushfold --stack 10 --ante 0.125")
    assert (round(chart["push_share"], 3), round(chart["call_share"], 3)) == (0.629, 0.423)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--stacks 50,,150", "Opponent 1's stack is missing"),
        ("--stacks -50,5,150", "Your stack: '-50' is negative"),
        ("--stacks 50,150", "2 amounts for 3 seats"),
        ("--stacks $5,$5,$5 --pot 3bb", "in one unit"),
        ("--stacks 5,5,5 --payouts 9", "--payouts needs --bet, --size or --shove"),
        ("--pot 5 --bet 5 --shove", "needs a stack"),
        ("--pot 5 --bet allin", "needs a stack"),
    ],
)
def test_bad_flags_are_named(flags, cause, capsys):
    assert main(["equity", "7s7d", "AhKh", "QsJs", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
