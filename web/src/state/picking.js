/** Where a tapped card goes, and what text that leaves in its field. */

import { RANDOM } from "./edits.js";
import { BOARD_IDS, boardText, isSeat } from "./fields.js";

/** @import { Field } from "./fields.js" */
/** @typedef {{id: string, index: number}} Slot A place for a card in a field. */

/** @param {Field} field */
const hasRoom = ({ cards, size }) => cards !== null && cards.length < size;

const FLOP_SIZE = 3;

/**
 * The id of the board that the next card is due on: two are dealt street by street together.
 * @param {string[][]} boards
 */
function dueBoard([first, second]) {
  return BOARD_IDS[Number(first.length >= FLOP_SIZE && second?.length < first.length)];
}

/**
 * The highlight skips a random hand, and a board that is ahead of the other board.
 * @param {Field} field
 */
const wantsCards = (field) =>
  hasRoom(field) &&
  (!field.boards || dueBoard(field.boards) === field.id) &&
  !(isSeat(field.id) && field.text.trim() && field.cards?.length === 0);

/**
 * The highlighted slot: the one that the reader chose while it has room, else the first free one.
 * @param {Field[]} fields
 * @param {Slot | null} chosen
 * @returns {Slot | null}
 */
export function nextSlot(fields, chosen) {
  const kept = fields.find((field) => field.id === chosen?.id && hasRoom(field));
  const field = kept ?? fields.find(wantsCards);
  if (!field?.cards) return null;
  const wanted = kept && chosen ? chosen.index : Infinity;
  return { id: field.id, index: Math.min(wanted, field.cards.length) };
}

/**
 * The slot to highlight once a field has one more card, or null for the first that is free.
 * @param {Field} field
 * @returns {Slot | null}
 */
export function slotAfter({ id, cards, size, boards }) {
  const count = (cards?.length ?? 0) + 1;
  if (!boards || count < FLOP_SIZE) return count === size ? null : { id, index: Infinity };
  const after = boards.map((board, at) => (BOARD_IDS[at] === id ? [...board, ""] : board));
  return after.every(({ length }) => length === size)
    ? null
    : { id: dueBoard(after), index: Infinity };
}

/**
 * What each of a field's slots holds. A card taken from the middle leaves its gap.
 * @param {Field} field
 * @param {Slot | null} next
 * @returns {(string | null)[]}
 */
export function slotsOf({ id, cards, size }, next) {
  /** @type {(string | null)[]} */
  const slots = [...(cards ?? [])];
  if (next?.id === id) slots.splice(next.index, 0, null);
  const length = size === Infinity ? (cards?.length ?? 0) + 1 : size;
  return Array.from({ length }, (_, index) => slots[index] ?? null);
}

/**
 * The field's text with a card put in.
 * @param {Field} field
 * @param {number} index
 * @param {string} card
 */
export function textWith(field, index, card) {
  return textOf(field, (field.cards ?? []).toSpliced(index, 0, card));
}

/**
 * The field's text with a card taken out.
 * @param {Field} field
 * @param {number} index
 */
export function textWithout(field, index) {
  return textOf(field, (field.cards ?? []).toSpliced(index, 1));
}

/**
 * @param {Field} field
 * @param {string[]} cards
 */
function textOf({ id, size, boards }, cards) {
  if (boards) return boardText(boards.with(BOARD_IDS.indexOf(id), cards));
  if (!isSeat(id)) return cards.join("");
  return cards.length ? cards.join("") + "?".repeat(size - cards.length) : RANDOM;
}
