/** What the core computed when the site was built, so that it shows before Python loads. */

/** @import { Equities, SpotReading } from "./replies.js" */

/**
 * @typedef {{game: string, jokers: boolean, players: string[], board: string, dead: string}} Spot
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {number} holeSize
 * @property {number} boardSize
 * @property {number} boards  How many.
 * @property {{name: string, size: number}[]} streets  Each with how many cards the board has by then.
 * @property {boolean} hasGrid
 * @property {number} maxSeats
 * @property {string} ranks  Their letters, lowest first.
 * @property {boolean} hasLow
 * @property {boolean} allowsJokers
 */

/** @type {Game[]} */
export const games = BUILT_GAMES;

/**
 * The opening spot, with the core's answers to `spot.read` and `equity.calculate`.
 * @type {{spot: Spot, reading: SpotReading, result: Equities}}
 */
export const example = BUILT_EXAMPLE;
