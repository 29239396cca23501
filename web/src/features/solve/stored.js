/** One decision, as a link and an embed hold it. Both show it without solving. */
import { LinkError } from "../../link/envelope.js";
import {
  card,
  check,
  flag,
  list,
  maybe,
  number,
  oneOf,
  record,
  share,
  text,
  whole,
} from "../../share/codec.js";
import { gameOf } from "../../state/line.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Codec, Decoded } from "../../share/codec.js" */

const VERSION = 1;
const MOST_ACTIONS = 26;
/** Each stands for its place, in fiftieths. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmno";
const STEPS = DIGITS.length - 1;

/**
 * The grid, row by row. A cell is a digit for how much of it is there, and unless that is none,
 * one for where each action's frequency ends. So it ends at its first whole.
 * @type {Codec<{fill: number, frequencies: number[]}[]>}
 */
const cells = {
  write(grid) {
    const digits = grid.flatMap(({ fill, frequencies }) => {
      // What is under a thousandth of the cell would not be seen, and any more shows.
      const weight = Math.ceil(STEPS * (fill - 0.001));
      let sum = 0;
      const ends = frequencies.map((frequency) => {
        sum += frequency;
        return Math.round(STEPS * sum);
      });
      return weight > 0 ? [weight, ...ends.slice(0, ends.indexOf(STEPS)), STEPS] : [0];
    });
    return digits.map((digit) => DIGITS[digit]).join("");
  },
  read(json) {
    check(typeof json === "string" && json.length < 5000 && /^[0-9A-Za-o]+$/.test(json));
    const found = json.match(/0|.[^o]*o/g) ?? [];
    check(found.join("") === json);
    return found.map((cell) => {
      const [weight, ...ends] = [...cell].map((digit) => DIGITS.indexOf(digit));
      const frequencies = ends.map((end, at) => (end - (ends[at - 1] ?? 0)) / STEPS);
      check(frequencies.every((frequency) => frequency >= 0));
      return { fill: weight / STEPS, frequencies };
    });
  },
};

const group = record({
  purpose: oneOf("", "value", "middling", "bluff"),
  classes: list(text(40), 3),
});
const action = record({
  name: text(40),
  kind: oneOf("fold", "check", "call", "bet", "raise"),
  frequency: share,
  groups: list(group, 3),
});

/** Released links and embeds depend on it: never change it. A player is 0 if he acts first. */
export const codec = record({
  first: whole(1),
  ranges: list(text(200), 2),
  board: list(card, 5),
  unit: text(8),
  stack: number,
  exploitability: number,
  locks: list(record({ player: whole(1), words: text(200) }), 100),
  steps: list(record({ name: text(40), player: maybe(whole(1)) }), 200),
  player: whole(1),
  pot: number,
  toCall: number,
  isRare: flag,
  actions: list(action, MOST_ACTIONS),
  hand: maybe(
    record({
      cards: text(4),
      frequencies: list(share, MOST_ACTIONS),
      values: list(number, MOST_ACTIONS),
    }),
  ),
  cells,
});

/**
 * `first` is the seat that acts first. `ranges` has one for each seat that does not show its own.
 * @typedef {Decoded<typeof codec>} Decision
 */

/** The link's field `xz`. @param {Decision} decision */
export const storedText = (decision) => JSON.stringify([VERSION, "solve", codec.write(decision)]);

/**
 * Refuses a decision whose parts do not agree.
 * @param {Decision} decision
 * @param {Inputs} inputs
 */
export function checked(decision, inputs) {
  const { actions, cells: grid, hand } = decision;
  check(decision.board.length >= 3 && decision.ranges.length === 2);
  check(actions.length && grid.length === gameOf(inputs).ranks.length ** 2);
  check(grid.every(({ frequencies }) => frequencies.length <= actions.length));
  check(
    !hand ||
      (/^([2-9TJQKA][shdc]){2}$/.test(hand.cards) && hand.frequencies.length === actions.length),
  );
  return decision;
}

/**
 * The link's decision. Null if it has none that this release can read: the spot is then solved anew.
 * @param {Inputs} inputs
 */
export function storedDecision(inputs) {
  try {
    const [version, id, json] = JSON.parse(inputs.panelFields.xz ?? "[]");
    return version === VERSION && id === "solve" ? checked(codec.read(json), inputs) : null;
  } catch (error) {
    if ([LinkError, SyntaxError, TypeError].some((kind) => error instanceof kind)) return null;
    throw error;
  }
}
