/** The decks that this browser has pinned as a viewer. */
import { core } from "../../../runtime/client.js";
import { sharedStore } from "../../../ui/store.js";

/** @import { LinkCheck, Claim } from "../../../runtime/replies.js" */

const PREFIX = "pin:";
/** An unfinished deck older than this is taken for another day's game. */
const SAME_GAME_MS = 12 * 60 * 60 * 1000;

/**
 * @typedef {object} Entry
 * @property {string | null} record The core's pin. Null notes that a later link came before the first.
 * @property {string} link The deck's first link.
 * @property {number} at When it was pinned.
 * @property {boolean} ended
 *
 * @typedef {Entry & {deck: string}} Listed
 * @typedef {LinkCheck & {claim: Claim, at: number, otherDecks: Listed[]}} Finding
 */

/** @param {string} deck */
export const pinKey = (deck) => PREFIX + deck;

/**
 * Checks a link against its deck's pin, and keeps what it adds.
 * @param {string} link
 * @param {Claim} claim
 * @param {boolean} joinLate Whether to pin a seal without its first link.
 * @returns {Promise<Finding>}
 */
export async function checkLink(link, claim, joinLate) {
  /** @type {LinkCheck} */
  let check = { problem: null, status: "not pinned", pin: null };
  let at = 0;
  await sharedStore().update(pinKey(claim.deck), async (text) => {
    const old = text === null ? null : entryOf(text);
    // A first link that comes after a later one no longer shows that the secret came first.
    const late = joinLate || (old !== null && claim.kind === "promise");
    check = await core.run("sealed.check", { link, pin: old?.record, late });
    const { pin, status } = check;
    at = old?.record ? old.at : Date.now();
    if (!pin && old) return text;
    const ended = status === "shuffle verified" || status === "failed";
    return JSON.stringify({ v: 1, record: pin?.record ?? null, link: pin?.link ?? "", at, ended });
  });
  const otherDecks = (await listPins()).filter(
    (pin) => pin.deck !== claim.deck && !pin.ended && Date.now() - pin.at < SAME_GAME_MS,
  );
  return { ...check, claim, at, otherDecks };
}

/**
 * The latest first.
 * @returns {Promise<Listed[]>}
 */
export async function listPins() {
  return [...(await sharedStore().entries(PREFIX))]
    .map(([key, text]) => ({ ...entryOf(text), deck: key.slice(PREFIX.length) }))
    .filter(({ record, link }) => record && link)
    .sort((a, b) => b.at - a.at);
}

/** @param {string} deck */
export function forgetPin(deck) {
  return sharedStore().update(pinKey(deck), () => null);
}

/**
 * Text that is no entry is passed on as a record, for the core to refuse by name.
 * @param {string} text
 * @returns {Entry}
 */
function entryOf(text) {
  const damaged = { record: text, link: "", at: 0, ended: true };
  try {
    const { v, record, link, at, ended } = JSON.parse(text);
    const whole = v === 1 && (record === null || typeof record === "string") && Number.isFinite(at);
    return whole && /^(#|$)/.test(link) ? { record, link, at, ended } : damaged;
  } catch {
    return damaged;
  }
}

/** @param {number} at */
export function timeText(at) {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
