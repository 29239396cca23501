import { html } from "lit";
import { amount } from "../../ui/amount.js";
import { dataTable } from "../../ui/charts/table.js";
import { percent } from "../../ui/format.js";
import { seatColour } from "../../ui/seat-colour.js";
import { barred, summary } from "../common/parts.js";

/**
 * What each stack of a tournament is worth.
 * @param {import("../../runtime/replies.js").PrizeValues} view
 * @param {string[]} names  Those of the seats, whose stacks come first.
 */
export function prizeTable(view, names) {
  const { stacks, values, unit } = view;
  const chips = stacks.reduce((sum, stack) => sum + stack);
  const rows = stacks.map((stack, at) => {
    const name = barred(
      names[at] ?? `Other ${at - names.length + 1}`,
      values[at] / Math.max(...values),
    );
    return [
      at < names.length
        ? html`<span ${seatColour(at)}>${name}</span>`
        : html`<span class="other-stack">${name}</span>`,
      amount(stack, view.stack_unit),
      percent(stack / chips, 1),
      html`<b>${amount(values[at], unit)}</b>`,
    ];
  });
  return html`${dataTable([["Player", "Stack", "Chips", "Worth"], ...rows])} ${summary(view, { leads: false })}`;
}
