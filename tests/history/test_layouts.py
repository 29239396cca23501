"""The layouts and quirks of real files, each on a small hand whose right values are known."""

from pathlib import Path

import pytest

from cardcore import InputError, read_hands, review
from cardcore.history.packing import pack, unpack
from cardcore.notation.flop_lists import read_flop_list
from cardcore.notation.source import Source
from cardcore.poker.cards import cards_name
from cardcore.poker.games import HOLDEM
from tests.history.samples import STEAL, by_name, read_one, sample, stars


def quirk(name, *changes):
    """A file's text, with each old text in `changes` replaced by the one after it."""
    text = (Path(__file__).parent / "faults" / name).read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def values(hand):
    """Of a hand that is whole, raises no doubt, and comes back the same from a link."""
    assert (hand.doubts, hand.is_complete) == ((), True)
    again = unpack(pack(hand))
    assert (again.pots, again.actions, again.boards) == (hand.pots, hand.actions, hand.boards)
    return {
        "game": hand.game.name,
        "time": hand.time,
        "unit": hand.unit,
        "hero": None if hand.hero is None else hand.seats[hand.hero].name,
        "order": [seat.name for seat in hand.seats],
        "cards": {seat.name: cards_name(seat.cards) for seat in hand.seats if seat.cards},
        "board": " ".join(map(cards_name, hand.boards)),
        "pot": float(hand.pot),
        "rake": float(hand.rake),
        "net": by_name(hand, "net"),
        "returned": by_name(hand, "returned"),
    }


def check(text, **expected):
    for hand in read_hands(text).hands:
        assert {name: values(hand)[name] for name in expected} == expected


RIGHT_VALUES = {
    "888-local-cards.txt": {"board": "Jh9d3c"},
    "888-omahahl.txt": {"game": "omaha-hilo"},
    "bovada-old-raise.txt": {"returned": {"Small Blind": 200}},
    "gg-board-order.txt": {"board": "Qd4c8s2h6d"},
    "gg-no-flop-line.txt": {"board": "Qh5c2dJs3h", "net": {"5fa3c1": -20, "Hero": 20}},
    "ignition-no-streets.txt": {"board": "7hJd3s8sAh"},
    "ignition-timeout-bet.txt": {"pot": 500, "net": {"Small Blind": 250, "Big Blind": -250}},
    "ipoker-client-20.xml": {"rake": 0, "net": {"Hero": 10, "V": -10}},
    "ipoker-second-hand.xml": {"game": "omaha-hilo", "hero": "Hero", "net": {"Hero": 10, "V": -10}},
    "ipoker-walk.xml": {"net": {"Wren": 1, "Otter": -1}},
    "party-lowercase-seat.txt": {"pot": 0.6, "net": {"Otter": -0.1, "Finch": -0.25, "Wren": 0.35}},
    "party-tournament-blinds.txt": {"pot": 650, "net": {"Otter": -50, "Finch": -300, "Wren": 350}},
    "phh-ante-trimming.phh": {"net": {"Wren": -300, "Otter": 100, "Finch": 200}},
    "phh-winnings.phh": {
        **{"pot": 41, "rake": 2, "unit": "$", "time": "2021-04-09 18:05:41"},
        "net": {"Wren": -1, "Otter": -20, "Finch": 19},
    },
    "same-hand-twice.txt": {"net": {"Alder": 77, "Birch Tree": -20, "Cédar": -60}},
    "unseated-player.txt": {
        **{"pot": 37.5, "rake": 1.85, "order": ["Otter", "Finch", "Stoat", "Wren"]},
        "net": {"Otter": -0.5, "Finch": -18, "Stoat": -1, "Wren": 17.65},
    },
    "winamax-added-pot.txt": {"pot": 1.25, "net": {"Otter": -0.05, "Finch": -0.1, "Wren": 1.15}},
    "winamax-k-total.txt": {"pot": 800},
    "winamax-out-of-position.txt": {"pot": 4},
    "winning-button-draw.txt": {"game": "omaha", "hero": "Wren", "cards": {"Wren": "Qs8d4h2c"}},
    "winning-jackpot-fee.txt": {"rake": 1.25},
}


@pytest.mark.parametrize("name", RIGHT_VALUES)
def test_each_layout_gives_its_right_values(name):
    check(quirk(name), **RIGHT_VALUES[name])


def test_888s_hi_lo_has_the_equity_of_hi_lo():
    hand = read_one(quirk("888-omahahl.txt"))
    all_in = review(hand).all_in
    assert all_in.equities[hand.hero] == pytest.approx(0.6579, abs=1e-4)
    assert float(all_in.expected[hand.hero]) == pytest.approx(2.32, abs=0.005)


@pytest.mark.parametrize(
    ("name", "numbers", "first"),
    [
        ("time-lost.txt", ["801", "802"], "2021-06-14 19:41:02"),
        ("clock-change.txt", ["501", "502"], "2024-10-27 02:50:00"),
    ],
)
def test_hands_come_in_order_of_play(name, numbers, first):
    hands = read_hands(quirk(name)).hands
    assert ([hand.number for hand in hands], hands[0].time) == (numbers, first)


