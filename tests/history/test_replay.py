"""The rules of the money, each on a small hand whose sums are easy to check."""

import pytest

from cardcore import InputError, read_hands
from cardcore.history.packing import pack, unpack
from cardcore.history.titles import game_titled
from cardcore.poker.cards import cards_name
from tests.history.samples import BLINDS, STEAL, by_name, pots, read_one, sample, stars

RUN_OUT = "*** FLOP *** [Kc 9d 6h]; *** TURN *** [Kc 9d 6h] [Jh]; *** RIVER *** [Kc 9d 6h Jh] [Ts]"
SHOVE = f"""{BLINDS}; Cy: raises $98 to $100 and is all-in; Ann: folds;
    Bo: calls $98 and is all-in; Bo: shows [Ks Kh]; Cy: shows [Qs Qd]"""


def clean(text):
    """A hand that adds up, and comes back whole from a link."""
    hand = read_one(text)
    assert (hand.doubts, hand.is_complete) == ((), True)
    again = unpack(pack(hand))
    assert [seat[1:] for seat in again.seats] == [seat[1:] for seat in hand.seats]
    assert again[3:5] + again[6:15] == hand[3:5] + hand[6:15]
    return hand


def test_names_may_hold_anything():
    names = {"Al": 100, "Al: calls": 100, "[x] (9)": 100}
    play = """Al: posts small blind $1; Al: calls: posts big blind $2; [x] (9): calls $2;
        Al: calls $1; Al: calls said, "calls $9"; Al: calls: raises $4 to $6; [x] (9): folds;
        Al: folds; Al: calls collected $6 from pot; Uncalled bet ($4) returned to Al: calls"""
    hand = clean(stars(play, **names))
    assert by_name(hand, "put_in") == dict.fromkeys(names, 2)
    assert by_name(hand, "collected") == {"Al: calls": 6}


def test_an_ante_that_takes_the_last_chip_makes_a_side_pot():
    play = f"""Ann: posts the ante $3; Bo: posts the ante $3; Cy: posts the ante $1 and is all-in;
        {BLINDS}; Ann: calls $1; Bo: checks; {RUN_OUT}; Cy collected $3 from main pot;
        Ann collected $8 from side pot"""
    hand = clean(stars(play, Ann=100, Bo=100, Cy=1))
    assert pots(hand) == [(3, {"Ann", "Bo", "Cy"}), (8, {"Ann", "Bo"})]


def test_the_big_blinds_ante_is_dead_money():
    play = f"Bo: posts the ante $2; {SHOVE}; {RUN_OUT}; Cy collected $203 from pot"
    assert pots(clean(stars(play, Ann=100, Bo=102, Cy=100))) == [(203, {"Bo", "Cy"})]


@pytest.mark.parametrize(
    "posts",
    [
        "Cy: posts small & big blinds $3",
        "Cy: posts missed blind $1; Cy: posts big blind $2",
        "Cy: posts small blind $1; Cy: posts big blind $2",
        "Cy posts dead blind [$1 + $2]",
        "Cy posts dead $3",
    ],
)
def test_a_dead_blind_is_no_part_of_a_bet(posts):
    play = f"{BLINDS}; {posts}; Cy: checks; Ann: folds; Bo: folds; Cy collected $6 from pot"
    hand = clean(stars(play))
    assert (by_name(hand, "put_in"), hand.pot) == ({"Ann": 1, "Bo": 2, "Cy": 3}, 6)


def test_a_straddle_is_the_streets_total():
    play = f"{BLINDS}; Bo: straddle $4; Cy: raises $8 to $12; Ann: folds; Bo: folds"
    hand = clean(stars(f"{play}; Cy collected $9 from pot"))
    assert (by_name(hand, "put_in")["Bo"], by_name(hand, "returned")) == (4, {"Cy": 8})


def test_a_big_blind_that_is_all_in_for_less_is_called_in_full():
    play = f"""Ann: posts small blind $1; Bo: posts big blind $1.50 and is all-in; Cy: calls $2;
        Ann: calls $1; {RUN_OUT}; Bo collected $4.50 from main pot; Cy collected $1 from side pot"""
    hand = clean(stars(play, Ann=100, Bo=1.5, Cy=100))
    assert pots(hand) == [(4.5, {"Ann", "Bo", "Cy"}), (1, {"Ann", "Cy"})]


def test_a_second_run_shares_the_cards_that_were_out():
    play = f"""{BLINDS}; Cy: folds; Ann: calls $1; Bo: checks; *** FLOP *** [Kc 9d 6h];
        Ann: bets $98 and is all-in; Bo: calls $98 and is all-in;
        *** FIRST TURN *** [Kc 9d 6h] [2s]; *** FIRST RIVER *** [Kc 9d 6h 2s] [3s];
        *** SECOND TURN *** [Kc 9d 6h] [4s]; *** SECOND RIVER *** [Kc 9d 6h 4s] [5s];
        Ann collected $100 from pot; Bo collected $100 from pot; *** SUMMARY ***;
        Total pot $200 | Rake $0; SECOND Board [4s 5s]"""
    assert list(map(cards_name, clean(stars(play)).boards)) == ["Kc9d6h2s3s", "Kc9d6h4s5s"]


