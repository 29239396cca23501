"""Where the page puts a tapped card, what a verdict waits for, and Undo, under Node."""

import pytest

from tests.javascript import seen_on_page

OPEN = """
const { readEquityLink } = await load("link/equity.js");
const inputsOf = (fields) => readEquityLink(fields).inputs;
"""
TAP = """
const { fieldsOf, withText } = await load("state/fields.js");
const { nextSlot, slotAfter, textWith } = await load("state/picking.js");
let [inputs, chosen] = [inputsOf(fields), first];
for (const card of cards.split(" ")) {
  const { all } = fieldsOf(inputs, null);
  const slot = nextSlot(all, chosen);
  const field = all.find(({ id }) => id === slot.id);
  inputs = { ...inputs, ...withText(inputs, field.id, textWith(field, slot.index, card)) };
  chosen = slotAfter(field);
}
seen.push(...inputs.players, inputs.board, inputs.dead);
"""
EMPTY, KNOWN = {"p1": "", "p2": ""}, {"p1": "AsKs", "p2": "QhQd"}
GAP = {"id": "board", "index": 1}


@pytest.mark.parametrize(
    ("fields", "first", "cards", "texts"),
    [
        (EMPTY, None, "As Ks Qh", ["AsKs", "Qh?", "", ""]),
        (EMPTY | {"g": "omaha"}, None, "As Ks Qh", ["AsKsQh?", "", "", ""]),
        ({"p1": "random", "p2": "QQ+"}, None, "As", ["random", "QQ+", "As", ""]),
        (KNOWN | {"b": "2c3c4c5c"}, None, "6c 7c 8c", ["AsKs", "QhQd", "2c3c4c5c6c", "7c8c"]),
        (KNOWN | {"b": "2c4c5c"}, GAP, "3c 6c", ["AsKs", "QhQd", "2c3c4c5c6c", ""]),
        (
            KNOWN | {"g": "holdem-double", "b": "2c3c"},
            None,
            "4c 2d 3d 4d 5c 5d 6c",
            ["AsKs", "QhQd", "2c3c4c5c6c/2d3d4d5d", ""],
        ),
    ],
)
def test_tapped_cards_fill_the_seats_the_board_and_the_dead(fields, first, cards, texts):
    assert seen_on_page(OPEN + TAP, fields=fields, first=first, cards=cards) == texts


def test_no_verdict_is_asked_for_until_each_amount_is_entered():
    prompts = {
        "Enter the pot and the bet, to see whether a call pays.": {},
        "Enter the bet, to see whether a call pays.": {"in2": "2"},
        "Enter each seat's stack.": {"payouts": "9", "xp": "5"},
        "Enter the stack of Bo.": {"others": "9", "stack1": "5"},
        "Enter the payouts, from first place down.": {"others": "9", "stack1": "5", "stack2": "5"},
        "": {"xp": "5", "xb": "5"},
    }
    script = """
    const { wanting } = await load("state/stakes.js");
    const study = (inputs) => ({ inputs, names: ["Ann", "Bo"], has: () => false });
    seen.push(...links.map((fields) => wanting(study(inputsOf(fields)), "bet")));
    """
    assert seen_on_page(OPEN + script, links=list(prompts.values())) == list(prompts)


def test_a_run_of_changes_is_one_step_of_undo_and_500_steps_are_kept():
    script = """
    const history = new (await load("state/history.js")).History();
    history.record("a", "typing"); history.record("b", "typing"); history.endRun();
    history.record("c", "typing");
    seen.push(history.undo("d"), history.undo("c"), history.canUndo, history.redo("a"));
    for (let state = 0; state <= 500; state++) history.record(state);
    seen.push(history.canRedo);
    let oldest;
    while (history.canUndo) oldest = history.undo(oldest);
    seen.push(oldest);
    """
    assert seen_on_page(script) == ["c", "a", False, "c", False, 1]


def test_a_stroke_erases_only_if_it_starts_on_its_own_weight():
    script = """
    const brush = new (await load("features/range/brush.js")).Brush();
    const weights = { AsAh: 10000, KsKh: 5000 };
    const canvas = { weightOf: (c) => weights[c], paint: (...stroke) => seen.push(stroke) };
    brush.stroke(canvas, [["AsAh", "AsAd"]]);
    brush.stroke(canvas, [["KsKh"]], false);
    brush.stroke(canvas, [["KsKh"], ["AsAh"]]);
    """
    assert seen_on_page(script) == [
        [["AsAh"], 0, "stroke-1"],
        [["KsKh"], 0, "stroke-1"],
        [["KsKh", "AsAh"], 10000, "stroke-2"],
    ]


def test_a_question_that_a_render_leaves_out_is_dropped_and_an_answer_is_not_asked_twice():
    script = """
    const questions = new (await load("state/questions.js")).Questions(() => {});
    const ask = (name, game) => questions.ask(name, "range.grid", { game });
    const [kept, dropped] = [ask("kept", "holdem"), ask("dropped", "shortdeck")];
    questions.dropUnwanted(); ask("kept", "holdem"); questions.dropUnwanted();
    await settled();
    const again = ask("again", "holdem");
    await settled();
    seen.push(kept.answer.total, dropped.answer, again.answer === kept.answer);
    """
    assert seen_on_page(script) == [1326, None, True]
