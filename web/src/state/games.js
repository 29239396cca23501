/** Each family of games keeps its own spot, so that a change of game loses nothing. */
import { example } from "../runtime/build-data.js";
import { gameOf } from "./line.js";

/** @import { Inputs } from "../link/equity.js" */
/** @typedef {{inputs: Inputs, isExample: boolean}} KeptSpot  The last spot made in a family. */

/**
 * Whether two games deal the same hands from the same deck onto as many boards, as Omaha and Omaha
 * hi-lo do. Jokers are a part of hold'em's spot.
 * @param {Inputs} one
 * @param {Inputs} other
 */
export function isSameFamily(one, other) {
  const [a, b] = [gameOf(one), gameOf(other)];
  return a.holeSize === b.holeSize && a.ranks === b.ranks && a.boards === b.boards;
}

/**
 * The kept spots, the latest first, with this one in the place of its family's last.
 * @param {KeptSpot[]} spots
 * @param {KeptSpot} spot
 */
export function withSpot(spots, spot) {
  return [spot, ...spots.filter(({ inputs }) => !isSameFamily(inputs, spot.inputs))];
}

/**
 * Whether the first seat still has the example's hand, with no card on the table.
 * @param {Inputs} inputs
 */
export function holdsExample({ players, board, dead }) {
  return players[0] === example.spot.players[0] && !board && !dead;
}

/**
 * The inputs with the example's hands taken out. All that the reader added stays.
 * @param {Inputs} inputs
 * @returns {Inputs}
 */
export function withoutExample(inputs) {
  const players = inputs.players.map((text) => (example.spot.players.includes(text) ? "" : text));
  return { ...inputs, players };
}