@pytest.mark.parametrize(
    ("paid", "nets"),
    [
        ("Cy collected $198 from pot; Bo cashed out the hand for $160 | Fee $2", (60, 98)),
        ("Cy cashed out the hand for $35", (-100, -65)),
        ("Cy: Pays Cashout Risk ($163); Cy collected $198 from pot", (-100, -65)),
        ("Bo: Receives Cashout ($160); Cy collected $198 from pot", (60, 98)),
        ("Cy collected $198 from pot; Cy wins $5 for eliminating Bo", (-100, 98)),
    ],
)
def test_cash_outs_and_bounties_lie_outside_the_pot(paid, nets):
    hand = clean(stars(f"{SHOVE}; {RUN_OUT}; {paid}; *** SUMMARY ***; Total pot $201 | Rake $3"))
    assert (hand.seats[1].net, hand.seats[2].net, hand.pot, hand.rake) == (*nets, 201, 3)


def test_a_pot_that_is_not_awarded_is_no_part_of_a_cash_out():
    paid = """Bo cashed out the hand for $160; Cy cashed out the hand for $35; *** SUMMARY ***;
        Total pot $201 | Rake $3; Seat 3: Cy showed [Qs Qd] and won ($198) (pot not awarded)"""
    hand = clean(stars(f"{SHOVE}; {RUN_OUT}; {paid}"))
    assert by_name(hand, "net") == {"Ann": -1, "Bo": 60, "Cy": -65}


def test_money_that_the_site_drops_in_joins_the_pot():
    text = stars(f"Cash Drop to Pot : total $10; {STEAL}").replace("$5", "$15")
    assert clean(text).seats[2].net == 13


@pytest.mark.parametrize("thousand", ["1,500", "1.500", "1 500", "1\xa0500", "1.500,00", "1500.00"])
def test_thousands_are_marked_in_many_ways(thousand):
    assert clean(stars(STEAL, Ann=thousand, Bo=9, Cy=9)).seats[0].stack == 1500


@pytest.mark.parametrize(
    ("winner", "game"), [("Bo", "shortdeck"), ("Cy", "shortdeck-straights")], ids=str
)
def test_a_short_deck_showdown_tells_whether_trips_beat_a_straight(winner, game):
    play = f"{SHOVE}; {RUN_OUT}; {winner} collected $201 from pot"
    assert clean(stars(play, "6+ Hold'em No Limit")).game.name == game


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Tournament #1, Big Draw $5 Hold'em Limit - Level I", "holdem"),
        ("Omaha Hi/Lo Limit", "omaha-hilo"),
        ("Omaha H/L", "omaha-hilo"),
        ("5 Card Omaha Pot Limit", "omaha5"),
        ("6 Card Omaha Pot Limit", "omaha6"),
        ("Big O Pot Limit", "omaha5-hilo"),
        ("Omaha Pot Limit 6-max", "omaha"),
        ("Omaha 8-max", "omaha"),
        ("ShortDeck No Limit", "shortdeck"),
    ],
)
def test_games_are_known_by_their_titles(title, game):
    assert game_titled(title, 0, False).name == game


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("calls €18", "calls €17", 16, "a call was 18"),
        ("raises €4 to €6", "raises €5 to €6", 13, "its two amounts do not fit"),
        ("bets €80", "bets €90", 20, "that player had only 80 left"),
        ("Total pot €140", "Total pot €150", 32, "the bets make a pot of 140"),
        ("collected €58", "collected €50", 30, "the winners take 129 of a pot of 140, less 3"),
        ("bet (€40)", "bet (€30)", 22, "the bets leave 40 uncalled"),
        ("Alder: calls €14", "", 19, "a bet before it was neither called nor folded to"),
        ("bets €80", "bets lots", 20, "its amount cannot be read"),
        ("[Qs Qd] (", "[Qs Zd] (", 29, "'Zd' is not a card"),
    ],
)
def test_money_that_does_not_add_up_names_its_line_and_keeps_the_cards(old, new, line, reason):
    hand = read_one(sample("pokerstars.txt").replace(old, new))
    assert hand.doubts[0].line == line
    assert reason in hand.doubts[0].reason
    assert [cards_name(seat.cards) for seat in hand.seats] == ["QsQd", "7s7d", "", "AhKh"]
    assert len(hand.boards[0]) == 5


def test_a_cut_off_hand_leaves_an_unanswered_bet_in_the_pot():
    hand = read_one(sample("pokerstars.txt").partition("Cédar: calls €40")[0])
    assert (hand.is_complete, hand.doubts, hand.pot) == (False, (), 140)
    assert (by_name(hand, "returned"), cards_name(*hand.boards)) == ({}, "Qh7h2c")


