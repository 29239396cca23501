/** Changes that must keep several inputs in step. Each gives the inputs that change. */
import { NO_CHIPS } from "../link/chips.js";

/** @import { Inputs } from "../link/equity.js" */
/** @typedef {Partial<Inputs>} Change */

export const RANDOM = "random";
export const MIN_SEATS = 2;

/** Marked bluffs and the response to a bet belong to one opponent. This clears them. */
const NO_BLUFFS_OR_CALLS = { bluffs: null, firstBluffRule: false, continues: "", folds: "" };

/**
 * Whether two sets of inputs are equal, apart from which panel is open and how.
 * @param {Inputs} one
 * @param {Inputs} other
 */
export function isSameSpot(one, other) {
  return JSON.stringify({ ...one, display: 0 }) === JSON.stringify({ ...other, display: 0 });
}

/**
 * Adds, removes or reorders seats. Each keeps its name, stack and narrowing.
 * @param {Inputs} inputs
 * @param {(number | string)[]} seats  Each is a seat that stays, by its place, or a new one's text.
 * @returns {Change}
 */
export function withSeats(inputs, seats) {
  /**
   * @template T
   * @param {T[]} values
   * @param {(text: string) => T} fresh
   */
  const moved = (values, fresh) =>
    seats.map((seat) => (typeof seat === "number" ? values[seat] : fresh(seat)));
  const rangeSeat = seats.indexOf(inputs.display.seat ?? -1);
  const keepsFirstTwo = seats.includes(0) && seats.includes(1);
  return {
    players: moved(inputs.players, (text) => text),
    names: moved(inputs.names, () => ""),
    keeps: moved(inputs.keeps, () => ({})),
    stacks: moved(inputs.stacks, () => ""),
    putIn: moved(inputs.putIn, () => ""),
    antes: moved(inputs.antes, () => ""),
    behind: moved(inputs.behind, () => ""),
    hand: inputs.hand && { ...inputs.hand, table: moved(inputs.hand.table, () => -1) },
    hero: Math.max(0, seats.indexOf(inputs.hero)),
    display: { ...inputs.display, seat: rangeSeat < 0 ? null : rangeSeat },
    ...(keepsFirstTwo ? {} : NO_BLUFFS_OR_CALLS),
  };
}

/**
 * Removes a seat, or empties it if there are only two.
 * @param {Inputs} inputs
 * @param {number} seat
 * @returns {Change}
 */
export function withoutSeat(inputs, seat) {
  const seats = [...inputs.players.keys()];
  if (seats.length > MIN_SEATS) return withSeats(inputs, seats.toSpliced(seat, 1));
  return {
    players: inputs.players.with(seat, ""),
    keeps: inputs.keeps.with(seat, {}),
    ...(seat === inputs.hero ? {} : NO_BLUFFS_OR_CALLS),
  };
}

/**
 * @param {Inputs} inputs
 * @param {number} hero
 * @returns {Change}
 */
export function withHero(inputs, hero) {
  return hero === inputs.hero ? {} : { hero, ...NO_BLUFFS_OR_CALLS };
}

/**
 * @param {Inputs} inputs
 * @param {number} seat
 * @param {string} street
 * @param {string} choice
 * @returns {Change}
 */
export function withKeep(inputs, seat, street, choice) {
  const { [street]: _, ...others } = inputs.keeps[seat];
  return { keeps: inputs.keeps.with(seat, choice ? { ...others, [street]: choice } : others) };
}

/**
 * Puts a card on the turn or the river, and shows that street. Any other later card stays.
 * @param {string[]} cards  The board.
 * @param {{name: string, size: number}} street  One that adds a single card.
 * @param {string} card
 * @returns {Change}
 */
export function withNextCard(cards, { name, size }, card) {
  const later = cards.slice(size).filter((other) => other !== card);
  return {
    board: [...cards.slice(0, size - 1), card, ...later].join(""),
    street: later.length ? name : "",
  };
}

/**
 * A new flop under the starting ranges. What was ticked for the old board does not apply to it.
 * @param {Inputs} inputs
 * @param {string} board
 * @returns {Change}
 */
export function withFlop({ keeps }, board) {
  return { board, street: "", keeps: keeps.map(() => ({})) };
}

/**
 * Sets some of the panels' own inputs. One that is empty is removed.
 * @param {Inputs} inputs
 * @param {Record<string, string>} fields
 * @returns {Change}
 */
export function withPanelFields({ panelFields }, fields) {
  const entries = Object.entries({ ...panelFields, ...fields });
  return { panelFields: Object.fromEntries(entries.filter(([, text]) => text).sort()) };
}

/**
 * The field `xz` holds an answer for the other inputs. It outlasts only a change of their labels.
 * @param {Inputs} inputs
 * @param {Inputs} before
 * @returns {Inputs}
 */
export function withoutOldAnswer(inputs, before) {
  const labels = { title: before.title, names: before.names };
  if (!inputs.panelFields.xz || isSameSpot({ ...inputs, ...labels }, before)) return inputs;
  return { ...inputs, ...withPanelFields(inputs, { xz: "" }) };
}

/**
 * An empty table. The game and the method stay.
 * @param {Inputs} inputs
 * @returns {Change}
 */
export function cleared(inputs) {
  return {
    ...withSeats(inputs, Array(MIN_SEATS).fill("")),
    ...{ board: "", dead: "", street: "", title: "", pot: "", bet: "" },
    ...NO_CHIPS,
    hand: null,
    panelFields: {},
    display: { panel: "", seat: null, options: [] },
  };
}
