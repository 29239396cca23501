/**
 * What seats are called, and how those names stand in a sentence.
 * `cardcore/support/seat_names.py` is its twin.
 */

const YOU = "You";
/** @type {Record<string, string>} */
const AFTER_YOU = { has: "have", is: "are", does: "do" };

/**
 * What a seat is called until it is named. The first is the reader's own.
 * @param {number} seat  From 0.
 * @param {number} seats
 */
export function defaultName(seat, seats) {
  return seat === 0 ? YOU : seats === 2 ? "Opponent" : `Opponent ${seat}`;
}

/**
 * The start of a sentence: `Ann has`, `You have`.
 * @param {string} name
 * @param {string} verb  As it follows "Ann".
 */
export function withVerb(name, verb) {
  return `${name} ${name === YOU ? (AFTER_YOU[verb] ?? verb.replace(/s$/, "")) : verb}`;
}

/** `Ann's`, `Your`. @param {string} name */
export const possessive = (name) => (name === YOU ? "Your" : `${name}'s`);

/**
 * A phrase that starts with a name, as it is written after a sentence's first word.
 * @param {string} phrase
 */
export const midSentence = (phrase) => phrase.replace(/^Y(?=our?(?: |$))/, "y");

/** @param {string} name */
export const isYou = (name) => name === YOU;
