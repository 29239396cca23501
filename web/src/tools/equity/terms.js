/** The two words that the seats use and a newcomer may not know. */
import { html, nothing } from "lit";
import { gameOf } from "../../state/line.js";

export const EQUITY_TERM = html`<p><dfn>Equity</dfn> is a hand's average share of the pot.</p>`;

/**
 * Under the seats. The opening example has the first of them above its figures instead.
 * @param {import("../../state/study.js").Study} study
 */
export function terms({ session, inputs, fields }) {
  if (session.isExample) return nothing;
  const hasRange = fields.seats.some(({ cards, reading }) => !cards && reading?.combos);
  const example = gameOf(inputs).hasGrid ? ": AA has 6, and AK has 16" : "";
  return html`<div class="terms">
    ${hasRange ? html`<p>A <dfn>combo</dfn> is one exact set of hole cards${example}.</p>` : nothing}
    ${EQUITY_TERM}
  </div>`;
}
