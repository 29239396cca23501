"""The tighter packing of ranges in long links, by both twins."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.cli import main
from cardcore.notation.grid import cell_members
from cardcore.notation.printing import plain_text
from cardcore.poker.games import HOLDEM
from cardcore.publish.envelope import ALTERED, LONG_LINK, read_link, write_link
from cardcore.publish.packed_ranges import pack_range, unpack_range
from tests.javascript import call_each
from tests.publish.test_envelope import VECTORS, both_readers, both_writers, refusals, sealed

CELLS = list(cell_members(HOLDEM).values())


def solver_range(seed, combos, step=1):
    """That many combos, hand by hand, each with a weight of its own."""
    rng = random.Random(seed)
    held = [combo for cell in rng.sample(CELLS, len(CELLS)) for combo in cell][:combos]
    return plain_text({combo: rng.randrange(step, 10_001, step) for combo in held}, HOLDEM)


def mixed_range(rng):
    """Runs, whole hands and loose combos, with weights that repeat."""
    choices = [0, 10_000, *(rng.randrange(1, 10_000) for _ in range(rng.choice([0, 1, 30])))]
    weights = {CELLS[0][0]: 5000}
    for cell in CELLS[1:]:
        weight, is_loose = rng.choice(choices), rng.random() < 0.1
        weights |= {combo: rng.choice(choices) if is_loose else weight for combo in cell}
    return plain_text({combo: weight for combo, weight in weights.items() if weight}, HOLDEM)


def test_every_canonical_range_packs_alike_in_both_twins_and_comes_back():
    rng = random.Random(1)
    texts = ["AA", "22+", "2d2c:0.0001", solver_range(1, 1326)]
    texts += [mixed_range(rng) for _ in range(40)]
    packed = list(map(pack_range, texts))
    assert call_each("link/packing.js", "packRange", [[text] for text in texts]) == packed
    assert call_each("link/packing.js", "unpackRange", [[digits] for digits in packed]) == texts
    assert list(map(unpack_range, packed)) == texts


def test_text_that_would_not_come_back_is_not_packed():
    texts = [
        "",
        "AKs,AA",
        "AA,AA",
        "AA:0.50",
        "AA:1",
        "AA:0.00001",
        "AA, KK",
        "KsAs",
        "X1As",
        "AA\n",
    ]
    assert list(map(pack_range, texts)) == [None] * len(texts)
    assert call_each("link/packing.js", "packRange", [[t] for t in texts]) == [None] * len(texts)


def test_the_twins_agree_on_digits_that_no_writer_made():
    rng = random.Random(2)
    digits = ["".join(rng.choices("019AYaz", k=rng.choice([1, 2, 5, 60]))) for _ in range(300)]
    texts = list(map(unpack_range, digits))
    assert call_each("link/packing.js", "unpackRange", [[each] for each in digits]) == texts
    assert None in texts


@given(st.text("AKQ2sh+-,:.05", max_size=12))
def test_whatever_is_packed_comes_back_letter_for_letter(text):
    digits = pack_range(text)
    assert digits is None or unpack_range(digits) == text


@both_writers
@both_readers
def test_frozen_packed_seats(writes, reads):
    [vector] = VECTORS["packed seats"]
    assert writes([("equity", vector["fields"])]) == [vector["link"]]
    assert reads([vector["link"]]) == [{"view": "equity", "fields": vector["fields"]}]


@both_writers
@pytest.mark.parametrize(("combos", "step"), [(350, 1), (430, 10), (600, 100)])
def test_two_solver_ranges_fit_a_chat_message(writes, combos, step):
    fields = {"p1": solver_range(1, combos, step), "p2": solver_range(2, combos, step), "b": "Ah"}
    [link] = writes([("equity", fields)])
    assert len(link) < LONG_LINK
    assert list(read_link(link).fields.items()) == list(fields.items())


@both_writers
def test_a_link_that_is_short_enough_keeps_its_seats_as_text(writes):
    fields = {"p1": solver_range(1, 220)}
    [link] = writes([("equity", fields)])
    assert LONG_LINK - 300 < len(link) <= LONG_LINK
    assert link.startswith("#v2.equity.Z")


@both_readers
def test_a_packed_seat_that_makes_no_sense_is_called_altered(reads):
    bodies = [f"p1-AA.w1-{pack_range('KK')}", "w1", "w1-Zz", "w1-" + "z" * 20_000]
    assert refusals(reads(sealed(f"v2.equity.{body}") for body in bodies)) == {ALTERED}


def test_a_long_link_of_another_kind_is_left_alone():
    assert write_link("deal", {"p1": solver_range(1, 600)}).startswith("#v1.deal.Z")


def test_the_command_line_warns_of_a_link_that_is_still_too_long(capsys):
    for combos, is_too_long in [(600, False), (1326, True)]:
        main(["equity", solver_range(1, combos), "AsKs", "--board", "2c3d4h9sTd"])
        assert ("Discord message" in capsys.readouterr().err) == is_too_long
