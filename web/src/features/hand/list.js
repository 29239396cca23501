/** A file's hands as a table, and their winnings as a chart. */
import "./hand.css";
import { html, nothing } from "lit";
import { cardsIn } from "../../state/hand.js";
import { amount, gain } from "../../ui/amount.js";
import { cardRow } from "../../ui/card.js";
import { lineChart } from "../../ui/charts/lines.js";
import { count, counted, percent } from "../../ui/format.js";
import { helpLink } from "../../ui/help-link.js";
import { singleTap } from "../../ui/single-tap.js";

/** @import { Listed, WinningsReport } from "../../runtime/replies.js" */

/** More points than a chart is wide would only slow it. */
const MOST_POINTS = 500;

/**
 * @param {object} list
 * @param {readonly Listed[]} list.hands
 * @param {number[]} list.rows  Which of them to draw.
 * @param {number} list.chosen
 * @param {readonly (number | null)[]} [list.equities]
 * @param {(row: number) => void} onChoose
 */
export function handTable({ hands, rows, chosen, equities }, onChoose) {
  if (!rows.length) return html`<p class="message">There is no such hand in this file.</p>`;
  /** @param {number} row */
  const line = (row) => {
    const { number, time, position, cards, board, pot, net, unit, doubts } = hands[row];
    const equity = equities?.[row] ?? null;
    return html`<tr aria-current=${row === chosen} @click=${singleTap(() => onChoose(row))}>
      <th scope="row"><button type="button" title=${[number, time].filter(Boolean).join(", ")}
        aria-label="Open hand ${row + 1}">${count(row + 1)}</button>
        ${doubts ? html`<small title=${doubts}>in doubt</small>` : nothing}</th>
      <td class="hand-wide">${time}</td>
      <td><span class="hand-position">${position}</span>${cardRow(cardsIn(cards))}</td>
      <td class="hand-wide">${cardRow(cardsIn(board))}</td>
      <td class="hand-wide">${amount(Number(pot), unit)}</td>
      <td>${equity === null ? (hands[row].is_all_in ? "…" : "") : percent(equity, 1)}</td>
      <td data-sign=${Math.sign(Number(net))}>${net && gain(Number(net), unit)}</td>
    </tr>`;
  };
  return html`<table class="table hand-list">
    <thead><tr>
      <th scope="col">Hand</th><th scope="col" class="hand-wide">Time</th><th scope="col">Cards</th>
      <th scope="col" class="hand-wide">Board</th><th scope="col" class="hand-wide">Pot</th>
      <th scope="col">All-in equity</th><th scope="col">Won</th>
    </tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}

/**
 * @param {readonly Listed[]} hands
 * @param {WinningsReport} report
 * @param {string} unit  Only the hands in it are drawn.
 */
export function winningsChart(hands, { totals, expected_totals: expected }, unit) {
  const rows = [...hands.keys()].filter((row) => hands[row].net && hands[row].unit === unit);
  const every = Math.ceil(rows.length / MOST_POINTS);
  const drawn = [...rows.keys()].filter((at) => (rows.length - 1 - at) % every === 0);
  /** @type {(amounts: readonly number[]) => [number, number][]} */
  const points = (amounts) => [
    [0, 0],
    ...drawn.map((at) => /** @type {[number, number]} */ ([at + 1, amounts[rows[at]]])),
  ];
  const last = rows[rows.length - 1];
  return html`<p>Over ${counted(rows.length, "hand")}, the result is
      <b>${gain(totals[last], unit)}</b>. With ${helpLink("histories", "all-ins", "all-ins paid at their equity")}, it is
      <b>${gain(expected[last], unit)}</b>.</p>
    ${lineChart({
      title: "Real and expected winnings, hand by hand",
      x: { label: "Hands", format: (at) => (Number.isInteger(at) ? count(at) : "") },
      y: { label: "Winnings", format: (value) => amount(value, unit) },
      lines: [
        { name: "Real", points: points(totals) },
        { name: "Expected", points: points(expected) },
      ],
    })}`;
}
