import assert from "node:assert/strict";
import { test } from "node:test";

test("saving a range or a setting asks the browser for lasting storage", async (t) => {
  const persist = t.mock.fn(async () => true);
  Object.defineProperty(globalThis, "navigator", { value: { storage: { persist } } });
  Object.defineProperty(globalThis, "localStorage", { value: { setItem() {} } });
  const { writeStored } = await import("../../../web/src/ui/storage.js");
  assert.equal(persist.mock.callCount(), 0);
  assert.equal(writeStored("ranges", "[]"), "saved");
  assert.equal(persist.mock.callCount(), 1);
});
