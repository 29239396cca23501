"""Mangled links, records and questions are refused by name, and never pass for sound ones.

`CARDCORE_FUZZ` sets the number of rounds, for a longer search.
"""

import json
import os
import random

import pytest

from cardcore.bridge import replies
from cardcore.dealing import verify
from cardcore.dealing.deck import playing_deck
from cardcore.dealing.fields import write_record
from cardcore.errors import InputError
from cardcore.odds.answers import answer
from cardcore.odds.link import linked_question, question_link
from cardcore.odds.reading import read_question
from cardcore.publish.envelope import read_link, write_link
from tests.dealing.frozen import FROZEN

ROUNDS = int(os.environ.get("CARDCORE_FUZZ", "400"))
SEALED = FROZEN["sealed"][0]
SCRAPS = [
    *(
        "",
        "0",
        "1",
        "2",
        "-1",
        "53",
        "99",
        "1" * 5000,
        "٣",
        "²",
        "z",
        "Z",
        "x",
        ".",
        " ",
        "\n",
        "\0",
    ),
    *("As", "X1", "X2", "1x1", "9x9", "\ud800", "\u202e", "İ", "🃏", "#", '"', "{", "[" * 5000),
    *("or", "and", "given", "no", "of", "card", "at least", "joker", "red", "a shared rank"),
]
NAMES = "v seed cards draws jokers promise seal text deck n card proof secret ask out opened late"
VALUES = [None, True, -1, 0, 3, 10**30, 1.5, [], {}, [[]], [{}], ["As", "As"], ["X1"], *SCRAPS]


def mangled(text, rng):
    start = rng.randrange(len(text) + 1)
    end = start + rng.choice([0, 1, 1, 2, len(text)])
    return rng.choice([text[:start], text[:start], ""]) + rng.choice(SCRAPS) + text[end:]


def mangled_fields(fields, rng):
    name = rng.choice([*fields] * 4 + NAMES.split())
    changed = {key: value for key, value in fields.items() if key != name}
    if rng.random() < 0.9:
        changed[name] = rng.choice([mangled(fields.get(name, ""), rng), rng.choice(SCRAPS)])
    return changed


def mangled_link(link, rng):
    """With a true checksum, so that the change reaches the reader behind the envelope."""
    view, fields = read_link(link)
    return write_link(view, mangled_fields(fields, rng))


def mangled_record(record, rng):
    if rng.random() < 0.3:
        return mangled(record, rng)
    fields = json.loads(record)
    kind, _ = fields.pop("cardcore"), fields.pop("check")
    return write_record(kind, mangled_fields(fields, rng))


def outcome(route, **fields):
    """Any exception but a refusal escapes, and fails the test."""
    *_, reply = replies(json.dumps({"route": route, **fields}))
    (kind,) = json.loads(reply)
    return kind


def test_no_mangled_link_proves_a_wrong_card():
    rng, order, refused = random.Random(1), SEALED["order"].split(), 0
    for _ in range(ROUNDS):
        links = SEALED["links"][: rng.randint(3, 5)]
        at = rng.randrange(len(links))
        links[at] = mangled_link(links[at], rng)
        try:
            verdict = verify(links)
        except InputError:
            refused += 1
            continue
        assert verdict.audience == SEALED["audience"]
        assert all(order[position - 1] == card for position, card in verdict.cards.items())
    assert refused > ROUNDS / 2


@pytest.mark.parametrize(
    ("route", "field", "samples", "mangle"),
    [
        ("deal.replay", "link", [case["link"] for case in FROZEN["deals"]], mangled_link),
        ("deal.draw", "record", [case["record"] for case in FROZEN["deals"]], mangled_record),
        ("sealed.reveal", "record", [c["host_record"] for c in FROZEN["sealed"]], mangled_record),
        ("sealed.check", "pin", [SEALED["pin_record"]], mangled_record),
        ("odds.read", "link", [case["link"] for case in FROZEN["odds"]], mangled_link),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mangled_text_is_read_or_refused(route, field, samples, mangle):
    rng = random.Random(2)
    texts = (mangle(rng.choice(samples), rng) for _ in range(ROUNDS))
    outcomes = {outcome(route, **{"link": SEALED["links"][2], field: text}) for text in texts}
    assert outcomes == {"result", "error"}


def test_a_mangled_question_is_refused_or_survives_its_own_link():
    rng, answered = random.Random(3), 0
    for _ in range(ROUNDS):
        words = read_link(rng.choice(FROZEN["odds"])["link"]).fields["ask"].split()
        words.insert(rng.randint(0, len(words)), rng.choice([*SCRAPS, *words, "hearts", "10"]))
        try:
            question = read_question(" ".join(words), rng.randint(1, 8), playing_deck(jokers=True))
            chance = answer(question).chance
        except InputError:
            continue
        answered += 1
        assert answer(linked_question(question_link(question))).chance == chance
    assert answered


def test_a_mangled_request_is_answered_or_refused():
    rng, outcomes = random.Random(4), set()
    for _ in range(ROUNDS):
        conditions = [{"relation": "at least", "number": 1, "ranks": "A", "suits": ""}]
        conditions.append(
            {"topic": rng.choice(["shared", "cards", "points", "position"]), "number": 1}
        )
        fields = {"draws": 3, "conditions": conditions, "joins": ["given"], "deals": 5, "out": []}
        fields |= {
            "deck": "",
            "jokers": False,
            "replace": False,
            "size": 2,
            "hands": 2,
            "seed": "a",
            "position": 1,
        }
        part = rng.choice([fields, fields, *conditions])
        part[rng.choice([*part, "jokers"])] = rng.choice(VALUES)
        route = rng.choice(["odds.ask", "odds.ask", "odds.trials", "deal.draw", "deal.card_at"])
        outcomes.add(outcome(route, **fields))
    assert outcomes == {"result", "error"}
