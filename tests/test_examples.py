"""The page's example spots open, and are what their words say."""

import json

import pytest

from cardcore import open_link
from cardcore.bridge import replies
from cardcore.publish.envelope import write_link
from tests.javascript import constant


@pytest.fixture(scope="module")
def examples():
    listed = constant("tools/equity/example-spots.js", "EXAMPLES")
    return {example["title"]: example["fields"] for example in listed if "view" not in example}


def test_every_example_has_figures_and_needs_no_note(examples):
    for fields in examples.values():
        result = open_link(write_link("equity", fields))
        assert (len(result.players), result.notes) == (2, ())


def test_the_bubble_call_gains_chips_and_loses_prize_money(examples):
    fields = examples["ICM: a shove on the bubble"]
    views = open_link(write_link("equity", fields)).explain()
    call = views.call(
        0,
        fields["xb"],
        stacks=[fields["stack1"], fields["stack2"]],
        put_in=[fields["in1"], fields["in2"]],
        others=fields["others"],
        payouts=fields["payouts"],
    )
    assert (call.chips_decision, call.decision) == ("call", "fold")


def test_the_replay_opens_with_the_amounts_of_its_step(examples):
    fields = examples["Replay a hand history"]
    *_, reply = replies(json.dumps({"route": "hand.replay", "hand": fields["h"]}))
    step = json.loads(reply)["result"]["steps"][int(fields["hs"])]
    chips = step["chips"]
    assert step["scene"]["seats"] == [int(seat) for seat in fields["ht"]]
    assert [chips["pot"], chips["bet"], *chips["stacks"], *chips["put_in"]] == [
        fields[name] for name in ("xp", "xb", "stack1", "stack2", "in1", "in2")
    ]
