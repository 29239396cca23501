"""From the calculator's seats, chips or replay to what the Solve panel solves."""

import json

import pytest
from pytest import approx

from cardcore import InputError
from cardcore.bridge import answer
from cardcore.support.work import finish

SEAT = {"name": "", "cards": "", "keeps": [], "stack": "", "put_in": "", "ante": ""}
THREE_BET_POT = (
    "holdem;$;5:;100: 100:KsKd 100: 100: 100: 100:AhQh:198:0;"
    "0s0.50 1b1 2f 3f 4f 5r2.50 0f 1r10 5c8.50 /3 1r12 5c12 /4 1r77 5c77;Jh8h3cTs9d;:2.50"
)
THREE_SEE_THE_FLOP = (
    "holdem;$;2:;100: 100:KsKd 100:AhQh:47:0;"
    "0s0.50 1b1 2r3 0c2.50 1c2 /3 0x 1r4 2c4 0f /4 1x 2x /5 1r15 2c15;Jh8h3c2s5h;:0"
)


def ask(route, **fields):
    return finish(answer(json.loads(json.dumps({"route": f"solver.{route}", **fields}))))


def setup(one=(), other=(), board="2c2d7h8sJc", **fields):
    seats = [SEAT | {"range": "KK"} | dict(one), SEAT | {"range": "AA,33"} | dict(other)]
    return ask("setup", seats=seats, board=board, **fields)


def replayed(hand, step, seats, board, shown=("AhQh", ""), **seat):
    replay = {"hand": hand, "step": step, "seats": seats}
    one, other = ({"range": "", "cards": cards} | seat for cards in shown)
    return setup(one, other, board, replay=replay)


def test_missing_chips_are_supposed_and_a_missing_range_is_not():
    assert setup().spot[3:] == ("100", "400", ())
    assert setup(pot="10", bet="75").spot[3:] == ("10", "75", ("check", "bet 75"))
    assert setup({"range": "", "cards": "KsKh"}).spot is None


def test_the_stack_is_the_smaller_one_behind_when_the_street_begins():
    found = setup({"stack": "$100", "ante": "$6"}, {"stack": "$80.50", "ante": "$6"}, pot="$12.50")
    assert (found.spot.pot, found.spot.stack, found.unit) == ("$12.5", "$74.5", "$")


@pytest.mark.parametrize(
    ("first", "own", "theirs", "line"),
    [
        (0, "", "", ("check", "bet 60")),
        (1, "", "", ("bet 60",)),
        (0, "20", "", ("bet 20", "raise to 60")),
        (1, "20", "", ("check", "bet 20", "raise to 60")),
        (1, "20", "5", ("bet 5", "raise to 20", "raise to 60")),
        (0, "", "60", ("check", "bet 60")),
    ],
)
def test_the_line_leaves_the_hero_facing_the_bet(first, own, theirs, line):
    found = setup({"put_in": own}, {"put_in": theirs}, pot="100", bet="60", first=first)
    assert (found.line, found.spot.pot) == (line, "100")


def test_ranges_are_narrowed_on_earlier_streets_only_and_put_in_order():
    keeps = {"name": "BB", "keeps": ["overpair", "", "nothing"]}
    found = setup({"range": "CO open", "cards": "KsKh"}, keeps, "2c4d7h8sJc")
    assert (found.first, found.spot.players[0], found.spot.hands) == (1, "AA", ("", "KsKh"))


def test_a_replay_has_one_question_and_a_line_for_each_step():
    boards = ["Jh8h3c"] * 3 + ["Jh8h3cTs"] * 4 + ["Jh8h3cTs9d"]
    found = [replayed(THREE_BET_POT, 8 + at, [5, 1], board) for at, board in enumerate(boards)]
    played = ("bet $12", "call", "Ts", "bet $77", "call", "9d")
    assert [each.line for each in found] == [played[:at] for at in (0, 1, 2, 3, 4, 5, 5, 6)]
    assert {each.spot[1:] for each in found} == {(("", "AhQh"), "Jh8h3c", "$22.5", "$89", played)}
    assert (found[0].first, found[0].ranges) == (1, ("BTN call 3-bet vs BB", "BB 3-bet vs BTN"))
    assert replayed(THREE_BET_POT, 11, [5, 1], "Jh8h3c2d").line[-1] == "2d"


def test_a_replay_starts_once_two_begin_a_street_alone_and_is_judged():
    with pytest.raises(InputError, match="Step on to the turn"):
        replayed(THREE_SEE_THE_FLOP, 8, [2, 1], "Jh8h3c")
    spot = replayed(THREE_SEE_THE_FLOP, 9, [2, 1], "Jh8h3c2s", range="KK,AQs").spot
    assert spot[2:] == ("Jh8h3c2s", "$17", "$93", ("check", "check", "5h", "bet $15", "call"))
    *_, call = ask("losses", **spot._asdict(), bets="none", raises="none")
    assert (call.action, call.hand, call.line[-1]) == ("call", "AhQh", "bet 15")
    assert (call.best, call.loss) == ("call", 0)  # It has the nuts.


@pytest.mark.parametrize("theirs", ["", "KsKd"])
def test_the_opponent_is_judged_by_its_cards_only_once_the_replay_shows_them(theirs):
    shown = ("AhQh", theirs)
    spot = replayed(THREE_SEE_THE_FLOP, 9, [2, 1], "Jh8h3c2s", shown, range="QQ,AQs").spot
    fields = spot._asdict() | {"bets": "none", "raises": "none"}
    losses = ask("losses", **fields)
    assert [each.hand for each in losses] == [theirs or None, "AhQh"] * 2
    # A hand from outside the range is added to it, which would give it away too.
    assert ("KsKd" in str(ask("solve", line=[], **fields))) == bool(theirs)


def test_a_line_ends_where_the_tree_leaves_it_and_gives_back_its_chips():
    fields = {"players": ["AA,33", "KK"], "board": "2c2d7h8s", "pot": "$10", "stack": "$40"}
    fields |= {"bets": "50%", "raises": "none"}
    solved = ask("solve", line=["check", "bet 7.5", "call"], **fields)
    assert (solved.steps, solved.decision.player) == ((("check", 0),), 1)
    assert sum(solved.values) == approx(10)
    found = ask("holdings", line=["bet 5", "call", "Jc", "bet 10"], **fields)
    assert (found.board, found.pot, found.stack) == ("2c2d7h8sJc", "$20", "$35")
