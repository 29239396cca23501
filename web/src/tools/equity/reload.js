/** No link holds the other games' spots, so the tab keeps them for a reload of that address. */
import { recall, remember } from "../../ui/storage.js";

/** @import { Kept } from "../../state/session.js" */

const KEY = "kept-spots.v1";

/**
 * @param {string} fragment
 * @param {Kept} kept
 */
export function rememberKept(fragment, kept) {
  remember(KEY, `${fragment} ${JSON.stringify(kept)}`);
}

/**
 * @param {string} fragment
 * @returns {Kept | undefined}
 */
export function recallKept(fragment) {
  const text = recall(KEY);
  return text.startsWith(`${fragment} `) ? JSON.parse(text.slice(fragment.length)) : undefined;
}
