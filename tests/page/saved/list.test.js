import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { listText, readExport } from "../../../web/src/saved/format.js";
import { SavedList } from "../../../web/src/saved/list.js";
import { Store, StoreError } from "../../../web/src/ui/store.js";

const FROZEN = readFileSync("tests/cases/frozen_saved.json", "utf8");
const FROZEN_RANGES = readFileSync("tests/cases/frozen_saved_ranges.json", "utf8");
const SPOT = { kind: "spot", name: "Aces", content: "#v2.equity.p1-AA.000000" };
const HANDS = { kind: "hands", name: "Friday", file: "[the hands]" };

let store, list, oldRanges;
const names = async () => (await list.items()).map(({ name }) => name);

// It has no way to write: the list of an earlier release must stay as its tabs left it.
Object.defineProperty(globalThis, "localStorage", { value: { getItem: () => oldRanges } });
Object.defineProperty(globalThis, "navigator", { value: {} });

beforeEach(() => {
  store = new Store({ lasting: false });
  list = new SavedList(store);
  oldRanges = null;
});

test("saving the same thing twice keeps one, even after it is renamed", async () => {
  const { item } = await list.save(SPOT);
  await list.edit(item, { name: "Rockets" });
  assert.equal((await list.save(SPOT)).isNew, false);
  await list.save({ ...SPOT, content: "#v2.equity.p1-KK.000000" });
  assert.deepEqual(await names(), ["Rockets", "Aces"]);
});

test("an export comes back whole in another browser, and adds nothing in its own", async () => {
  await list.add(readExport(FROZEN, ""));
  const exported = readExport(listText(await list.withFiles(await list.items())), "");
  assert.deepEqual(exported, JSON.parse(FROZEN).items);
  await list.edit(exported[1], { name: "Renamed" });
  assert.equal((await list.add(exported)).count, 0);
  assert.equal((await list.add(readExport(FROZEN_RANGES, ""))).count, 1);
});

test("a file is stored until its last item is deleted, and Undo brings both back", async () => {
  const { item } = await list.save(HANDS);
  const { item: copy } = await list.save({ ...HANDS, name: "Copy" });
  await list.edit(item, { tags: ["cash"] });
  await list.delete(copy);
  assert.equal((await store.entries("saved.file.")).size, 1);
  await list.delete(item);
  assert.equal((await store.entries("saved.file.")).size, 0);
  await list.add([list.deleted.get(item.id)]);
  assert.deepEqual(await list.withFiles(await list.items()), [
    { ...item, tags: ["cash"], file: HANDS.file },
  ]);
});

test("old ranges are copied once, and so is what an old tab saves later", async () => {
  oldRanges = FROZEN_RANGES;
  const [open, wild] = await list.items("range");
  await list.delete(wild);
  await list.edit(open, { name: "BTN" });
  assert.deepEqual(await names(), ["BTN"]);
  oldRanges = FROZEN_RANGES.replace("AA,X1As", "KK");
  assert.deepEqual(await names(), ["BTN", "Wild ♠"]);
  await list.save(SPOT);
  // A tab may see localStorage at an earlier age, and an old tab may empty its list.
  for (oldRanges of [FROZEN_RANGES, null])
    assert.deepEqual(await names(), ["BTN", "Wild ♠", "Aces"]);
});

test("full or blocked storage refuses a change, and the old ranges still show", async () => {
  oldRanges = FROZEN_RANGES;
  store.blocked = true;
  await assert.rejects(list.save(SPOT), /blocks storage/);
  store.updateAll = () => Promise.reject(new StoreError());
  await assert.rejects(list.save(SPOT), /is full/);
  await assert.rejects(list.delete((await list.items())[0]), /is full/);
  assert.deepEqual(await names(), ["Button open", "Wild ♠"]);
  assert.equal(list.deleted.size, 0);
});

test("a list that cannot be read is never overwritten", async () => {
  const newer = '{"format":"cardcore-saved","version":2}';
  oldRanges = '{"format": "cardcore-ra';
  await store.update("saved", () => newer);
  await assert.rejects(list.save(SPOT), /newer version/);
  assert.deepEqual(await list.unreadable(), [newer, oldRanges]);
  await list.setAside();
  await list.save(SPOT);
  await list.setAside();
  assert.deepEqual(await names(), ["Aces"]);
  assert.deepEqual([...(await store.entries("saved.unreadable.")).values()], [newer]);
});

test("renaming what another tab deleted says so", async () => {
  const { item } = await list.save(SPOT);
  await new SavedList(store).delete(item);
  await assert.rejects(list.edit(item, { name: "Kings" }), /deleted in another tab/);
});

test("the item past the limit is refused", async () => {
  const item = (_, at) => ({ ...SPOT, id: `${at}`, name: `${at}`, tags: [], time: 0 });
  await list.add(Array.from({ length: 10_000 }, item));
  await assert.rejects(list.save(SPOT), /10,000 items at most/);
});
