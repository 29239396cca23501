/** The whole table at a glance: every range's size, each seat's value, and the risk premiums. */
import { html, nothing } from "lit";
import { amount } from "../../ui/amount.js";
import { dataTable } from "../../ui/charts/table.js";
import { fold } from "../../ui/form.js";
import { points } from "../../ui/format.js";

/** @import { TableChart } from "../../runtime/replies.js" */

/**
 * @param {TableChart} chart
 * @param {string} shown  The name of a decision.
 * @param {(name: string) => void} onChoose
 */
export function overview(chart, shown, onChoose) {
  const { positions, decisions, stacks, values, risk_premiums, unit, is_money } = chart;
  /** @param {string} name */
  const size = (name) => {
    const found = decisions.find((each) => each.name === name);
    return found
      ? html`<button type="button" aria-label="${name}: ${points(found.share, 0)} percent" aria-pressed=${name === shown}
          ?data-locked=${found.is_locked} @click=${() => onChoose(name)}>${points(found.share, 0)}</button>`
      : "";
  };
  const pushers = positions.slice(0, -1);
  const sizes = positions.map((seat) => [
    seat,
    ...pushers.map((pusher) => size(pusher === seat ? seat : `${seat} vs ${pusher}`)),
  ]);
  /** @param {number} value */
  const worth = (value) => (is_money ? amount(value, unit) : `${value.toFixed(4)} bb`);
  const seats = positions.map((seat, at) => [seat, amount(stacks[at], "bb"), worth(values[at])]);
  const premiums = risk_premiums.map((row, at) => [
    positions[at],
    ...row.map((premium, other) =>
      other === at ? "" : (100 * premium).toFixed(positions.length > 6 ? 0 : 1),
    ),
  ]);
  return html`${fold(
    "Every push and call",
    matrix(
      "In percent of hands. A column starts with that seat's push, and the calls against it follow.",
      [["Seat", ...pushers], ...sizes],
    ),
    { open: true },
  )}
    ${
      risk_premiums.flat().some(Boolean)
        ? fold(
            "Risk premiums",
            matrix(
              "The equity that the seat at the left needs to call each other seat, in points beyond what chips alone would ask.",
              [["Seat", ...positions], ...premiums],
            ),
          )
        : nothing
    }
    ${fold("What each seat can expect", dataTable([["Seat", "Stack", is_money ? "Prize value" : "Gain a hand"], ...seats]))}`;
}

/**
 * @param {string} caption
 * @param {unknown[][]} rows
 */
const matrix = (caption, rows) =>
  html`<p class="small muted">${caption}</p><div class="push-matrix">${dataTable(rows)}</div>`;
