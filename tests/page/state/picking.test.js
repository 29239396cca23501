import assert from "node:assert/strict";
import { test } from "node:test";
import { readEquityLink } from "../../../web/src/link/equity.js";
import { fieldsOf, withText } from "../../../web/src/state/fields.js";
import { nextSlot, slotAfter, textWith } from "../../../web/src/state/picking.js";

const EMPTY = { p1: "", p2: "" };
const KNOWN = { p1: "AsKs", p2: "QhQd" };

/** The seats, the board and the dead cards, after those cards are tapped. */
function afterTaps(fields, cards, chosen = null) {
  let { inputs } = readEquityLink(fields);
  for (const card of cards.split(" ")) {
    const { all } = fieldsOf(inputs, null);
    const slot = nextSlot(all, chosen);
    const field = all.find(({ id }) => id === slot.id);
    inputs = { ...inputs, ...withText(inputs, field.id, textWith(field, slot.index, card)) };
    chosen = slotAfter(field);
  }
  return [...inputs.players, inputs.board, inputs.dead];
}

test("tapped cards fill the seats, then the board, then the dead cards", () => {
  assert.deepEqual(afterTaps(EMPTY, "As Ks Qh"), ["AsKs", "Qh?", "", ""]);
  assert.deepEqual(afterTaps({ ...EMPTY, g: "omaha" }, "As Ks Qh"), ["AsKsQh?", "", "", ""]);
  assert.deepEqual(afterTaps({ p1: "random", p2: "QQ+" }, "As"), ["random", "QQ+", "As", ""]);
  const last = afterTaps({ ...KNOWN, b: "2c3c4c5c" }, "6c 7c 8c");
  assert.deepEqual(last, ["AsKs", "QhQd", "2c3c4c5c6c", "7c8c"]);
});

test("a chosen place on the board is filled first", () => {
  const texts = afterTaps({ ...KNOWN, b: "2c4c5c" }, "3c 6c", { id: "board", index: 1 });
  assert.deepEqual(texts, ["AsKs", "QhQd", "2c3c4c5c6c", ""]);
});

test("two boards are filled street by street", () => {
  const texts = afterTaps({ ...KNOWN, g: "holdem-double", b: "2c3c" }, "4c 2d 3d 4d 5c 5d 6c");
  assert.deepEqual(texts, ["AsKs", "QhQd", "2c3c4c5c6c/2d3d4d5d", ""]);
});
