/** A hand that is opened from the list has a history entry of its own, so Back shows the list. */
import { addEntry } from "../../link/address.js";

/** @import { Session } from "../../state/session.js" */

/** @param {string} hand  Packed. */
export function addHandEntry(hand) {
  addEntry({ ...history.state, hand, isList: true }, { hand });
  scrollTo(0, 0);
}

/**
 * Whether the entry before this one is the list from which the session's hand was opened.
 * @param {Session} session
 */
export function isAboveList(session) {
  return isEntryOfHand(session) && !history.state.isList;
}

/**
 * Moving between the two entries only turns the panel, since a link lacks the screen names.
 * @param {Session} session
 * @param {(sheet: "list" | "") => void} turnTo
 */
export function watchHandEntries(session, turnTo) {
  addEventListener("popstate", () => {
    const view = document.querySelector("cc-equity-view:not([hidden])");
    if (!view || !isEntryOfHand(session)) return;
    turnTo(history.state.isList ? "list" : "");
    // This runs before `hashchange`, which then finds the present spot and not the entry's.
    history.replaceState(history.state, "", session.fragment);
    /** @type {() => HTMLElement | null} */
    const row = () => view.querySelector(".hand-list [aria-current=true] button");
    // The shell scrolls to the top first.
    setTimeout(() => requestAnimationFrame(() => row()?.focus()));
  });
}

/** @param {Session} session */
function isEntryOfHand({ inputs }) {
  return Boolean(inputs.hand) && history.state?.hand === inputs.hand?.text;
}
