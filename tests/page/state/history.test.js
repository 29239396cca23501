import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../../web/src/state/history.js";

test("a run of changes is one step of Undo", () => {
  const history = new History();
  history.record("a", "typing");
  history.record("b", "typing");
  history.endRun();
  history.record("c", "typing");
  assert.deepEqual([history.undo("d"), history.undo("c"), history.canUndo], ["c", "a", false]);
  assert.equal(history.redo("a"), "c");
  history.record("e");
  assert.equal(history.canRedo, false);
});

test("500 steps are kept", () => {
  const history = new History();
  for (let state = 0; state <= 500; state++) history.record(state);
  let oldest;
  while (history.canUndo) oldest = history.undo(oldest);
  assert.equal(oldest, 1);
});
