"""Fields read together: what only the whole spot shows, range files, and changing game."""

import pytest

from cardcore.errors import InputError
from cardcore.notation.changes import change_game
from cardcore.notation.files import read_text_argument
from cardcore.notation.holdings import holding_text
from cardcore.notation.spots import read_spot
from cardcore.poker.cards import cards_name
from cardcore.poker.games import GAMES, HOLDEM, HOLDEM_WITH_JOKERS

JOKERS, SHORT, OMAHA = HOLDEM_WITH_JOKERS, GAMES["shortdeck"], GAMES["omaha"]
TWO = ["random", "random"]
LOW_CARDS = cards_name(range(43))


@pytest.mark.parametrize(
    "text",
    [
        "*** FLOP *** [Ah Td 3c]",
        "Flop: a♥ t♦ 3♣",
        "♥A ♦10 ♣3",
        "A ♡ 🔟 ♢ 3\ufe0f\u20e3 ♧",
        "A:hearts: 10:diamonds: 3:clubs:",
        "ace-of-hearts ten_of_diamonds trey of clubs",
        "['Ah', 'Td', '3c']",
        "H1D10C3",
    ],
)
def test_a_board_in_any_spelling(text):
    assert cards_name(read_spot(TWO, text, "", HOLDEM).value.board) == "AhTd3c"


def test_spelling_does_not_change_the_spot():
    one = read_spot(["KsAs", "AK,QQ"], "Ah8d3c", "2c 7d", HOLDEM)
    assert one == read_spot(["as ks", "QQ, AK"], "AH 8D 3C", "7d2c", HOLDEM)


@pytest.mark.parametrize(
    ("players", "board", "dead", "game", "fields", "words"),
    [
        (["AsKs"], "", "", HOLDEM, ("players",), "2 to 10 seats, not 1"),
        (["random"] * 10**5, "", "", HOLDEM, ("players",), "not 100,000"),
        (["random"] * 10, "", "", GAMES["omaha5"], ("players",), "2 to 9 seats"),
        (["AsKs", " "], "", "", HOLDEM, ("seat-1",), "Fill in seat 2: cards"),
        (["AsKs", "As?"], "", "", HOLDEM, ("seat-1", "seat-0"), "in seat 1 and seat 2"),
        (TWO, "Ah8d3c", "8d", HOLDEM, ("dead", "board"), "8d is used twice: in the board and"),
        (TWO, "Ah8d3", "", HOLDEM, ("board",), "'3' is not a card: it needs a suit"),
        (TWO, "Ah8d3c dead 2c", "", HOLDEM, ("board",), "is not a card"),
        (TWO, "Ah1d3c", "", HOLDEM, ("board",), "1 is not a rank"),
        (TWO, "Ah8d🂬", "", HOLDEM, ("board",), "is not a card"),
        (TWO, "", "X1", HOLDEM, ("dead",), "without jokers"),
        (TWO, "Ah8d3c", "", SHORT, ("board",), "'3c' is not in the short deck"),
        (["joker As", "joker Ks"], "", "🃏", JOKERS, ("dead",), "one joker too many"),
        (["AsAh", "AA"], "", "Ad", HOLDEM, ("seat-1",), "Seat 2: No combo"),
        (["AAA*", "AsAh??"], "", "", OMAHA, ("seat-0",), "No combo"),
        (TWO, "", LOW_CARDS + "Qc", HOLDEM, ("dead",), "need 9, not 8"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_fault_names_its_fields(players, board, dead, game, fields, words):
    with pytest.raises(InputError) as refusal:
        read_spot(players, board, dead, game)
    assert refusal.value.fields == fields
    assert words in str(refusal.value)


def test_cards_may_be_dead_while_enough_remain():
    assert len(read_spot(TWO, "", LOW_CARDS, HOLDEM).value.dead) == 43


def test_a_plain_joker_takes_the_number_that_is_free():
    spot = read_spot(["joker As", "random"], "X1 9h 7h", "", JOKERS).value
    assert holding_text(spot.seats[0], JOKERS) == "X2As"


def test_notes_name_their_seat():
    (note,) = read_spot(["AsKs", "Qh"], "", "", HOLDEM).notes
    assert note.startswith("Seat 2: 'Qh' was read as Qh?")


@pytest.mark.parametrize(
    ("old", "new", "before", "after", "lost"),
    [
        (HOLDEM, SHORT, "ak, qq", "ak, qq", ""),
        (HOLDEM, SHORT, "20%", "20%", ""),
        (HOLDEM, SHORT, "22+", "66+", "24 combos"),
        (HOLDEM, SHORT, "5s4s", "", "5s 4s"),
        (HOLDEM, SHORT, "AZs", "AZs", ""),
        (HOLDEM, JOKERS, "random", "random", ""),
        (HOLDEM, JOKERS, "100%", "100%", ""),
        (JOKERS, HOLDEM, "X1As", "As?", "X1"),
        (HOLDEM, OMAHA, "AsKs", "AsKs??", ""),
        (HOLDEM, OMAHA, "AA", "", "AA"),
        (OMAHA, HOLDEM, "Kh As Ah Ks", "AsKh", "Ah Ks"),
        (OMAHA, HOLDEM, "AA**", "", "AA**"),
        (OMAHA, GAMES["omaha5"], "KQJT", "KQJT*", ""),
        (GAMES["omaha5"], OMAHA, "AKQJT", "", "AKQJT"),
    ],
)
def test_changing_game_keeps_what_fits_and_says_what_did_not(old, new, before, after, lost):
    change = change_game([before, "random"], "", "", old, new)
    assert change.players == [after, "random"]
    causes = [sentence.partition(":")[0] for sentence in change.dropped]
    assert causes == ([f"Your hand lost {lost}"] if lost else [])


def test_changing_game_trims_the_board_and_the_seats():
    change = change_game(TWO, "Ah 8d 3c", "K♠", HOLDEM, SHORT)
    assert change[1:4] == ("Ah8d", "K♠", ["The board lost 3c: not in this game's deck."])
    change = change_game(["random"] * 9 + ["AsKs"], "", "", HOLDEM, GAMES["omaha5"])
    assert len(change.players) == 9
    assert change.dropped[0].startswith("Opponent 9 (AsKs) was removed")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_range_file_in_any_encoding(tmp_path, encoding):
    text = "AK, “QQ+”,\r\nA5s–A2s\r\n"
    (tmp_path / "open.txt").write_bytes(text.encode(encoding))
    assert read_text_argument(f"@{tmp_path}/open.txt") == text


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "Cannot open"),
        (b"AA," * 70_000, "over 100 KB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
        ("“QQ+”".encode("utf-16-le"), "with a byte-order mark"),
    ],
    ids=["missing", "long", "binary", "unmarked UTF-16 that starts with a symbol"],
)
def test_a_bad_file_is_named(tmp_path, content, words):
    if content:
        (tmp_path / "open.txt").write_bytes(content)
    with pytest.raises(InputError, match=words) as refusal:
        read_text_argument(f"@{tmp_path}/open.txt")
    assert "open.txt" in str(refusal.value)
