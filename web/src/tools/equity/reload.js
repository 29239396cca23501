/** No link holds what a change of game set aside, so the tab keeps it for a reload of that address. */
import { recall, remember } from "../../ui/storage.js";

/** @import { SetAside } from "../../state/set-aside.js" */

const KEY = "set-aside.v2";

/**
 * @param {string} fragment
 * @param {SetAside} setAside
 */
export function rememberSetAside(fragment, setAside) {
  if (setAside.changes.length) remember(KEY, `${fragment} ${JSON.stringify(setAside)}`);
}

/**
 * @param {string} fragment
 * @returns {SetAside | undefined}
 */
export function recallSetAside(fragment) {
  const text = recall(KEY);
  return text.startsWith(`${fragment} `) ? JSON.parse(text.slice(fragment.length)) : undefined;
}
