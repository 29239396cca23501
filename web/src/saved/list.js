/** The list of saved work. Each change is made whole, to the list as every tab has left it. */
import { askToPersist, readStored, watchStored } from "../ui/storage.js";
import { StoreError, sharedStore } from "../ui/store.js";
import { checked, listText, readList } from "./format.js";
import { fingerprint, itemOf, merged, SavedError } from "./items.js";

/** @import { Texts } from "../ui/store.js" */
/** @import { Draft, Item, Kind } from "./items.js" */

const LIST = "saved";
/** The ids of the ranges that have been copied from `OLD_RANGES`, so that deleted ones stay so. */
const COPIED = "saved.copied";
/** In localStorage. It is never written, since a tab of an earlier release may be using it. */
const OLD_RANGES = "ranges";
const MAX_ITEMS = 10_000;
const BLOCKED =
  "This browser blocks storage here, so nothing was changed. Copy the link or the text instead.";
const FULL =
  "This browser's storage is full or failing, so nothing was changed. Free some space on the device, or delete some saved items.";

/** @param {Item} item */
const fileKey = ({ content }) => `saved.file.${content}`;

export class SavedList {
  /** @type {Map<string, Item>} By id, what this page has deleted. `add` brings one back. */
  deleted = new Map();
  #store;

  /** @param {import("../ui/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The items, without their files. Like each method, it may reject with a `SavedError`.
   * @param {Kind} [kind]
   */
  async items(kind) {
    const { items } = withOldRanges(await this.#read([LIST, COPIED]));
    return kind ? items.filter((item) => item.kind === kind) : items;
  }

  /**
   * Saving the same thing again gives the item that is there.
   * @param {Omit<Draft, "content"> & {content?: string}} draft  A file of hands needs no content.
   */
  async save({ file, ...draft }) {
    const content = file ? fingerprint(file) : (draft.content ?? "");
    const item = checked({ ...itemOf({ ...draft, content }, Date.now()), file });
    if (!item) throw new SavedError("There is nothing to save yet.");
    const { kept, count } = await this.add([item]);
    return { item: kept[0], isNew: count > 0 };
  }

  /**
   * Adds whole items, from a file or for Undo. `count` is how many were not there already.
   * @param {Item[]} added
   */
  async add(added) {
    let outcome = { kept: added, count: 0 };
    const light = added.map(({ file, ...item }) => item);
    await this.#change(added, (before) => {
      const { items, kept } = merged(before, light);
      if (items.length > MAX_ITEMS) {
        throw new SavedError("Saved holds 10,000 items at most, so nothing was changed.");
      }
      outcome = { kept, count: items.length - before.length };
      return items;
    });
    for (const { id } of outcome.kept) this.deleted.delete(id);
    askToPersist();
    return outcome;
  }

  /**
   * @param {Item} item
   * @param {{name?: string, tags?: string[]}} change
   */
  async edit({ id, name }, change) {
    if (change.name?.trim() === "") throw new SavedError("Give it a name.");
    await this.#change([], (items) => {
      if (!items.some((item) => item.id === id)) {
        throw new SavedError(`'${name}' was deleted in another tab.`);
      }
      return items.map((item) => (item.id === id ? { ...item, ...change } : item));
    });
  }

  /** @param {Item} item */
  async delete(item) {
    let [last] = await this.withFiles([item]);
    await this.#change([last], (items) => {
      last = { ...last, ...items.find(({ id }) => id === item.id) };
      return items.filter(({ id }) => id !== item.id);
    });
    this.deleted.set(item.id, last);
  }

  /**
   * @param {Item[]} items
   * @returns {Promise<Item[]>}
   */
  async withFiles(items) {
    const keys = items.filter(({ kind }) => kind === "hands").map(fileKey);
    const files = await this.#read(keys);
    return items.map((item) => {
      if (item.kind !== "hands") return item;
      const file = files[keys.indexOf(fileKey(item))];
      if (!file) throw new SavedError(`'${item.name}' was deleted in another tab.`);
      return { ...item, file };
    });
  }

  /** The stored texts that cannot be read, so that their owner can download them. */
  async unreadable() {
    const texts = [...(await this.#read([LIST])), readStored(OLD_RANGES)];
    return /** @type {string[]} */ (texts.filter((text) => text !== null && !readable(text)));
  }

  /** Starts an empty list, after moving an unreadable one to a key of its own. */
  setAside() {
    const keys = [LIST, COPIED, `${LIST}.unreadable.${Date.now()}`];
    return this.#update(keys, (old) => (!old[0] || readable(old[0]) ? old : [null, null, old[0]]));
  }

  /**
   * Calls back when any tab changes the list, while the element is in the page.
   * @param {import("lit").ReactiveControllerHost} host
   * @param {() => void} onChange
   */
  watch(host, onChange) {
    let stop = () => {};
    this.#store.watch(host, (key) => key === LIST && onChange());
    host.addController({
      hostConnected() {
        stop = watchStored(OLD_RANGES, onChange);
      },
      hostDisconnected: () => stop(),
    });
  }

  /** @param {string[]} keys */
  #read(keys) {
    return this.#store.readAll(keys).catch(() => {
      throw new SavedError("This browser could not read its storage. Reload and try again.");
    });
  }

  /**
   * @param {Item[]} touched  Their files are stored if the new list names them, and else removed.
   * @param {(items: Item[]) => Item[]} change
   */
  #change(touched, change) {
    const files = new Map(
      touched.flatMap((item) => (item.file ? [[fileKey(item), item.file]] : [])),
    );
    return this.#update([LIST, COPIED, ...files.keys()], (texts) => {
      const { items, copied } = withOldRanges(texts);
      const next = change(items);
      const named = new Set(next.filter(({ kind }) => kind === "hands").map(fileKey));
      return [
        listText(next),
        copied,
        ...[...files].map(([key, file]) => (named.has(key) ? file : null)),
      ];
    });
  }

  /**
   * @param {string[]} keys
   * @param {(old: Texts) => Texts} change
   */
  async #update(keys, change) {
    try {
      await this.#store.updateAll(keys, async (old) => {
        if (this.#store.blocked) throw new SavedError(BLOCKED);
        return change(old);
      });
    } catch (error) {
      throw error instanceof StoreError ? new SavedError(FULL) : error;
    }
  }
}

/**
 * The stored items, with each range of an earlier release that has not been copied yet. Reading
 * writes nothing, so those ranges show even when storage is full. The next change copies them.
 * @param {Texts} texts  Under `LIST` and `COPIED`.
 */
function withOldRanges([list, copiedIds]) {
  const stored = list === null ? [] : readList(list, "The list in this browser");
  const copied = new Set(copiedIds?.split(" "));
  const fresh = (readable(readStored(OLD_RANGES)) ?? []).filter(({ id }) => !copied.has(id));
  return {
    items: fresh.length ? merged(stored, fresh).items : stored,
    copied: [...copied, ...fresh.map(({ id }) => id)].join(" ") || null,
  };
}

/** @param {string | null} text */
function readable(text) {
  try {
    return readList(text ?? "", "");
  } catch {
    return null;
  }
}

/** @type {SavedList | undefined} */
let shared;

/** The list that all of this browser's tabs share. An embed must not ask for it. */
export function savedList() {
  shared ??= new SavedList(sharedStore());
  return shared;
}
