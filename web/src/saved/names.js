/** The kind and the name that a link is saved with. */
import { readLink } from "../link/envelope.js";

/** @import { Draft, Kind } from "./items.js" */

const LONGEST_PART = 24;

/** @type {Record<string, [Kind, string]>} By the link's view. */
const VIEWS = {
  deal: ["deck", "A deal"],
  odds: ["question", "A question"],
  pushfold: ["spot", "Push or fold"],
};

/**
 * @param {string} content  A link.
 * @returns {Draft}
 */
export function draftOf(content) {
  const { view, fields } = readLink(content) ?? { view: "", fields: {} };
  const [kind, name] = VIEWS[view] ?? [fields.h || fields.xh ? "hand" : "spot", spotName(fields)];
  return { kind, name: fields.t?.trim() || name || "A spot", content };
}

/**
 * As in `AsKs vs QQ+ on Jh7h2c`, or empty if no seat has a hand.
 * @param {Record<string, string>} fields
 */
export function spotName(fields) {
  const seats = Object.keys(fields).filter((name) => /^p\d+$/.test(name) && fields[name].trim());
  const hands = seats.map((seat) => shortened(fields[seat])).join(" vs ");
  return hands && fields.b ? `${hands} on ${fields.b}` : hands;
}

/** @param {string} text */
export function shortened(text) {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_PART ? `${line.slice(0, LONGEST_PART - 1)}…` : line;
}
