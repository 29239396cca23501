/** The fields of an equity link that are about chips. See docs/links.md. */

/**
 * @typedef {object} Chips  Each as typed.
 * @property {string[]} stacks  One for each seat.
 * @property {string[]} putIn  One for each seat.
 * @property {string[]} antes  One for each seat, with its bets of earlier streets.
 * @property {string[]} behind  For each seat that is still to act, the hands with which it calls.
 * @property {string} size  The bet to make.
 * @property {string} continues  The rival's hands that call it.
 * @property {string} folds
 * @property {string} rake
 * @property {string} cap
 * @property {string} payouts
 * @property {string} folded  The stacks of those who have left the hand.
 * @property {string} others  The tournament's other stacks.
 * @property {string} chart  The stack of the push-or-fold chart.
 * @property {string} ante
 */

/** What a seat calls with, where it always folds. */
export const FOLDS = "none";

/** Those that belong to no seat. A link's field has the same name. */
export const NO_CHIPS = {
  size: "",
  continues: "",
  folds: "",
  rake: "",
  cap: "",
  payouts: "",
  folded: "",
  others: "",
  chart: "",
  ante: "",
};
const NAMES = /** @type {(keyof typeof NO_CHIPS)[]} */ (Object.keys(NO_CHIPS));

/**
 * @param {Chips} chips
 * @returns {Record<string, string>}
 */
export function chipFields(chips) {
  const fields = [
    ...NAMES.map((name) => [name, chips[name]]),
    ...chips.stacks.map((text, seat) => [`stack${seat + 1}`, text]),
    ...chips.putIn.map((text, seat) => [`in${seat + 1}`, text]),
    ...chips.antes.map((text, seat) => [`ante${seat + 1}`, text]),
    ...chips.behind.map((text, seat) => [`behind${seat + 1}`, text]),
  ];
  return Object.fromEntries(fields.filter(([, text]) => text));
}

/**
 * @param {Record<string, string>} fields
 * @param {number[]} seats  Their numbers.
 * @returns {Chips}
 */
export function readChips(fields, seats) {
  return {
    ...NO_CHIPS,
    ...Object.fromEntries(NAMES.map((name) => [name, fields[name] ?? ""])),
    stacks: seats.map((seat) => fields[`stack${seat}`] ?? ""),
    putIn: seats.map((seat) => fields[`in${seat}`] ?? ""),
    antes: seats.map((seat) => fields[`ante${seat}`] ?? ""),
    behind: seats.map((seat) => fields[`behind${seat}`] ?? ""),
  };
}

/**
 * The switch `bet` asks about a bet of one's own with none to face, whatever `xb` holds.
 * @template {{bet: string, display: {options: string[]}}} Settings
 * @param {Settings} settings
 * @returns {Settings}
 */
export function withOwnBet(settings) {
  const { display } = settings;
  if (!display.options.includes("bet")) return settings;
  const options = display.options.map((option) => (option === "bet" ? "raise" : option));
  return { ...settings, bet: "", display: { ...display, options } };
}
