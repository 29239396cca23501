import { html } from "lit";
import { lineChart } from "../../ui/charts/lines.js";
import { summary } from "../common/parts.js";

/**
 * The call's value against the number of bluffs in the other range.
 * @param {import("../../runtime/replies.js").ReadCheck} view
 */
export function valueChart(view) {
  const { points, flip, combos } = view;
  if (!points.length) return summary(view);
  const pins = points.flatMap(({ combos: x, value: y }) => {
    if (x === flip) return { name: `Flips at ${number(x)}`, x, y };
    return x === combos ? { name: `Now ${number(x)}`, x, y } : [];
  });
  const [xLabel, yLabel] = ["Bluff combos", "Value of calling"];
  const rows = points.map(({ combos, value, margin }) => [
    number(combos),
    margin ? `${number(value)} ±${number(margin)}` : number(value),
  ]);
  const chart = lineChart({
    title: "Value of calling, by the number of bluff combos",
    x: { label: xLabel, format: number },
    y: { label: yLabel, format: number },
    lines: [{ name: "Call", points: points.map(({ combos, value }) => [combos, value]) }],
    guides: [{ name: "Fold", y: 0 }],
    pins: pins.toSorted((a, b) => b.y - a.y),
    table: [[xLabel, yLabel], ...rows],
  });
  return html`${chart}<div role="status">${summary(view)}</div>`;
}

/** @param {number} value */
function number(value) {
  const digits = Math.abs(value) < 0.1 ? 4 : 2;
  return value.toLocaleString("en-US", { maximumFractionDigits: digits, signDisplay: "negative" });
}
