/** Ranges saved by name. Storage and exported files hold the same text: see docs/notation.md. */
import { readStored, watchStored, writeStored } from "../../ui/storage.js";

/** @typedef {{name: string, game: string, jokers: boolean, text: string}} SavedRange */

const KEY = "ranges";
const FORMAT = "cardcore-ranges";
const VERSION = 1;
export const MAX_NAME = 60;
const MAX_RANGES = 1000;
const MAX_FILE_BYTES = 5_000_000;

const REFUSALS = {
  full: "This browser's storage is full, so nothing was changed. Delete some ranges, or copy this one as text.",
  blocked:
    "This browser blocks storage here, so nothing was saved. Copy the range as text instead.",
};

/** A list that cannot be read or kept. The message is fit to show. */
export class SavedError extends Error {}

/** @param {SavedRange[]} ranges */
export function listText(ranges) {
  return JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 1);
}

/**
 * @param {string} text
 * @param {string} subject  What the text is, to begin a sentence.
 * @returns {SavedRange[]}
 */
function parseList(text, subject) {
  let list;
  try {
    list = JSON.parse(text);
  } catch {
    list = null;
  }
  if (list?.format === FORMAT && list.version > VERSION) {
    throw new SavedError(
      `${subject} comes from a newer version of this page. Reload and try again.`,
    );
  }
  const isList = list?.format === FORMAT && list.version === VERSION && Array.isArray(list.ranges);
  if (!isList || !list.ranges.every(isRange)) {
    throw new SavedError(`${subject} is damaged, or is not a list of saved ranges.`);
  }
  return list.ranges;
}

/** @param {any} range */
function isRange(range) {
  const texts = [range?.name, range?.game, range?.text];
  return (
    texts.every((text) => typeof text === "string" && text.trim() !== "") &&
    typeof range.jokers === "boolean"
  );
}

/** What storage holds, as it is. */
export function storedText() {
  return readStored(KEY);
}

export function savedRanges() {
  const text = storedText();
  return text === null ? [] : parseList(text, "The list in this browser");
}

/** @param {() => void} onChange  Called when another tab changes the list. */
export function watchSaved(onChange) {
  return watchStored(KEY, onChange);
}

/**
 * Changes the list as it is now, which another tab may have changed. A damaged one is left alone.
 * @param {(ranges: SavedRange[]) => SavedRange[]} change
 */
export function changeSaved(change) {
  const ranges = change(savedRanges());
  if (ranges.length > MAX_RANGES) {
    throw new SavedError("The list holds 1,000 ranges at most, so nothing was changed.");
  }
  store(KEY, listText(ranges.sort(byName)));
}

/**
 * @param {SavedRange} one
 * @param {SavedRange} other
 */
export function byName(one, other) {
  return one.name.localeCompare(other.name, "en", { numeric: true });
}

/** Starts an empty list, after moving the unreadable one to a key of its own. */
export function setAside() {
  store(`${KEY}.unreadable.${Date.now()}`, storedText());
  store(KEY, null);
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function store(key, text) {
  const outcome = writeStored(key, text);
  if (outcome !== "saved") throw new SavedError(REFUSALS[outcome]);
}

/**
 * The list with more ranges, and none replaced: one whose name is taken gets a number.
 * @param {SavedRange[]} ranges
 * @param {SavedRange[]} added
 */
export function merged(ranges, added) {
  const named = new Map(ranges.map((range) => [range.name, range]));
  for (const range of added) {
    let name = range.name;
    /** @param {SavedRange | undefined} other */
    const differs = (other) => other && (other.text !== range.text || other.game !== range.game);
    for (let copy = 2; differs(named.get(name)); copy += 1) name = `${range.name} (${copy})`;
    if (!named.has(name)) named.set(name, { ...range, name });
  }
  return [...named.values()];
}

/**
 * The ranges in an exported file.
 * @param {File} file
 */
export async function readExport(file) {
  const subject = `'${file.name}'`;
  if (file.size > MAX_FILE_BYTES)
    throw new SavedError(`${subject} is over 5 MB, which is too large.`);
  const ranges = parseList(await file.text().catch(() => ""), subject);
  if (ranges.length > MAX_RANGES) throw new SavedError(`${subject} has over 1,000 ranges.`);
  return ranges;
}
