"""Text as people type or paste it, against the clean text that it equals."""

import json
from pathlib import Path

import pytest

from cardcore.errors import InputError
from cardcore.notation.spots import read_spot
from cardcore.poker.games import HOLDEM

CASES = json.loads((Path(__file__).parents[1] / "cases/notation.json").read_text(encoding="utf-8"))


def read(kind, text):
    seat, board = (text, "") if kind == "range" else ("random", text)
    return read_spot([seat, "random"], board, "", HOLDEM)


@pytest.mark.parametrize("case", [c for c in CASES if "same_as" in c], ids=lambda c: c["why"])
def test_text_equals_its_clean_form(case):
    reading = read(case["kind"], case["text"])
    assert reading.value == read(case["kind"], case["same_as"]).value
    assert bool(reading.notes) == case.get("note", False)


@pytest.mark.parametrize("case", [c for c in CASES if "same_as" not in c], ids=lambda c: c["why"])
def test_refusal_names_its_cause(case):
    with pytest.raises(InputError) as refusal:
        read(case["kind"], case["text"])
    assert case["refused_naming"] in str(refusal.value)
    assert refusal.value.fields == ("seat-0" if case["kind"] == "range" else "board",)
