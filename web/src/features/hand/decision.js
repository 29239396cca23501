/** The price that the hero faces, beside the equity that they have. */
import "./hand.css";
import { html, nothing } from "lit";
import { percent } from "../../ui/format.js";
import { singleTap } from "../../ui/single-tap.js";
import { equityText } from "./seats.js";

/**
 * @param {import("./stepper.js").Shown & {shares: import("./seats.js").Shares | null, isBlind: boolean}} shown
 *   `isBlind` is whether a rival is taken to hold any hand.
 * @param {(() => void) | null} onDecide
 */
export function decision({ replay, at, names, shares, isBlind }, onDecide) {
  const { price, to_act: seat } = replay.steps[at];
  if (!replay.is_complete && at === replay.steps.length - 1) {
    return html`<p class="message">The history stops here, before the end of the hand.</p>`;
  }
  if (!price || seat === null) return nothing;
  const equity = equityText(shares, seat);
  const has =
    equity &&
    html`Equity is <b>${equity}</b>${isBlind ? ", with unknown hands taken as random" : ""}.`;
  return html`<div class="hand-decision">
    <p>
      ${
        price.to_call
          ? html`<b>${names[seat]} has ${price.to_call} to call</b> to win ${price.pot}, which needs
              <b>${percent(price.equity_needed, 1)}</b>.`
          : html`<b>${names[seat]} can check or bet</b>, with ${price.pot} in the pot.`
      }
      ${has}
    </p>
    ${onDecide ? html`<button type="button" class="button small" @click=${singleTap(onDecide)}>Decide</button>` : nothing}
  </div>`;
}
