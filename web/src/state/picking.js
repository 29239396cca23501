/** Where a tapped card goes, and what putting it in or taking it out leaves in its field. */

import { BOARD_IDS, boardText, GAP, isSeat, withText } from "./fields.js";

/** @import { Inputs } from "../link/equity.js" */
/** @import { Change } from "./edits.js" */
/** @import { Field } from "./fields.js" */
/** @typedef {{id: string, index: number}} Slot A place for a card in a field. */
/** @typedef {{change: Change, chosen: Slot | null}} Pick  An edit, and the slot to highlight after it. */

const FLOP_SIZE = 3;

/** @param {Field} field */
const hasRoom = ({ cards, size }) => cards !== null && cards.length < size;

/** A field's cards in order. Only a board can have gaps. @param {Field} field */
const placesOf = ({ id, cards, boards }) => boards?.[BOARD_IDS.indexOf(id)] ?? cards ?? [];

/** @param {string[]} places */
const firstFree = (places) => [...places, GAP].indexOf(GAP);

/**
 * The id of the board that the next card is due on. Two boards are dealt street by street together.
 * @param {string[][]} boards
 */
function dueBoard(boards) {
  const [first, second = Infinity] = boards.map(firstFree);
  return BOARD_IDS[Number(first >= FLOP_SIZE && second < first)];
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
  if (!field) return null;
  const places = placesOf(field);
  const wanted = kept && chosen ? chosen.index : Infinity;
  const isFree = field.boards ? places[wanted] === GAP : wanted < places.length;
  return { id: field.id, index: isFree ? wanted : firstFree(places) };
}

/**
 * What each of a field's slots shows. A hand has no order, so its highlighted slot can be any.
 * @param {Field} field
 * @param {Slot | null} next
 * @returns {(string | null)[]}
 */
export function slotsOf(field, next) {
  const isBetween = next?.id === field.id && !field.boards;
  const places = isBetween ? placesOf(field).toSpliced(next.index, 0, GAP) : placesOf(field);
  const length = field.size === Infinity ? (field.cards?.length ?? 0) + 1 : field.size;
  return Array.from({ length }, (_, at) => ((places[at] ?? GAP) === GAP ? null : places[at]));
}

/**
 * Puts a card in one of a field's free slots.
 * @param {Inputs} inputs
 * @param {Field} field
 * @param {number} index
 * @param {string} card
 * @returns {Pick}
 */
export function putCard(inputs, field, index, card) {
  const { id, size, boards } = field;
  const places = placesOf(field).toSpliced(index, boards ? 1 : 0, card);
  const after = boards?.with(BOARD_IDS.indexOf(id), places) ?? [places];
  const due = boards && firstFree(places) >= FLOP_SIZE ? dueBoard(after) : id;
  const isFull = after.every((each) => firstFree(each) === size);
  return {
    change: withPlaces(inputs, field, places),
    chosen: isFull ? null : { id: due, index: Infinity },
  };
}

/**
 * Takes a card out of a field. The board's later cards stay on their streets.
 * @param {Inputs} inputs
 * @param {Field} field
 * @param {string} card
 * @returns {Pick}
 */
export function takeCard(inputs, field, card) {
  const index = placesOf(field).indexOf(card);
  const left = field.boards
    ? placesOf(field).with(index, GAP)
    : placesOf(field).toSpliced(index, 1);
  const places = left.slice(0, left.findLastIndex((each) => each !== GAP) + 1);
  // Once a whole hand or board is out, the empty fields are filled again from the first.
  return {
    change: withPlaces(inputs, field, places),
    chosen: places.length ? { id: field.id, index } : null,
  };
}

/**
 * @param {Inputs} inputs
 * @param {Field} field
 * @param {string[]} places
 * @returns {Change}
 */
function withPlaces(inputs, field, places) {
  const { id, size, boards } = field;
  if (!boards) {
    const unknown = isSeat(id) && places.length ? size - places.length : 0;
    return withText(inputs, id, places.join("") + "?".repeat(unknown));
  }
  // Changing one card for another leaves the reader on the street that was shown.
  const street = places.length === placesOf(field).length ? inputs.street : "";
  return { board: boardText(boards.with(BOARD_IDS.indexOf(id), places)), street };
}
