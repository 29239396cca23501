import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Latest } from "../../../web/src/runtime/latest.js";

/** A `Latest`, and work that the test ends by hand. */
function start() {
  const latest = new Latest(() => {});
  const runs = [];
  const work = (run) => new Promise((resolve, reject) => runs.push({ ...run, resolve, reject }));
  const state = async () => {
    await setTimeout();
    const phase = latest.isPending ? "pending" : latest.isCurrent ? "current" : "stale";
    return [latest.answer, phase, latest.error?.message];
  };
  return { latest, runs, work, state };
}

test("the last answer stays until the latest request is answered", async () => {
  const { latest, runs, work, state } = start();
  latest.follow("a", work);
  runs[0].resolve("A");
  assert.deepEqual(await state(), ["A", "current", undefined]);
  latest.follow("b", work);
  latest.follow("c", work);
  runs[1].resolve("B");
  assert.deepEqual(await state(), ["A", "pending", undefined]);
  runs[2].reject(new Error("no"));
  assert.deepEqual(await state(), ["A", "stale", "no"]);
  latest.retry();
  runs[3].resolve("C");
  assert.deepEqual(await state(), ["C", "current", undefined]);
  const aborted = runs.map(({ signal }) => signal.aborted);
  assert.deepEqual(aborted, [true, true, true, false]);
});

test("the same request is made once until it is withdrawn", async () => {
  const { latest, runs, work, state } = start();
  latest.follow({ a: 1 }, work);
  latest.follow({ a: 1 }, work);
  assert.equal(runs.length, 1);
  latest.cancel();
  runs[0].resolve("late");
  assert.deepEqual(await state(), [null, "stale", undefined]);
  latest.follow({ a: 1 }, work);
  assert.equal(runs.length, 2);
});
