"""What no rule takes is in doubt if it could bear on the play, and passed over if it could not."""

import pytest

from tests.history.samples import FILES, read_one, sample

TEXTS = [name for name in FILES if name.endswith(".txt")]


def player(name):
    return {"ignition.txt": "UTG", "forum.txt": "CO"}.get(name, "Dune")


def with_line(name, added):
    """The sample with that line in each place after the seats, and the line's number."""
    lines = sample(name).splitlines()
    start = next(at for at, line in enumerate(lines) if "fold" in line.lower())
    for at in range(start, len(lines) + 1):
        yield read_one("\n".join([*lines[:at], added, *lines[at:]])), at + 1


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "added",
    [
        "Tip to the house $3",
        "Burnt 4c",
        "{} surrenders",
        "Stoat calls 5",
        "{} has won a 50 jackpot",
        "Stoat folds",
    ],
)
def test_an_unknown_line_with_an_amount_a_card_or_a_player_is_in_doubt(name, added):
    for hand, number in with_line(name, added.format(player(name))):
        assert number in [doubt.line for doubt in hand.doubts]


@pytest.mark.parametrize(
    ("name", "remarks"),
    [
        (
            "pokerstars.txt",
            """Dune has timed out while disconnected; Dune leaves the table; Dune has returned;
            Stoat77 joins the table at seat #4; Stoat77 will be allowed to play after the button;
            Stoat77 [observer] said, "bets $5 on Ah"; Dune was removed from the table for failing
            to post; Dune finished the tournament in 4th place and received $9.50.;
            Dune re-buys and receives 1500 chips for $3.00; No low hand qualified;
            Alder wins the tournament and receives $20.00 - congratulations!;
            *********** # 12 **************; What would you do with 100bb?""",
        ),
        (
            "partypoker-old.txt",
            """Dune will be using his time bank for this hand.; Dune did not respond in time;
            Your time bank will be activated in 6 secs.; Stoat77 has joined the table.;
            Dune has been reconnected and has 20 seconds to act.; Player Dune finished in 274.;
            >You have options at Table  11531 Table!.; Game #502 starts.; #Game No : 502""",
        ),
        (
            "ignition.txt",
            """UTG : Table deposit $25; Table enter user; UTG : Seat sit out; UTG : Leave(Auto);
            UTG : Ranking 52; UTG : Stand; UTG : Prize Cash [$4.50]; UTG : Sitout (wait for bb);
            UTG : Draw for dealer [Ks]; UTG : Seat re-join""",
        ),
        ("winning-old.txt", "Player Dune is timed out.; Player Dune wait BB"),
        ("winning.txt", "Dune waits for big blind; Side pot(1) $79.00 | Rake $1.00"),
        ("forum.txt", "(Pre 46%, Flop 20%, Turn 5%); Results:; Should Hero fold?"),
    ],
)
def test_remarks_change_nothing(name, remarks):
    for remark in remarks.split(";"):
        for hand, _ in with_line(name, " ".join(remark.split())):
            assert hand == read_one(sample(name)), remark


@pytest.mark.parametrize(
    ("name", "old", "new", "quoted"),
    [
        ("pokerstars.txt", "calls €14", "calls €14 and tips €1", "tips"),
        ("pokerstars.txt", "Dealt to Alder", "Dealt to Stoat", "Stoat"),
        ("pokerstars.txt", "Seat 6: Dune (€80 in chips)", "Seat 6: Dune 80", "Dune 80"),
        ("ipoker.xml", 'bet="€60"', 'bet="€60" insured="€5"', "insured"),
        ("ipoker.xml", "</players>", "</players><bonus>€5</bonus>", "bonus"),
        ("ipoker.xml", 'type="Pocket" player="Cédar"', 'type="Pocket" player="Stoat"', "Stoat"),
        ("phh.phh", "min_bet", "bomb_pot = 5\nmin_bet", "bomb_pot"),
        ("pokernow.csv", '""Dune @ d4"" folds', '""Dune @ d4"" tips 5', "tips"),
    ],
)
def test_an_unknown_field_is_in_doubt(name, old, new, quoted):
    assert quoted in read_one(sample(name).replace(old, new)).doubts[0].text


def test_a_heading_of_omaha_over_hands_of_two_cards_is_doubted():
    hand = read_one(sample("pokerstars.txt").replace("Hold'em No", "Omaha Pot"))
    assert "nobody has more than two cards" in " ".join(doubt.reason for doubt in hand.doubts)
