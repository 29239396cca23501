/** One seat's range as a grid: as it starts, or what is left of it on the shown street. */
import { html, nothing } from "lit";
import { seatPicker } from "../../features/common/parts.js";
import { partLooks, rangeLooks } from "../../features/range/looks.js";
import { summaryWords } from "../../features/range/summary.js";
import { FULL_WEIGHT } from "../../features/range/weights.js";
import { gameOf, lineOf, shownStreet } from "../../state/line.js";
import { segmented } from "../../ui/form.js";
import { capitalised, comboCount, percent } from "../../ui/format.js";
import { answerOf, headingBlock, linesBlock, NotReady, nameOf } from "../block.js";
import { flag, record, text, whole } from "../codec.js";
import { listLines } from "../text.js";
import { boardBlock, narrowings, spotBlocks } from "./equities.js";
import { gridBlock, LOOKS, named } from "./grid.js";

/** @import { Study } from "../../state/study.js" */
/** @import { Kind, Settings } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const codec = record({ seat: whole(9), isNarrowed: flag, size: text(), looks: LOOKS });

/** @type {Kind<Decoded<typeof codec>>} */
export const range = {
  id: "range",
  label: "Range",
  applies: hasRangeGrid,
  isOnScreen: ({ inputs }) => inputs.display.panel === "range",
  controls(study, settings, set) {
    const stages = ["Starting range", `Left on the ${study.session.streets.shown.name}`];
    const stage = Number(showsNarrowed(study, settings));
    return html`${rangePicker(study)}
      ${isNarrowed(study) ? segmented("Stage", stages, stage, (at) => set({ stage: String(at) })) : nothing}`;
  },
  gather(study, settings) {
    const seat = chosenSeat(study);
    const isNarrowed = showsNarrowed(study, settings);
    return { seat, isNarrowed, ...(isNarrowed ? narrowedGrid : startingGrid)(study, seat) };
  },
  codec,
  opens: ({ seat, isNarrowed }) => ({ panel: "range", seat, options: isNarrowed ? ["keep"] : [] }),
  blocks({ seat, isNarrowed, size, looks: cells }, { inputs }) {
    const looks = named(cells, inputs);
    const held = looks.filter(({ fill }) => fill);
    const lines = listLines(held.map(({ name, description }) => [capitalised(description), name]));
    const streets = narrowings(inputs)[seat]?.join(", ");
    const stage =
      streets && (isNarrowed ? `, narrowed on the ${streets}` : ", before it is narrowed");
    // Blocked combos follow from the other cards, which then have to be seen.
    const isBlocked = isNarrowed || looks.some(({ blocked }) => blocked);
    const spot = isBlocked ? spotBlocks({ inputs, figures: null }) : [boardBlock(inputs)];
    return [
      ...spot.map((block) => ({ ...block, method: "" })),
      headingBlock(`Range of ${nameOf(inputs, seat)}${stage}`),
      gridBlock(looks, seat, lines),
      linesBlock([size]),
    ];
  },
};

/** @param {Study} study */
export function hasRangeGrid({ inputs, rangeSeats }) {
  return gameOf(inputs).hasGrid && rangeSeats.length > 0;
}

/** The seat whose range is open, unless its cards are known. @param {Study} study */
export function chosenSeat({ rangeSeat, rangeSeats }) {
  return rangeSeats.includes(rangeSeat) ? rangeSeat : rangeSeats[0];
}

/** @param {Study} study */
export function rangePicker(study) {
  const { session, names, rangeSeats } = study;
  if (rangeSeats.length < 2) return nothing;
  return seatPicker(
    "Whose range",
    rangeSeats.map((seat) => names[seat]),
    rangeSeats.indexOf(chosenSeat(study)),
    (at) => session.setDisplay({ seat: rangeSeats[at] }),
  );
}

/** @param {Study} study */
export function isNarrowed(study) {
  return narrowings(study.session.canonicalInputs)[chosenSeat(study)].length > 0;
}

/**
 * @param {Study} study
 * @param {Settings} settings
 */
function showsNarrowed(study, { stage }) {
  const startsSo = study.inputs.display.panel !== "range" || study.has("keep");
  return isNarrowed(study) && (stage ? stage === "1" : startsSo);
}

/** @param {Study} study */
function cellsOf(study) {
  const { game, jokers } = study.inputs;
  return answerOf(study.ask("grid", "range.grid", { game, jokers }, { waits: false })).cells;
}

/**
 * @param {Study} study
 * @param {number} seat
 */
export function startingGrid(study, seat) {
  const { game, jokers, players } = study.inputs;
  const request = { game, jokers, text: players[seat], blockers: study.blockers(seat) };
  const reading = answerOf(study.ask("range", "range.read", request, { waits: false }));
  const weights = new Map(Object.entries(reading.weights));
  return {
    size: summaryWords(reading),
    looks: rangeLooks(cellsOf(study), weights, new Set(reading.blocked)),
  };
}

/**
 * A seat's range as it reaches the shown street, and its size there.
 * @param {Study} study
 * @param {number} seat
 */
export function arrivingRange(study, seat) {
  const { session, inputs } = study;
  // Omaha's classes come only when they are asked for.
  const line = answerOf(
    gameOf(inputs).hasGrid
      ? session.line
      : study.ask("classes", "line.read", { ...lineOf(inputs), classes: true }),
  );
  const [detail, sizes] = [line.seats[seat], shownStreet(line).seats[seat]];
  if (!detail || sizes.text === null) {
    throw new NotReady((line.errors[0] ?? session.calculation.problems[0])?.message);
  }
  const [arrived, left] = [sizes.combos_arriving ?? 0, sizes.combos_left ?? 0];
  const size = `${comboCount(left)} of the ${comboCount(arrived)} combos that reach the ${line.shown} continue (${percent(left / arrived, 1)})`;
  return { ...detail, size };
}

/**
 * @param {Study} study
 * @param {number} seat
 */
export function narrowedGrid(study, seat) {
  const range = arrivingRange(study, seat);
  return { size: range.size, looks: leftLooks(study, range) };
}

/**
 * @param {Study} study
 * @param {Pick<import("../../runtime/replies.js").SeatDetail, "weights" | "factors">} range
 */
export function leftLooks(study, { weights, factors }) {
  /** @param {string} combo */
  const left = (combo) =>
    combo in factors ? (weights[combo] * factors[combo]) / FULL_WEIGHT : undefined;
  return partLooks(cellsOf(study), left, "continue");
}
