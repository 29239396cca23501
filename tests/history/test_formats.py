"""Every reader makes the same hand of it, however the file was saved, cut or damaged."""

import re
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import InputError, read_hands
from cardcore.history.listing import ListedHand
from cardcore.history.packing import pack, unpack
from cardcore.history.steps import steps_of
from cardcore.poker.cards import cards_name
from tests.history.samples import FILES, read_one, sample

each_file = pytest.mark.parametrize("name", FILES)


@each_file
def test_each_format_gives_the_same_hand(name):
    hand = read_one(sample(name))
    assert hand.format == re.match(r"\w+", name)[0]
    assert [
        (s.position, s.stack, cards_name(s.cards), s.put_in, s.returned, s.collected)
        for s in hand.seats
    ] == [
        ("SB", 20, "QsQd", 20, 0, 0),
        ("BB", 60, "7s7d", 60, 0, 0),
        ("CO", 80, "", 0, 0, 0),
        ("BTN", 100, "AhKh", 60, 40, 137),
    ]
    assert [(action.seat, action.kind, action.amount) for action in hand.actions] == [
        *[(0, "small blind", 1), (1, "big blind", 2), (2, "fold", 0), (3, "raise", 6)],
        *[(0, "raise", 19), (1, "call", 18), (3, "call", 14)],
        *[(1, "check", 0), (3, "bet", 80), (1, "call", 40), (3, "return", 40)],
    ]
    assert hand.pots == ((60, (0, 1, 3)), (80, (1, 3)))
    assert (hand.game.name, cards_name(*hand.boards), hand.rake) == ("holdem", "Qh7h2c3hTs", 3)
    assert (hand.is_complete, hand.doubts) == (True, ())
    assert hand.hero == (None if hand.format == "phh" else 3)
    assert hand.time == ("" if hand.format in ("phh", "forum") else "2024-05-31 21:04:00")
    if hand.format not in ("ignition", "forum"):
        assert [seat.name for seat in hand.seats] == ["Birch Tree", "Cédar", "Dune", "Alder"]


@each_file
def test_line_ends_encodings_and_a_title_change_nothing(name):
    text, hand = sample(name), read_one(sample(name))
    for end in ("\r\n", "\r", " \n\n\t"):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
            with suppress(UnicodeEncodeError):  # Windows-1252 has no suit symbols.
                assert read_one(text.replace("\n", end).encode(encoding)) == hand
    assert read_one(text.replace(" ", "\xa0").replace("\n", "\u200b\n")) == hand
    assert read_one(f"What would you do here?\n\n{text}") == hand


@each_file
@pytest.mark.parametrize("gap", ["\n", "\n\n\n"])
def test_each_hand_of_a_long_file_reads_as_it_does_alone(name, gap):
    """The hands differ in their numbers, names and cards, and share any file heading."""
    texts = [varied(sample(name), at) for at in range(60)]
    alone = tuple(map(read_one, texts))
    assert len(set(alone)) > 1
    assert read_hands(gap.join(texts)).hands == in_order(name, alone)
    if name in SHARED_HEADINGS:
        start, end = SHARED_HEADINGS[name]
        heading = texts[0][: texts[0].index(start)]
        bodies = (text[text.index(start) :].rstrip().removesuffix(end) for text in texts)
        assert read_hands(heading + gap.join(bodies) + end).hands == in_order(name, alone)


SHARED_HEADINGS = {"ipoker.xml": ("<game ", "</session>"), "pokernow.csv": ("-- ending", "")}


def varied(text, at):
    text = text.replace("501", str(1000 + at)).replace("Dune", f"Dune{at % 7}")
    if at % 2:
        for old, new in (("2c", "4d"), ("C2", "D4"), ("2♣", "4♦")):
            text = text.replace(old, new)
    return text


def in_order(name, hands):
    return hands[::-1] if name == "pokernow.csv" else hands  # A log has its newest hand first.


@each_file
def test_a_hand_cut_anywhere_gives_what_it_has_or_is_refused(name):
    text, whole = sample(name), read_one(sample(name))
    read = 0
    for end in range(0, len(text), 7):
        with suppress(InputError):
            hand = read_one(text[-end:] if name == "pokernow.csv" else text[:end])
            read += 1
            assert all(whole.boards[0][: len(board)] == board for board in hand.boards)
            assert steps_of(unpack(pack(hand)))
            if hand.is_complete and not hand.doubts:
                assert hand.pots == whole.pots
    assert read > 20


@each_file
@settings(max_examples=40)
@given(data=st.data())
def test_damage_never_crashes_a_reader(name, data):
    text = sample(name)
    places = st.integers(0, len(text))
    for _ in range(data.draw(st.integers(1, 3))):
        start, source = data.draw(places), data.draw(places)
        pieces = st.text("0159.,:[]()<>\"'-$ \nAhx€", max_size=4) | st.just(text[source:][:60])
        text = text[:start] + data.draw(pieces) + text[start + data.draw(st.integers(0, 60)) :]
    try:
        hands = read_hands(text).hands
    except InputError:
        return
    for hand in hands:
        assert hand.pot == sum(seat.put_in for seat in hand.seats) + hand.added
        assert steps_of(unpack(ListedHand.of(hand).hand))


def test_xml_entities_are_never_expanded():
    declared = '<!DOCTYPE session [<!ENTITY who "Dune">]>\n<session'
    text = sample("ipoker.xml").replace("Dune", "&who;")
    with pytest.raises(InputError, match="Line 2 declares XML entities"):
        read_hands(text.replace("<session", declared))
    with pytest.raises(InputError, match="its XML is broken at line 9"):
        read_hands(text)
    assert read_one(text.replace("&who;", "R&amp;B")).seats[2].name == "R&B"


def test_xml_may_stand_on_one_line():
    assert read_one(sample("ipoker.xml").replace("\n", "")) == read_one(sample("ipoker.xml"))


def test_a_log_may_be_sorted_or_saved_by_a_spreadsheet():
    header, *rows = sample("pokernow.csv").splitlines()
    hand = read_one(sample("pokernow.csv"))
    assert read_one("\n".join([header, *rows[::-1]])) == hand
    semicolons = [";".join(row.rsplit(",", 2)) for row in (header, *rows)]
    assert read_one("\n".join(semicolons)) == hand


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Full Tilt Poker Game #1: Table Quarry", "cannot read Full Tilt Poker. It reads PokerS"),
        ('{"ohh": {}}', "cannot read Open Hand History"),
        ("AA,KK", "not a hand history in a known format"),
        (" \n", "That is empty"),
        ("variant = 'F7S'", "Seven-card stud is a game that cardcore lacks"),
        (b"x" * 32_000_001, "over 32 MB"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_hands(text)


def test_a_reader_is_imported_only_when_its_format_is_met():
    program = f"""
import sys, cardcore
cardcore.calculate(["AsKs", "QhQd"], board="Ah8d3c")
assert "cardcore.history" not in sys.modules
cardcore.read_hands({sample("winamax.txt")!a})
assert not {{"tomllib", "pyexpat", "cardcore.history.formats.forum"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
