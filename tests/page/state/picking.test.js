import assert from "node:assert/strict";
import { test } from "node:test";
import { addSeat } from "../../../web/src/tools/equity/actions.js";
import { equities, Visitor } from "./visitor.js";

const EMPTY = { p1: "", p2: "" };
const KNOWN = { p1: "AsKs", p2: "QhQd" };

/** The seats, the board and the dead cards, after those cards are tapped. */
async function afterTaps(fields, cards) {
  const { players, board, dead } = await (await Visitor.opening(fields)).tap(cards);
  return [...players, board, dead];
}

test("tapped cards fill the seats, then the board, then the dead cards", async () => {
  assert.deepEqual(await afterTaps(EMPTY, "As Ks Qh"), ["AsKs", "Qh?", "", ""]);
  assert.deepEqual(await afterTaps({ ...EMPTY, g: "omaha" }, "As Ks Qh"), ["AsKsQh?", "", "", ""]);
  assert.deepEqual(await afterTaps({ p1: "random", p2: "QQ+" }, "As"), ["random", "QQ+", "As", ""]);
  const last = await afterTaps({ ...KNOWN, b: "2c3c4c5c" }, "6c 7c 8c");
  assert.deepEqual(last, ["AsKs", "QhQd", "2c3c4c5c6c", "7c8c"]);
});

test("two boards are filled street by street", async () => {
  const texts = await afterTaps(
    { ...KNOWN, g: "holdem-double", b: "2c3c" },
    "4c 2d 3d 4d 5c 5d 6c",
  );
  assert.deepEqual(texts, ["AsKs", "QhQd", "2c3c4c5c6c/2d3d4d5d", ""]);
});

test("hands that were taken out are filled again from the first seat", async () => {
  const texts = await afterTaps({ ...KNOWN, b: "Jh7h2c" }, "As Ks Qh Qd 9c 9d 8c 8d");
  assert.deepEqual(texts, ["9c9d", "8c8d", "Jh7h2c", ""]);
});

test("opponents added to the example stay, and the tapped cards are the reader's hand", async () => {
  const visitor = await Visitor.opening({});
  addSeat(visitor.session);
  addSeat(visitor.session);
  const { players, board } = await visitor.tap("9c 9d");
  assert.deepEqual([...players, board], ["9c9d", "", "random", "random", ""]);
  assert.deepEqual((await visitor.undo()).players, ["9c?", "", "random", "random"]);
  await visitor.undo();
  assert.ok(visitor.session.isExample);
});

test("a gap in the board has no figures, outlasts a reload and is filled first", async () => {
  const first = await Visitor.opening({ ...KNOWN, b: "Jh7h2c3d9s" });
  const gap = await first.tap("7h 3d");
  assert.deepEqual([gap.board, gap.phase, gap.equities], ["Jh?2c?9s", "incomplete", undefined]);
  const filled = await (await first.reloaded()).tap("4s 5s");
  assert.equal(filled.board, "Jh4s2c5s9s");
  assert.deepEqual(filled.equities, await equities(["AsKs", "QhQd"], "Jh4s2c5s9s"));
});

test("a gap closes when the cards after it are taken out", async () => {
  const texts = await afterTaps({ ...KNOWN, b: "Jh7h2c3d9s" }, "3d 9s");
  assert.deepEqual(texts, ["AsKs", "QhQd", "Jh7h2c", ""]);
});
