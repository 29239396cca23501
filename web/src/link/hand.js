/** The `h` fields of an equity link: a pasted hand, and the place in its replay. See docs/links.md. */
import { LinkError } from "./envelope.js";

/**
 * @typedef {object} Hand
 * @property {string} text  The play, as the core packs it. It names nobody.
 * @property {number} step  From 0.
 * @property {boolean} reveals  Whether every known card is shown from the start.
 * @property {number[]} table  For each seat of the spot, the hand's seat, or -1 for one added.
 * @property {Record<string, string>} edits  What the reader changed at other steps: see `state/hand.js`.
 * @property {string[]} names  The screen names, by the hand's seats. Empty if they are not known.
 * @property {string[]} positions  What stands for them in a link.
 * @property {boolean} sharesNames
 * @property {string[]} doubts  They quote the history, so a link says only that there are some.
 */

const DOUBTED = "A line of this history did not add up, so its amounts are in doubt.";

/**
 * @param {Hand | null} hand
 * @returns {Record<string, string>}  Those that are empty are to be left out.
 */
export function handFields(hand) {
  if (!hand) return {};
  const { text, step, reveals, table, names, sharesNames, doubts } = hand;
  const edits = publicEdits(hand);
  return {
    h: text,
    hs: step ? String(step) : "",
    ht: table.map((seat) => (seat < 0 ? "x" : seat)).join(""),
    hv: reveals ? "1" : "",
    he: Object.keys(edits).length ? JSON.stringify(edits) : "",
    hn: sharesNames ? names.join("\n") : "",
    hd: doubts.length ? "1" : "",
  };
}

/**
 * @param {Record<string, string>} fields
 * @param {number} seats
 * @returns {Hand | null}
 */
export function readHand({ h, hs = "0", ht = "", hv, he = "{}", hn, hd }, seats) {
  if (!h) return null;
  if (!/^\d{1,4}$/.test(hs) || !/^[\dx]+$/.test(ht) || ht.length !== seats) {
    throw new LinkError("altered");
  }
  return {
    text: h,
    step: +hs,
    reveals: hv === "1",
    table: [...ht].map((seat) => (seat === "x" ? -1 : +seat)),
    edits: readEdits(he),
    names: hn?.split("\n") ?? [],
    positions: [],
    sharesNames: Boolean(hn),
    doubts: hd ? [DOUBTED] : [],
  };
}

/**
 * True for a pasted hand whose screen names the reader has not chosen to share.
 * @param {Hand | null} hand
 */
export const hidesNames = (hand) => Boolean(hand?.names.length && !hand.sharesNames);

/**
 * The seats' names as they may leave the page: positions in place of screen names, edited or not.
 * @param {{names: string[], hand: Hand | null}} inputs
 */
export function publicNames({ names, hand }) {
  if (!hand || !hidesNames(hand)) return names;
  return names.map((_, seat) => hand.positions[hand.table[seat]] ?? "");
}

/**
 * The reader's changes as they may leave the page.
 * @param {Hand} hand
 */
export function publicEdits(hand) {
  if (!hidesNames(hand)) return hand.edits;
  return Object.fromEntries(Object.entries(hand.edits).filter(([key]) => !key.startsWith("name")));
}

/** @param {string} json */
function readEdits(json) {
  try {
    const edits = Object.entries(JSON.parse(json));
    if (edits.every(([, text]) => typeof text === "string")) return Object.fromEntries(edits);
  } catch {
    // Refused below, as any other value is.
  }
  throw new LinkError("altered");
}
