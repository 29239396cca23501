/** One of the spots that a replay passes through: its figures, and the ranges that are left there. */
import { html, nothing } from "lit";
import { readFigures, writeFigures } from "../../link/figures.js";
import { fieldsOf } from "../../state/fields.js";
import { gameOf, isLine, lineOf, shownStreet, spotOf, spotOn } from "../../state/line.js";
import { segmented } from "../../ui/form.js";
import { comboCount, margin } from "../../ui/format.js";
import { answerOf, headingBlock, NotReady, nameOf } from "../block.js";
import { list, number, record, text, whole } from "../codec.js";
import { narrowings } from "./equities.js";
import { gridBlock, LOOKS, named } from "./grid.js";
import { leftLooks } from "./range.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Figures } from "../../link/figures.js" */
/** @import { Study } from "../../state/study.js" */
/** @import { Codec, Decoded } from "../codec.js" */

/** @typedef {Decoded<typeof STOP>} Stop */
/** @typedef {Stop & {inputs: Inputs}} Place  A stop with its spot. */

/** In pixels, as in widget.css. */
const WIDEST_GRID = 360;

const linkFields = record({ f: text(), n: whole(10), r: text(), k: text() });

/** @type {Codec<Figures>} As a link's fields have them. */
const FIGURES = {
  write: (figures) =>
    linkFields.write({
      ...{ f: writeFigures(figures), n: figures.players.length },
      ...{ r: methodOf(figures), k: String(figures.deals) },
    }),
  read(json) {
    const { f, n, r, k } = linkFields.read(json);
    return readFigures(f, n, r, k);
  },
};

export const STOP = record({
  figures: FIGURES,
  ranges: list(
    record({ seat: whole(9), street: text(12), arriving: number, left: number, looks: LOOKS }),
    10,
  ),
});

/** @param {Figures} figures */
const methodOf = ({ method, samples }) => (method === "exact" ? method : String(samples));

/**
 * Throws `NotReady`.
 * @param {Study} study
 * @param {Inputs} inputs  Of the stop.
 * @param {Stop} [published]  Its method is used again, whatever Automatic has become.
 * @returns {Stop}
 */
export function gatherStop(study, inputs, published) {
  const request = lineOf(inputs);
  const key = JSON.stringify(request);
  const narrowed = narrowings(inputs);
  const charted = fieldsOf(inputs, null).seats.flatMap(({ cards }, seat) =>
    gameOf(inputs).hasGrid && (!cards || narrowed[seat].length) ? seat : [],
  );
  const isRead = isLine(inputs) || charted.length > 0;
  const line = isRead ? answerOf(study.ask(`line ${key}`, "line.read", request)) : null;
  const spot = line ? spotOn(inputs, shownStreet(line)) : spotOf(inputs);
  if (!spot) throw new NotReady(line?.errors[0]?.message);
  const method = published ? methodOf(published.figures) : "auto";
  const asked = { ...spot, seed: inputs.seed || null, method };
  const figures = answerOf(study.ask(`equity ${key}`, "equity.calculate", asked));
  const ranges = charted.flatMap((seat) => {
    const detail = line?.seats[seat];
    if (!detail) return [];
    const { combos_arriving: arriving, combos_left: left } = shownStreet(line).seats[seat];
    const looks = leftLooks(study, detail);
    return { seat, street: line.shown, arriving: arriving ?? 0, left: left ?? 0, looks };
  });
  return { figures, ranges };
}

/**
 * How all their figures were obtained.
 * @param {Stop[]} stops
 */
export function methodOfAll(stops) {
  const sampled = stops.filter(({ figures }) => figures.method === "sampled");
  if (!sampled.length) return "exact at every step";
  const margins = sampled.flatMap(({ figures }) => figures.players.map((seat) => seat.margin));
  const part = sampled.length < stops.length ? "partly " : "";
  return `${part}estimated, to ${margin(Math.max(...margins))}`;
}

/**
 * For each range at a stop, its heading and its grid.
 * @param {Place} place
 */
export function rangeBlocks({ inputs, ranges }) {
  return ranges.map(({ seat, street, arriving, left, looks }) => {
    const name = nameOf(inputs, seat);
    const size = `${left < arriving ? `${comboCount(left)} of ` : ""}${comboCount(arriving)}`;
    const heading = headingBlock(`${name}, ${street}: ${size} combo${size === "1" ? "" : "s"}`);
    return { name, heading, grid: gridBlock(named(looks, inputs), seat, [], WIDEST_GRID) };
  });
}

/**
 * The grid of the range that the reader chose at a stop, or else of its first.
 * @param {Place} place
 * @param {string} wanted  The name of its seat.
 * @param {(name: string) => void} onChoose
 */
export function rangesView(place, wanted, onChoose) {
  const blocks = rangeBlocks(place);
  const names = blocks.map(({ name }) => name);
  const chosen = Math.max(0, names.indexOf(wanted));
  if (!blocks.length) return nothing;
  return html`<div class="replay-ranges">
    ${blocks.length > 1 ? segmented("Whose range", names, chosen, (at) => onChoose(names[at])) : nothing}
    ${blocks[chosen].heading.view} ${blocks[chosen].grid.view}
  </div>`;
}

/**
 * The most that `rangesView` needs at any of them.
 * @param {Place[]} places
 * @param {number} width
 */
export function rangesHeight(places, width) {
  const heights = places.map(rangeBlocks).flatMap((blocks) => {
    const buttons = blocks.reduce((sum, { name }) => sum + 12 + 10 * name.length, 0);
    const rows = Math.min(blocks.length, Math.ceil((1.4 * buttons) / width));
    const picker = blocks.length > 1 ? 12 + 34 * rows : 0;
    return blocks.map(
      ({ heading, grid }) => 12 + picker + heading.height(width) + grid.height(width),
    );
  });
  return Math.max(0, ...heights);
}

/**
 * Every grid at once, for the image.
 * @param {Place[]} places
 */
export function rangesStill(places) {
  return html`<div class="replay-grids">${places
    .flatMap(rangeBlocks)
    .map(({ heading, grid }) => html`<div>${heading.view}${grid.still}</div>`)}</div>`;
}
