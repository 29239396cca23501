import pytest

from cardcore import InputError, read_hands
from cardcore.history.packing import pack, unpack
from cardcore.pushfold.histories import table_of
from cardcore.pushfold.situation import Turn

START = """PokerStars Hand #1: Tournament #2, $10+$1 USD Hold'em No Limit - Level V (100/200) - \
2024/05/31 21:04:00 ET
Table '2 1' 9-max Seat #1 is the button
Seat 1: Ann (5000 in chips)
Seat 2: Bob (1500 in chips)
Seat 3: Cy (2000 in chips)
"""
BLINDS = "Bob: posts small blind 100\nCy: posts big blind 200\n"
DEAL = "*** HOLE CARDS ***\nDealt to Cy [Ah Jd]\n"
FOLDS = "Bob: folds\nCy: folds\n"


def table(text):
    (hand,) = read_hands(text).hands
    return table_of(unpack(pack(hand)))


def test_a_raise_that_covers_everyone_is_a_push_and_the_hero_faces_it():
    found = table(f"{START}{BLINDS}{DEAL}Ann: raises 1800 to 2000\n{FOLDS}")
    assert (found.stacks, found.blinds) == (["5000", "1500", "2000"], "100/200")
    assert (found.played, found.turn, found.hand) == ("pff", Turn(2, (0,)), "AJo")


def test_a_small_raise_ends_what_is_judged():
    assert table(f"{START}{BLINDS}{DEAL}Ann: raises 200 to 400\n{FOLDS}").played == "r"


@pytest.mark.parametrize(
    ("payers", "antes"), [(["Ann", "Bob", "Cy"], ("25", "")), (["Cy"], ("", "25"))]
)
def test_each_kind_of_ante_is_told_apart(payers, antes):
    posts = "".join(f"{name}: posts the ante 25\n" for name in payers)
    found = table(f"{START}{posts}{BLINDS}{DEAL}Ann: folds\nBob: folds\n")
    assert (found.ante, found.big_blind_ante) == antes


def test_a_straddle_is_refused():
    with pytest.raises(InputError, match="no straddle"):
        table(f"{START}{BLINDS}Ann: posts straddle 400\n{DEAL}{FOLDS}")
