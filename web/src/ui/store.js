/**
 * Where decks and saved work are kept. It is IndexedDB because tabs may see localStorage at
 * different ages, and two of them could then deal the same card or undo each other's saves.
 */

import { openDB } from "idb";

/** @import { IDBPDatabase } from "idb" */

const NAME = "cardcore";
/** It holds everything. A second one needs a new version, which a tab of an older release would block. */
const DECKS = "decks";

/** @typedef {(string | null)[]} Texts Null where a key has none. */

/** The browser would not read or write. Nothing was changed. */
export class StoreError extends Error {
  name = "StoreError";
  message = "This browser could not save the deck, so nothing was changed. Is its storage full?";
}

/** Texts under keys. Without a database they last only as long as the page. */
export class Store {
  /** @type {Map<string, string>} */
  #memory = new Map();
  /** @type {Promise<IDBPDatabase | null>} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {Set<(key: string) => void>} */
  #watchers = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Whether the browser refused a database. */
  blocked = false;

  /** @param {{lasting: boolean}} options */
  constructor({ lasting }) {
    this.isLasting = lasting;
    this.#database = lasting ? this.#open() : Promise.resolve(null);
  }

  async #open() {
    try {
      const database = await openDB(NAME, 1, {
        upgrade: (created) => created.createObjectStore(DECKS),
      });
      this.#channel = new BroadcastChannel(NAME);
      this.#channel.onmessage = ({ data }) => this.#tell(data);
      return database;
    } catch {
      this.blocked = true;
      return null;
    }
  }

  /**
   * Every key that starts so, with its text.
   * @param {string} prefix
   * @returns {Promise<Map<string, string>>}
   */
  async entries(prefix) {
    const database = await this.#database;
    if (!database) return new Map([...this.#memory].filter(([key]) => key.startsWith(prefix)));
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, texts] = await transact(database, "readonly", (decks) =>
      Promise.all([decks.getAllKeys(range), decks.getAll(range)]),
    );
    return new Map(keys.map((key, index) => [String(key), String(texts[index])]));
  }

  /** @param {string} key */
  async read(key) {
    return (await this.readAll([key]))[0];
  }

  /**
   * The texts under some keys, as they stood at one moment.
   * @param {string[]} keys
   * @returns {Promise<Texts>}
   */
  async readAll(keys) {
    const database = await this.#database;
    if (!database) return keys.map((key) => this.#memory.get(key) ?? null);
    return transact(database, "readonly", (decks) => textsIn(decks, keys));
  }

  /**
   * Replaces a text, or removes it for null. If another tab writes first, `change` is asked
   * again. Updates from this page happen in the order of their calls.
   * @param {string} key
   * @param {(old: string | null) => Promise<string | null> | string | null} change
   */
  update(key, change) {
    return this.updateAll([key], async ([old]) => [await change(old)]);
  }

  /**
   * As `update`, for several texts that change together.
   * @param {string[]} keys
   * @param {(old: Texts) => Promise<Texts>} change
   */
  updateAll(keys, change) {
    const done = this.#queue.then(async () => {
      for (;;) {
        const old = await this.readAll(keys);
        const next = await change(old);
        const changed = keys.filter((_, index) => next[index] !== old[index]);
        if (changed.length && !(await this.#swap(keys, old, next))) continue;
        for (const key of changed) {
          this.#channel?.postMessage(key);
          this.#tell(key);
        }
        return;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {(key: string) => void} watcher Called with each key that any tab changes. */
  listen(watcher) {
    this.#watchers.add(watcher);
  }

  /**
   * As `listen`, while the element is in the page.
   * @param {import("lit").ReactiveControllerHost} host
   * @param {(key: string) => void} watcher
   */
  watch(host, watcher) {
    host.addController({
      hostConnected: () => this.#watchers.add(watcher),
      hostDisconnected: () => this.#watchers.delete(watcher),
    });
  }

  /** @param {string} key */
  #tell(key) {
    for (const watcher of this.#watchers) watcher(key);
  }

  /**
   * Writes only if the texts are still `old`, and tells whether they were.
   * @param {string[]} keys
   * @param {Texts} old
   * @param {Texts} next
   */
  async #swap(keys, old, next) {
    const database = await this.#database;
    if (!database) {
      for (const [index, key] of keys.entries()) {
        const text = next[index];
        if (text === null) this.#memory.delete(key);
        else this.#memory.set(key, text);
      }
      return true;
    }
    return transact(database, "readwrite", async (decks) => {
      if ((await textsIn(decks, keys)).some((text, index) => text !== old[index])) return false;
      await Promise.all(
        keys.map((key, index) =>
          next[index] === null ? decks.delete(key) : decks.put(next[index], key),
        ),
      );
      return true;
    });
  }
}

/**
 * @param {{get: (key: string) => Promise<unknown>}} decks
 * @param {string[]} keys
 * @returns {Promise<Texts>}
 */
async function textsIn(decks, keys) {
  const values = await Promise.all(keys.map((key) => decks.get(key)));
  return values.map((value) => (value === undefined ? null : String(value)));
}

/**
 * What the work gives, once its transaction is complete.
 * @template T
 * @template {IDBTransactionMode} Mode
 * @param {IDBPDatabase} database
 * @param {Mode} mode
 * @param {(decks: import("idb").IDBPObjectStore<unknown, [string], string, Mode>) => Promise<T>} work
 */
async function transact(database, mode, work) {
  try {
    const { store, done } = database.transaction(/** @type {string} */ (DECKS), mode);
    return (await Promise.all([work(store), done]))[0];
  } catch {
    throw new StoreError();
  }
}

/** @type {Store | undefined} */
let shared;

/** The store that all of this browser's tabs share. */
export function sharedStore() {
  shared ??= new Store({ lasting: true });
  return shared;
}
