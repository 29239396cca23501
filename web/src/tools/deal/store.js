/**
 * Where decks are kept. It is IndexedDB because tabs may see localStorage at different ages, and
 * two of them could then deal the same card.
 */

const NAME = "cardcore";
const SHELF = "decks";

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
  /** @type {Promise<IDBDatabase | null>} */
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
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
      await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
      this.#channel = new BroadcastChannel(NAME);
      this.#channel.onmessage = ({ data }) => this.#tell(data);
      return request.result;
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
    const found = new Map();
    await transact(database, "readonly", (shelf) => {
      const request = shelf.openCursor(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
      request.onsuccess = () => {
        if (request.result) found.set(request.result.key, String(request.result.value));
        request.result?.continue();
      };
    });
    return found;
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
    /** @type {IDBRequest[]} */
    let requests = [];
    await transact(database, "readonly", (shelf) => {
      requests = keys.map((key) => shelf.get(key));
    });
    return requests.map(textOf);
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
    let unchanged = false;
    await transact(database, "readwrite", (shelf) => {
      const requests = keys.map((key) => shelf.get(key));
      // Requests are answered in order.
      requests[keys.length - 1].onsuccess = () => {
        unchanged = requests.every((request, index) => textOf(request) === old[index]);
        if (!unchanged) return;
        for (const [index, key] of keys.entries()) {
          if (next[index] === null) shelf.delete(key);
          else shelf.put(next[index], key);
        }
      };
    });
    return unchanged;
  }
}

/** @param {IDBRequest} request */
function textOf({ result }) {
  return result === undefined ? null : String(result);
}

/**
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => void} work
 */
async function transact(database, mode, work) {
  try {
    const transaction = database.transaction(SHELF, mode);
    work(transaction.objectStore(SHELF));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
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
