import assert from "node:assert/strict";
import { test } from "node:test";
import { Questions } from "../../../web/src/state/questions.js";
import { settled } from "../core.js";

test("a question that a render leaves out is dropped, and none is asked twice", async () => {
  const questions = new Questions(() => {});
  const ask = (name, game) => questions.ask(name, "range.grid", { game });
  const [kept, dropped] = [ask("kept", "holdem"), ask("dropped", "shortdeck")];
  questions.dropUnwanted();
  ask("kept", "holdem");
  questions.dropUnwanted();
  await settled();
  const again = ask("again", "holdem");
  await settled();
  assert.deepEqual([kept.answer.total, dropped.answer], [1326, null]);
  assert.equal(again.answer, kept.answer);
});
