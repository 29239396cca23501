import assert from "node:assert/strict";
import { test } from "node:test";

// Older WebKit throws after 100 changes in 30 seconds.
test("a long drag changes the address under 100 times in 30 seconds, and ends right", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  performance.now = () => Date.now();
  const times = [];
  const replaceState = (_state, _title, hash) => {
    times.push(Date.now());
    location.hash = hash;
  };
  Object.assign(window, { location: { hash: "" }, history: { replaceState } });
  const { setAddress } = await import("../../../web/src/link/address.js");
  for (let step = 1; step <= 4000; step++) {
    setAddress(`#${step}`);
    t.mock.timers.tick(20);
  }
  t.mock.timers.tick(400);
  assert.deepEqual(times.slice(0, 10), [0, 20, 40, 60, 80, 100, 120, 140, 160, 180]);
  for (const start of times) {
    assert.ok(times.filter((at) => start <= at && at <= start + 30_000).length < 100);
  }
  assert.equal(location.hash, "#4000");
});
