import assert from "node:assert/strict";
import { test } from "node:test";
import { handFields, publicNames } from "../../../web/src/link/hand.js";

const HAND = {
  ...{ text: "holdem", step: 0, reveals: false, table: [1, 0], doubts: [] },
  ...{ names: ["Alder", "Birch"], positions: ["SB", "BB"], sharesNames: false },
  edits: { name1: "Birch the fish", hidden0: "QQ+" },
};
const names = ["Birch the fish", "Alder"];

test("an edited name stays out of a link while screen names are unticked", () => {
  assert.deepEqual(publicNames({ names, hand: HAND }), ["BB", "SB"]);
  assert.equal(handFields(HAND).he, '{"hidden0":"QQ+"}');
});

test("it is kept once they are ticked, and in a link that came without screen names", () => {
  for (const hand of [
    { ...HAND, sharesNames: true },
    { ...HAND, names: [] },
  ]) {
    assert.deepEqual(publicNames({ names, hand }), names);
    assert.match(handFields(hand).he, /Birch the fish/);
  }
});