def test_each_hand_knows_its_kind_of_money():
    def kinds(name):
        hands = read_hands(quirk(name)).hands
        return [(hand.currency, hand.is_tournament, hand.has_bounties) for hand in hands]

    assert kinds("two-dollars.txt") == [("USD", False, False), ("CAD", False, False)]
    assert kinds("play-money.txt") == [("", True, True), ("", False, False)]
    assert read_one(quirk("888-omahahl.txt", "Real Money", "Practice Play")).unit == ""
    assert read_one(quirk("unseated-player.txt", "Real Money", " Play Money ")).unit == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (quirk("other-game-as-omaha.txt"), "Lowball draw is a game that cardcore lacks"),
        (quirk("other-game-as-omaha.txt", "Lowball27", "Quarry"), "names no game .* 'Quarry fixed"),
        (quirk("winning-button-draw.txt", "Omaha", "7Stud"), "7stud is a game that cardcore lacks"),
        (quirk("ipoker-walk.xml", "Holdem NL", "7 Card Stud L"), "7 card stud is a game"),
        (quirk("ipoker-walk.xml", "Holdem NL", "Quarry NL"), "names no game"),
        (quirk("cancelled-hand.txt"), "the site cancelled it"),
        (quirk("other-site-not-named.txt"), "cannot read Run It Once Poker"),
        (quirk("other-site-not-named.txt", "Run It Once Poker Hand #", "Deal "), "begin 'Deal 41"),
    ],
    ids=lambda text: text[:20],
)
def test_a_game_or_a_site_that_is_lacking_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_hands(text)


@pytest.mark.parametrize("site", ["Betfair", "PokerBros", "PokerMaster"])
def test_a_site_with_pokerstars_layout_is_read_under_its_own_name(site):
    hand = read_one(sample("pokerstars.txt").replace("PokerStars", site))
    assert hand == read_one(sample("pokerstars.txt"))._replace(format=site.lower())


def test_no_hand_of_a_mixed_or_cut_file_is_lost_without_a_word():
    other, whole = quirk("other-site-not-named.txt"), stars(STEAL)
    hands, bad = read_hands(whole.partition("\n")[2] + whole + other + whole)
    assert hands == (read_one(whole),) * 2
    assert [hand.reason[:32] for hand in bad] == [
        "its start is missing",
        "cardcore cannot read Run It Once",
    ]


@pytest.mark.parametrize(
    ("name", "street"),
    [("ignition.txt", "*** "), ("pokerstars.txt", "*** FLOP"), ("pokerstars.txt", "*** TURN")],
)
def test_betting_finds_its_streets_where_their_lines_are_missing(name, street):
    lines = sample(name).splitlines()
    kept = (x for x in lines if not (x.startswith(street) and "[" in x))
    assert read_one("\n".join(kept)) == read_one(sample(name))


def test_checks_alone_tell_the_streets():
    checks = [a for a in read_one(quirk("ignition-no-streets.txt")).actions if a.kind == "check"]
    assert [action.board_size for action in checks] == [0, 3, 3, 4, 4, 5, 5]


def test_the_summary_may_list_each_run_under_its_own_label():
    runs = "*** SECOND RIVER *** [Qd 4c 8s 2h] [7d]\n*** SHOWDOWN"
    text = quirk("gg-board-order.txt", "*** SHOWDOWN", runs)
    text += "FIRST\nBoard [4c 8s Qd 2h 6d]\nSECOND\nBoard [4c 8s Qd 2h 7d]"
    check(text, board="Qd4c8s2h6d Qd4c8s2h7d")
    assert "board differs" in read_one(text.replace("2h 7d]", "2h 9d]")).doubts[0].reason


@pytest.mark.parametrize("cards", ["Hh, Vd, Bc", "Kh, Dd, Knc", "Kh, Dd, Bc"])
def test_888s_cards_may_be_dutch_swedish_or_german(cards):
    check(quirk("888-local-cards.txt", "Knh, 9d, 3c", cards), board="KhQdJc")


@pytest.mark.parametrize(
    "changes",
    [
        ("Level:3  Blinds(50/100)", "Level:2  Blinds(25/50)"),
        ("Trny:71000001 Level:3  Blinds(50/100) -", "-"),
        ("Blinds(50/100)", "Stakes(100/200)"),
        ("Seat 2: Otter", "Seat 2: Moved ( 900 )\nSeat 3: Otter", "3: Finch", "4: Finch"),
    ],
)
def test_partypokers_unprinted_blinds_follow_the_level_and_those_dealt_in(changes):
    text = quirk("party-tournament-blinds.txt", *changes)
    check(text, **RIGHT_VALUES["party-tournament-blinds.txt"])


