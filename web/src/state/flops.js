/** What the flop report is asked about: the seats' starting ranges, whatever is on the board. */
import { gameOf } from "./line.js";

/** @import { Study } from "./study.js" */

/**
 * Two seats before the flop, or later with a range in play. A history takes the room of this tab.
 * @param {Study} study
 */
export function hasFlops({ inputs, session, rangeSeats }) {
  const { hasGrid, boards } = gameOf(inputs);
  const isPlain = hasGrid && boards === 1 && !inputs.jokers && !inputs.hand;
  const isOpen = session.streets.reached.length === 1 || rangeSeats.length > 0;
  return isPlain && isOpen && inputs.players.length === 2;
}

/**
 * The seats that hold anything, their spot and the request. `seat` and `names` count only those.
 * @param {Study} study
 */
export function flopQuestion({ inputs, names }) {
  const seats = [...inputs.players.keys()].filter((seat) => inputs.players[seat].trim());
  const { game, jokers, dead } = inputs;
  const spot = { game, jokers, dead, players: seats.map((seat) => inputs.players[seat]) };
  const seat = Math.max(0, seats.indexOf(inputs.hero));
  const fields = { ...spot, only: inputs.flops.only, list: inputs.flops.list, seat: seat + 1 };
  return { seats, spot, fields, seat, names: seats.map((at) => names[at]) };
}

/**
 * The figure that the report's picture shows.
 * @template {string} Measure
 * @param {Study} study
 * @param {Measure[]} measures  Those that the report has.
 */
export function chosenMeasure(study, measures) {
  const usual = measures.find((key) => key === "equities") ?? "top_pair";
  return measures.find((key) => study.has(`flops-${key}`)) ?? usual;
}

/**
 * The view's switches with that figure shown, and the table sorted by it.
 * @param {Study["inputs"]} inputs
 * @param {string} measure
 */
export function withMeasure({ view }, measure) {
  return [...view.options.filter((option) => !option.startsWith("flops-")), `flops-${measure}`];
}
