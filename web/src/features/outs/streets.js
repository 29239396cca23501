import { lineChart } from "../../ui/charts/lines.js";
import { capitalised } from "../../ui/format.js";
import { figure } from "../common/parts.js";

/**
 * Each seat's equity as it stood on each street, with the ranges that were left there.
 * @param {{name: string, result?: {players: {equity: number, margin: number}[]}}[]} streets
 * @param {string[]} names  Each seat's.
 */
export function streetChart(streets, names) {
  const titles = streets.map(({ name }) => capitalised(name));
  /** @param {number} seat */
  const figures = (seat) => streets.map(({ result }) => result?.players[seat]);
  return lineChart({
    title: "Equity street by street",
    x: { label: "Street", names: titles },
    y: { label: "Equity", include: [0, 1] },
    lines: names.map((name, seat) => ({
      name,
      points: figures(seat).flatMap((player, at) => (player ? [[at, player.equity]] : [])),
    })),
    table: [
      ["Seat", ...titles],
      ...names.map((name, seat) => [
        name,
        ...figures(seat).map((player) => figure(player?.equity ?? null, player?.margin)),
      ]),
    ],
  });
}
