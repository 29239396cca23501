/** What a change of game takes from a spot is set aside, for the reader's return to that game. */
import { isSameSpot, withSeats } from "./edits.js";
import { seatName } from "./fields.js";

/** @import { Inputs } from "../link/equity.js" */

/**
 * @typedef {{before: Inputs, after: Inputs}} GameChange
 * @typedef {object} SetAside
 * @property {GameChange[]} changes  The last out of each game, the latest first.
 * @property {boolean} jokers  Whether they were on, in the last game that has them.
 */

/** @type {SetAside} */
export const NOTHING_ASIDE = { changes: [], jokers: false };
const FIELDS = /** @type {const} */ ([
  ["board", "the board"],
  ["dead", "the dead cards"],
]);

/** @type {(one: Inputs, other: Inputs) => boolean} */
const isSameGame = (one, other) => one.game === other.game && one.jokers === other.jokers;

/**
 * The spot to carry to another game. Changes in a row all start from the same one, so that passing
 * through a game on the way to another loses nothing.
 * @param {Inputs} inputs
 * @param {SetAside} setAside
 */
export function originOf(inputs, { changes: [last] }) {
  return last && isSameSpot(last.after, inputs) ? last.before : inputs;
}

/**
 * @param {SetAside} setAside
 * @param {GameChange} change
 */
export function withChange({ changes }, change) {
  return [change, ...changes.filter(({ before }) => !isSameGame(before, change.before))];
}

/**
 * A spot that was carried to a game, with each part that it lost on last leaving that game, unless
 * the reader has since put something there that fits. `labels` name those parts.
 * @param {Inputs} from
 * @param {Inputs} carried
 * @param {SetAside} setAside
 */
export function returned(from, carried, { changes }) {
  const change = changes.find(({ before }) => isSameGame(before, carried));
  if (!change || isSameGame(from, carried)) return { after: carried, labels: [] };
  const { before: old, after: left } = change;
  /** @type {Set<string>} */
  const labels = new Set();
  /** @type {<T>(label: string, partOf: (inputs: Inputs) => T) => T} */
  const part = (label, partOf) => {
    const [was, became, is, fits] = [old, left, from, carried].map((each) => textOf(partOf(each)));
    if (was === became || was === fits || (fits && is !== became)) return partOf(carried);
    labels.add(label);
    return partOf(old);
  };
  const after = { ...carried };
  if ([from, carried].every(({ players }) => players.length === left.players.length)) {
    const seats = [...old.players.keys()];
    const added = seats.map((seat) => (seat in left.players ? seat : ""));
    Object.assign(after, withSeats(carried, added));
    for (const key of /** @type {const} */ ([
      "players",
      "keeps",
      "names",
      "stacks",
      "putIn",
      "antes",
      "behind",
    ])) {
      const parts = seats.map((seat) => part(seatName(old, seat), (each) => each[key][seat]));
      Object.assign(after, { [key]: parts.map((each, seat) => each ?? after[key][seat]) });
    }
  }
  for (const [key, label] of FIELDS) after[key] = part(label, (each) => each[key]);
  return { after, labels: [...labels] };
}

/** Empty for a part that holds nothing. @param {unknown} part */
function textOf(part) {
  return Object.keys(part ?? "").length ? JSON.stringify(part) : "";
}