def test_partypokers_unprinted_blinds_heads_up_and_without_a_small_one():
    two = ("Seat 2: Otter ( 2,500 )\n", "", "Otter folds\n", "", "1,050", "1,000")
    text = quirk("party-tournament-blinds.txt", *two)
    check(text.replace("[300]", "[250]"), order=["Finch", "Wren"], pot=600)
    none = "There is no Small Blind in this hand as the Big Blind left\n** Dealing down"
    text = text.replace("** Dealing down", none)
    assert read_one(text).actions[0][:3] == ("big blind", 0, 100)


@pytest.mark.parametrize(
    "changes",
    [
        ("Otter posts", "Seat 4: Stoat ( $0 USD )\nOtter posts"),
        ("Otter posts", "Seat 5: Elm ( $9 USD )\nElm is sitting outOtter posts"),
    ],
)
def test_partypokers_players_come_and_go(changes):
    check(quirk("unseated-player.txt", *changes), **RIGHT_VALUES["unseated-player.txt"])


def test_a_winning_player_may_have_no_seat_and_no_name():
    text = quirk("winning-jackpot-fee.txt", "Seat 2: Otter (180).\n", "", "Player Otter", "Player ")
    check(text, net={"Wren": 8.75, "Unnamed": -10})


def test_winamax_measures_a_raise_from_a_bet_with_the_dead_blind_in_it():
    dead = ("1.50€ out", "0.50€ out", "Stoat posts big blind 0€ out of position\n", "")
    play = ("Stoat checks", "Stoat calls 1€", "raises 4€", "raises 3.50€")
    check(quirk("winamax-out-of-position.txt", *dead, *play), pot=4, returned={"Wren": 4})


def test_winamax_may_write_both_blinds_as_a_raise():
    lines = quirk("winamax-out-of-position.txt").splitlines()
    text = "\n".join(line for line in lines if "out of position" not in line)
    text = text.replace("Otter posts", "Stoat raises 0.50€ to 1.50€\nOtter posts")
    check(text, net={"Otter": -0.5, "Finch": -1, "Stoat": -1.5, "Wren": 3})


def test_winamaxs_shortened_total_is_checked_as_far_as_it_goes():
    check(quirk("winamax-k-total.txt", "1.65k", "1.6k"), pot=800)
    assert read_one(quirk("winamax-k-total.txt", "1.65k", "1.75k")).doubts


def test_ipokers_further_big_blind_may_hold_a_dead_one():
    seat = '<player seat="3" name="Elm" chips="€50" win="€0" bet="€3"/></players>'
    post = '<action no="3" player="Elm" type="2" sum="€3"/></round>\n<round no="1">'
    fold = '<action no="1" player="Elm" type="0" sum="€0"/><action no="3" player="Otter"'
    changes = ("</players>", seat, '</round>\n<round no="1">', post, 'win="€2"', 'win="€6"')
    text = quirk("ipoker-walk.xml", *changes, '<action no="3" player="Otter"', fold)
    check(text, net={"Wren": 4, "Otter": -1, "Elm": -3}, returned={})


def phh(actions, more=""):
    return f"""variant = 'NT'
        blinds_or_straddles = [1, 2, 0, 0]
        starting_stacks = [2e2, 200, 200, 200]
        actions = {actions!r}
        {more}"""


def test_phh_may_have_empty_names_exponents_and_cards_that_stay_face_down():
    play = ["p3 cbr 2e2", "p4 f", "p1 f", "p2 cc", "p2 sm ????", "p3 sm 7c2d", "d db AsKsQs3d9h"]
    text = phh(play, "players = ['', '', 'Wren', '']")
    check(text, net={"Player 1": -1, "Player 2": -200, "Wren": 201})


def test_odd_chips_go_one_to_a_seat():
    shows = ["p2 sm 2c3d", "p3 sm 2d3h", "p4 sm 2h3c", "d db AsKsQsJsTs"]
    hand = read_one(
        phh(["p3 cbr 2", "p4 cc", "p1 cc", "p2 cbr 200", "p3 cc", "p4 cc", "p1 f", *shows])
    )
    assert [seat.collected for seat in hand.seats] == [0, 201, 201, 200]


def test_pokernows_times_may_have_a_zone():
    text = sample("pokernow.csv").replace("T21:", "T23:").replace(".000Z", ".000+02:00")
    assert read_one(text) == read_one(sample("pokernow.csv"))


@pytest.mark.parametrize(
    "text",
    [
        quirk("flop-list-columns.csv"),
        "Flop,Weight\nKsQh5d,4E-1\n7s7h2d,1.5E+00",
        "My flops\nEV;Board;Note;Weight\n3;Ks Qh 5d;dry;0,4\n;;;\n9;7s 7h 2d;;1,5\n",
        "Flop\tEV\tWeight\nKsQh5d\t12\t0.4\n7s7h2d\t9\t1.5",
    ],
)
def test_a_table_of_flops_may_have_its_columns_in_any_order(text):
    expected = read_flop_list(Source("KsQh5d:0.4, 7s7h2d:1.5"), HOLDEM)
    assert read_flop_list(Source(text), HOLDEM) == expected
    assert [flop.weight for flop in expected] == [0.4, 1.5]
