/** The heads-up push-or-fold chart. */
import "../../ui/grid/hand-grid.js";
import { html, nothing } from "lit";
import { gain } from "../../ui/amount.js";
import { percent } from "../../ui/format.js";
import { seatColour } from "../../ui/seat-colour.js";
import { smallPrint } from "./verdict.js";

/** @import { ChartHand, PushFold } from "../../runtime/replies.js" */
/** @typedef {"push" | "call"} Side */

/** @type {{side: Side, who: string, does: string}[]} */
const SIDES = [
  { side: "push", who: "Small blind", does: "pushes" },
  { side: "call", who: "Big blind", does: "calls" },
];

/**
 * @param {Pick<PushFold, Side | `${Side}_share` | "hands" | "summary">} view
 * @param {object} [options]
 * @param {number} [options.current]  The cell whose figures are spelled out.
 * @param {(cell: number) => void} [options.onPick]
 * @param {(text: string, who: string) => unknown} [options.tools]  What stands under a range's grid.
 */
export function pushFoldGrids(view, { current = 0, onPick, tools } = {}) {
  /** @param {CustomEvent<{index: number}>} event */
  const pick = ({ detail }) => onPick?.(detail.index);
  const grids = SIDES.map(({ side, who, does }, at) => {
    const looks = view.hands.map((hand) => ({
      name: hand.hand,
      fill: hand[side],
      detail: hand[side] % 1 ? percent(hand[side], 0) : "",
      description: advice(hand, side, does),
    }));
    return html`<div class="chart-side" ${seatColour(at)}>
      <h3>${who} ${does} <b class="numeric">${percent(view[`${side}_share`], 1)}</b></h3>
      <cc-hand-grid label="${who} ${does}" .cells=${looks} .current=${current} @cell-pick=${pick}></cc-hand-grid>
      <p class="numeric"><b>${looks[current].name}</b> ${looks[current].description}</p>
      ${tools?.(view[side], who) ?? nothing}
    </div>`;
  });
  return html`<p class="visually-hidden" role="status">${view.summary[0]}</p>
    <div class="chart-sides">${grids}</div>
    ${smallPrint(view)}`;
}

/**
 * @param {ChartHand} hand
 * @param {Side} side
 * @param {string} does
 */
function advice(hand, side, does) {
  const often = hand[side];
  if (often % 1) return `${does} ${percent(often, 0)} of the time: it is as good as folding`;
  const worth = gain(hand[`${side}_gain`], "bb");
  return often ? `${does}: ${worth} over folding` : `folds: to ${side} would be ${worth}`;
}
