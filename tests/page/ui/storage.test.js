import assert from "node:assert/strict";
import { test } from "node:test";
import { SavedList } from "../../../web/src/saved/list.js";
import { writeStored } from "../../../web/src/ui/storage.js";
import { Store } from "../../../web/src/ui/store.js";

test("the browser is asked for lasting storage at a save, and not for a mere edit", async (t) => {
  const persist = t.mock.fn(async () => true);
  Object.defineProperty(globalThis, "navigator", { value: { storage: { persist } } });
  Object.defineProperty(globalThis, "localStorage", { value: { setItem() {} } });
  writeStored("last-spot.v1", "#v2.equity.p1-AA.000000 AA");
  assert.equal(persist.mock.callCount(), 0);
  const list = new SavedList(new Store({ lasting: false }));
  await list.save({ kind: "spot", name: "AA", content: "#v2.equity.p1-AA.000000" });
  assert.equal(persist.mock.callCount(), 1);
});
