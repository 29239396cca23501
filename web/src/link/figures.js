/** The figures that an equity link carries. `cardcore/analysis/equity/link.py` writes the same. */
import { fromBase62, LinkError, toBase62 } from "./envelope.js";

/**
 * @typedef {object} SeatFigures  Shares of 1.
 * @property {number} equity
 * @property {number} win
 * @property {number} tie
 * @property {number} loss
 * @property {number} margin
 * @property {number | null} high
 * @property {number | null} low
 * @property {number | null} scoop
 * @property {number | null} first_board
 * @property {number | null} second_board
 * @property {number | null} split
 * @property {number | null} quartered
 *
 * @typedef {object} Figures  The part of a result that a link carries.
 * @property {"exact" | "sampled"} method
 * @property {number} deals
 * @property {number | null} samples
 * @property {SeatFigures[]} players
 */

const STEPS = 100_000;
export const HALF_STEPS = 2 * STEPS;
/** What follows each seat's usual shares: nothing, those of hi-lo, or those of two boards. */
const EXTRAS = /** @type {const} */ ([
  [],
  ["high", "low"],
  ["first_board", "second_board", "split", "quartered"],
]);

/**
 * Whether a result matches the figures that its link carried, to the link's precision.
 * @param {Figures} figures
 * @param {Figures} result
 */
export function sameFigures(figures, result) {
  return (
    figures.method === result.method &&
    figures.deals === result.deals &&
    writeFigures(figures) === writeFigures(result)
  );
}

/** @param {Figures} figures */
export function writeFigures({ method, players }) {
  return players
    .flatMap((player) => [
      ...[player.equity, player.win, player.tie],
      ...(method === "sampled" ? [player.margin] : []),
      ...EXTRAS.flat().flatMap((name) => player[name] ?? []),
    ])
    .map((share) => toBase62(halfSteps(share), 3))
    .join("");
}

/**
 * A share in half steps, odd unless it lies on a step, so that it rounds as the share would.
 * @param {number} share
 */
export function halfSteps(share) {
  const step = Math.round(Math.min(share, 1) * STEPS);
  return 2 * step + Math.sign(Math.min(share, 1) - step / STEPS);
}

/**
 * @param {string} digits
 * @param {number} seats
 * @param {string | undefined} method
 * @param {string | undefined} deals
 * @returns {Figures}
 */
export function readFigures(digits, seats, method, deals = "") {
  const sampled = method !== "exact";
  const width = digits.length / 3 / seats;
  const shares = (digits.match(/.../g) ?? []).map((share) => fromBase62(share) / HALF_STEPS);
  const extras = EXTRAS.find(({ length }) => width === length + (sampled ? 4 : 3));
  const fits = /^[0-9A-Za-z]+$/.test(digits) && extras;
  if (!method || !/^\d{1,30}$/.test(deals) || !fits || shares.some((share) => share > 1)) {
    throw new LinkError("altered");
  }
  const players = Array.from({ length: seats }, (_, seat) => {
    const [equity, win, tie, ...rest] = shares.slice(seat * width, (seat + 1) * width);
    const margin = (sampled && rest.shift()) || 0;
    return {
      ...{ equity, win, tie, loss: Math.max(0, 1 - win - tie), margin, high: null, low: null },
      ...{ first_board: null, second_board: null, split: null, quartered: null },
      scoop: extras.length ? win : null,
      ...Object.fromEntries(extras.map((name, at) => [name, rest[at]])),
    };
  });
  return {
    method: sampled ? "sampled" : "exact",
    deals: +deals,
    samples: sampled ? +method : null,
    players,
  };
}