def test_a_hand_without_its_heading_says_so():
    hand = read_one(sample("pokerstars.txt").partition("\n")[2])
    assert (hand.pot, hand.game.name) == (140, "holdem")
    assert "the heading is missing" in hand.doubts[0].reason


def test_bad_hands_are_named_and_the_rest_come_in_order_of_play():
    texts = [
        stars(STEAL, number=4, time="2024/01/01 10:00:00"),
        stars(STEAL, "Razz Limit", number=3),
        stars(f"{BLINDS}; Dealt to Cy [9s 9s]", number=2),
        stars(STEAL, number=1, time="2024/01/01 9:59:00"),
    ]
    hands, bad = read_hands("".join(texts))
    assert [hand.number for hand in hands] == ["1", "4"]
    assert list(map(str, bad)) == [
        "Hand 3 at line 18: Razz is a game that cardcore lacks",
        "Hand 2 at line 35: 9s is dealt twice",
    ]


def test_ignitions_all_in_may_be_an_ante():
    text = sample("ignition.txt").replace("UTG : Folds (timeout)\n", "").replace("($80", "($1")
    antes = "".join(f"{name} : Ante chip $2\n" for name in ("Dealer", "Small Blind", "Big Blind"))
    text = text.replace("Small Blind : Small", f"{antes}UTG : All-in $1\nSmall Blind : Small")
    assert [action[:3] for action in read_one(text).actions][3] == ("ante", 2, 1)


def test_partypokers_collected_may_be_a_cash_out():
    cashed = "Cédar Cashed out  balance €5, bet €60, collected €5, net -€55["
    hand = clean(sample("partypoker.txt").replace("Cédar balance €0, lost €60[", cashed))
    assert (by_name(hand, "cashed_out"), by_name(hand, "collected")) == (
        {"Cédar": 5},
        {"Alder": 137},
    )


def test_another_hand_of_a_log_tells_whose_cards_are_yours():
    header, _, rows = sample("pokernow.csv").partition("\n")
    unshown = "\n".join(row for row in rows.splitlines() if "shows a A" not in row)
    assert read_one(f"{header}\n{unshown}").hero is None
    hand = read_hands(f"{header}\n{rows}{unshown}").hands[0]
    assert (hand.hero, hand.seats[3].cards, cards_name(hand.cards_of(3))) == (3, (), "AhKh")


def test_phh_reverses_the_blinds_heads_up_and_leaves_the_showdown_to_us():
    hand = clean("""variant = 'FO/8'
        blinds_or_straddles = [1, 2]
        starting_stacks = [200, inf]
        actions = ['d dh p1 As2sKdKh', 'd dh p2 Ad2dQsJh', 'p2 cbr 200', 'p1 cc',
            'd db 3c4c8hKs9d']""")
    assert [action[:3] for action in hand.actions[:2]] == [
        ("small blind", 1, 1),
        ("big blind", 0, 2),
    ]
    assert by_name(hand, "collected") == {"Player 1": 300, "Player 2": 100}


def test_a_forum_post_in_big_blinds_may_leave_folds_nameless_and_amounts_rounded():
    hand = clean("""Quarry - $0.50 NL (6 max) - Holdem - 4 players
        Hero (SB): 33.3 BB
        BB: 100 BB (VPIP: 20.00, PFR: 15.00, Hands: 100)
        CO: 50 BB
        BTN: 80 BB
        Hero posts SB 0.5 BB, BB posts BB 1 BB
        Pre Flop: (pot: 1.5 BB) Hero has As Kc
        fold, BTN raises to 2.3 BB, Hero calls 1.7 BB, fold
        Flop: (5.6 BB, 2 players) Kh 7c 5d
        Hero bets 3 BB, fold
        Hero wins 5.3 BB""")
    folds = [hand.seats[action.seat].name for action in hand.actions if action.kind == "fold"]
    assert (folds, hand.unit) == (["CO", "BB", "BTN"], "bb")
    assert by_name(hand, "put_in") == {"Hero": 2.3, "BB": 1, "BTN": 2.3}


def test_a_forum_post_may_imply_its_antes_and_list_only_some_seats():
    hand = read_one("""No-Limit Hold'em Tournament, 100/200 Blinds, 25 Ante (6 handed)
        MP1 (t3,000)
        Hero (Button) (t5,000)
        Preflop: (t450) Hero is Button with Ah, 10s
        1 fold, MP1 raises to t600, 1 fold, Hero calls t600, 2 folds
        Flop: (t1,650) 4d, 8c, 8s (2 players)""")
    assert (hand.pot, pots(hand)[0][1], hand.doubts) == (1650, {"MP1", "Hero"}, ())


@pytest.mark.parametrize(
    "text", ["", "holdem;$;;;;;", "holdem;<b>;:;1: 1:;;;:", "razz;;:;1: 1:;;;:"]
)
def test_a_damaged_link_is_refused(text):
    with pytest.raises(InputError, match="The hand in this link is damaged"):
        unpack(text)
