/** A spot's streets, and the requests that describe it to the core. */
import { games } from "../runtime/build-data.js";

/** @import { Spot } from "../runtime/build-data.js" */
/** @import { LineReading } from "../runtime/replies.js" */
/** @import { Inputs } from "../link/equity.js" */

/**
 * The game's rules. A link may name a game that does not exist: the core then says so.
 * @param {Inputs} inputs
 */
export function gameOf(inputs) {
  return games.find(({ name }) => name === inputs.game) ?? games[0];
}

/**
 * The starting holdings on the whole board.
 * @param {Inputs} inputs
 * @returns {Spot}
 */
export function spotOf({ game, jokers, players, board, dead }) {
  return { game, jokers, players, board, dead };
}

/**
 * The request for `line.read`.
 * @param {Inputs} inputs
 */
export function lineOf(inputs) {
  const [, ...later] = gameOf(inputs).streets;
  const keeps = inputs.keeps.map((choices) => later.map(({ name }) => choices[name] ?? ""));
  return { ...spotOf(inputs), keeps, street: inputs.street };
}

/**
 * A seat's choices, from the list by street that the core has them in.
 * @param {Inputs} inputs
 * @param {readonly string[]} texts
 */
export function keepsOf(inputs, texts) {
  const [, ...later] = gameOf(inputs).streets;
  return Object.fromEntries(texts.flatMap((text, at) => (text ? [[later[at].name, text]] : [])));
}

/**
 * Whether the figures may be for anything but the starting holdings on the whole board.
 * @param {Inputs} inputs
 */
export function isLine({ keeps, street }) {
  return Boolean(street) || keeps.some((choices) => Object.keys(choices).length);
}

/**
 * The streets that a board of that many cards has reached, and the one that is shown.
 * @param {Inputs} inputs
 * @param {number} dealt
 */
export function streetsOf(inputs, dealt) {
  const reached = gameOf(inputs).streets.filter(({ size }) => size <= dealt);
  const shown = reached.find(({ name }) => name === inputs.street) ?? reached[reached.length - 1];
  return { reached, shown };
}

/** @param {LineReading} line */
export function shownStreet({ streets, shown }) {
  return streets.find(({ name }) => name === shown) ?? streets[0];
}

/**
 * The plain spot on a street, or null if a faulty choice leaves a seat without a range there.
 * @param {Inputs} inputs
 * @param {LineReading["streets"][0]} street
 * @param {number} [arriving]  A seat to take as it reaches the street, before its choice there.
 * @returns {Spot | null}
 */
export function spotOn(inputs, { board, seats }, arriving) {
  const texts = seats.map((seat, at) => (at === arriving ? seat.arriving : seat.text));
  const players = texts.filter((text) => text !== null);
  return players.length === seats.length ? { ...spotOf(inputs), players, board } : null;
}

/**
 * The id that the core's errors give a seat's choice on a street.
 * @param {number} seat
 * @param {string} street
 */
export const keepId = (seat, street) => `keep-${seat}-${street}`;
