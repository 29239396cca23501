/** The body of a post: some decisions' grids, on which the reader can pick a hand. */
import { html } from "lit";
import { widget } from "../../share/widget.js";
import { decisionGrid, smallPrint } from "./chart.js";

/**
 * @param {import("./chart.js").Drawn[]} decisions
 * @param {import("./chart.js").Stakes & {hand: number, summary: string[]}} data
 */
export function postBody(decisions, data) {
  const grids = widget("push-chart", [{ hand: data.hand }], ({ hand }, set) => {
    const options = { hand, onPick: (/** @type {number} */ hand) => set({ hand }) };
    return html`<div class="push-grids">${decisions.map((each) => decisionGrid(each, data, options))}</div>`;
  });
  return [grids, smallPrint(data.summary)];
}
