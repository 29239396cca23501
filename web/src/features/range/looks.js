/** How the grid shows a range, a part of one, and a class within either. */
import { count, counted } from "../../ui/format.js";
import { FULL_WEIGHT, weightText } from "./weights.js";

/** @import { CellLook } from "../../ui/grid/hand-grid.js" */
/** @import { GridCell } from "../../runtime/replies.js" */

/** The smallest weight still shows. */
const MIN_FILL = 0.08;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Each cell filled as high as its mean weight.
 * @param {readonly GridCell[]} cells
 * @param {ReadonlyMap<string, number>} weights  Of each combo.
 * @param {ReadonlySet<string>} blocked  Combos.
 * @returns {CellLook[]}
 */
export function rangeLooks(cells, weights, blocked) {
  return cells.map(({ name, combos }) => {
    const held = combos.map((combo) => weights.get(combo) ?? 0).filter((weight) => weight > 0);
    const mean = sum(held) / combos.length;
    const isWhole = held.length === combos.length;
    const isEven = held.every((weight) => weight === mean);
    const lost = combos.filter((combo) => blocked.has(combo)).length;
    const losesHeld = combos.some((combo) => blocked.has(combo) && weights.get(combo));
    const words = [
      held.length === 0 && "not in the range",
      held.length > 0 && !isWhole && `${held.length} of ${combos.length} combos`,
      isWhole && `${isEven ? "weight" : "mean weight"} ${weightText(mean)}`,
      lost > 0 && `${lost} of ${combos.length} blocked`,
    ];
    const figure = isWhole ? weightText(mean >= 100 ? 100 * Math.floor(mean / 100) : mean) : "";
    return {
      name,
      fill: mean && Math.max(mean / FULL_WEIGHT, MIN_FILL),
      description: words.filter(Boolean).join(", "),
      detail: mean % FULL_WEIGHT === 0 ? "" : figure || `${held.length}/${combos.length}`,
      mixed: !isEven,
      blocked: lost === combos.length ? "all" : losesHeld ? "some" : undefined,
    };
  });
}

/**
 * A range's cells tinted, and each filled as high as the share of its combos that is chosen.
 * @param {readonly GridCell[]} cells
 * @param {(combo: string) => number | undefined} weightOf  Undefined outside the range.
 * @param {string} chosen  The verb for the chosen combos, such as `continue`.
 * @returns {CellLook[]}
 */
export function partLooks(cells, weightOf, chosen) {
  return cells.map(({ name, combos }) => {
    const weights = combos.map(weightOf).filter((weight) => weight !== undefined);
    if (!weights.length)
      return { name, fill: 0, description: "not in the range", ground: "outside" };
    const part = Math.round(sum(weights) / 100) / 100;
    return {
      name,
      fill: part && Math.max(part / weights.length, MIN_FILL),
      description: `${count(part)} of ${counted(weights.length, "combo")} ${chosen}`,
      detail: part && part < weights.length ? `${Number(part.toFixed(1))}/${weights.length}` : "",
      mixed: new Set(weights).size > 1,
      ground: "inside",
    };
  });
}

/**
 * The same cells, with those that hold any of the combos highlighted and counted, and the rest dimmed.
 * @param {CellLook[]} looks
 * @param {readonly GridCell[]} cells
 * @param {readonly string[]} combos
 * @returns {CellLook[]}
 */
export function highlightedLooks(looks, cells, combos) {
  const lit = new Set(combos);
  return looks.map((look, index) => {
    const members = cells[index].combos.filter((combo) => lit.has(combo)).length;
    return { ...look, light: members ? "lit" : "dim", detail: members ? `×${members}` : "" };
  });
}
