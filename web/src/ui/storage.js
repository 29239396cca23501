/** The browser's storage, which may be full, or throw on any touch in a third-party frame. */

const PREFIX = "cardcore.";

/**
 * The text stored under a key: null if there is none, or if storage is blocked.
 * @param {string} key
 */
export function readStored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Stores a setting or a convenience, which is done without if storage is full or blocked.
 * @param {string} key
 * @param {string} text
 */
export function writeStored(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // The old value stays. What must not be lost goes in `store.js`, which reports a failure.
  }
}

let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage, as Safari does after a week without a visit.
 * Firefox puts the question to the user, so call it only when they have saved something.
 */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {Map<string, string>} */
const remembered = new Map();

/**
 * Keeps text for as long as this tab is open: through a reload too, unless storage is blocked.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  if (remembered.get(key) === text) return;
  remembered.set(key, text);
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // The copy in memory is used instead.
  }
}

/**
 * What `remember` kept, or empty.
 * @param {string} key
 */
export function recall(key) {
  try {
    return remembered.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Calls back when another tab changes a key, until the returned function is called.
 * @param {string} key
 * @param {() => void} onChange
 */
export function watchStored(key, onChange) {
  /** @param {StorageEvent} event */
  const listener = (event) => {
    if (event.key === null || event.key === PREFIX + key) onChange();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
