import { shortPercent } from "../../ui/charts/frame.js";
import { lineChart } from "../../ui/charts/lines.js";
import { percent } from "../../ui/format.js";
import { summary } from "../common/parts.js";

const STEPS_A_ROW = 10;

/**
 * How equity is spread over a range and its rival's.
 * @param {import("../../runtime/replies.js").Curves} view
 * @param {string[]} names  Each seat's.
 */
export function curveChart(view, names) {
  const { curves } = view;
  const label = "Share of the range, strongest first";
  const places = curves[0]?.equities.map((_, step, all) => step / (all.length - 1)) ?? [];
  const rows = places.map((place, step) => [
    shortPercent(place),
    ...curves.map(({ equities }) => percent(equities[step] ?? 0)),
  ]);
  const chart = lineChart({
    title: "Equity distribution",
    x: { label, format: shortPercent },
    y: { label: "Equity", include: [0, 1] },
    lines: curves.map(({ seat, equities }) => ({
      name: names[seat - 1],
      series: seat - 1,
      points: equities.map((equity, step) => [places[step] ?? 0, equity]),
    })),
    table: [
      [label, ...curves.map(({ seat }) => names[seat - 1])],
      ...rows.filter((_, step) => step % STEPS_A_ROW === 0),
    ],
  });
  return [chart, summary(view, { leads: false })];
}
