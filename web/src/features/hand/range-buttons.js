/** A button for each opponent whose cards are hidden, which gives it a range. */
import "./hand.css";
import { html, nothing } from "lit";
import { counted } from "../../ui/format.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";

/** @import { Holding } from "./seats.js" */

/**
 * @param {import("./stepper.js").Shown} shown
 * @param {Map<number, Holding>} holdings  Of the seats that are still in the hand.
 * @param {(seat: number) => void} onRange
 */
export function rangeButtons({ replay, names }, holdings, onRange) {
  const hidden = [...holdings].filter(
    ([seat, { cards }]) => seat !== replay.hero && !cards?.length,
  );
  if (!hidden.length) return nothing;
  /** @param {[number, Holding]} entry */
  const button = ([seat, { cards, reading }]) => {
    const name = names[seat];
    const size = reading?.combos ? counted(reading.combos, "combo") : "a range";
    return html`<button type="button" class="button small" @click=${singleTap(() => onRange(seat))}
      aria-label=${cards ? `Give ${name} a range` : nothing}
      >${cards ? html`${icon("plus")}${name}` : `${name}: ${size}`}</button>`;
  };
  return html`<div class="hand-ranges">Give a range to ${hidden.map(button)}</div>`;
}
