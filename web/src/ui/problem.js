import { html } from "lit";
import { singleTap } from "./single-tap.js";

/** @import { Choice } from "../runtime/replies.js" */

/**
 * Why some text was refused. Where it holds several ranges, there is a button for each.
 * @param {{message: string, choices?: readonly Choice[]}} problem
 * @param {(text: string) => void} onChoose  Takes the text to put in place of the whole.
 */
export function problemMessage({ message, choices = [] }, onChoose) {
  if (!choices.length) return html`<p class="message error">${message}</p>`;
  /** @param {Choice} choice */
  const button = ({ label, combos, text }) =>
    html`<button type="button" class="button small" @click=${singleTap(() => onChoose(text))}>
      ${label} <small>${sizeText(combos)}</small>
    </button>`;
  return html`<div class="message warning">
    <p>${message}</p>
    <div class="range-choices" role="group" aria-label="Ranges to choose from">${choices.map(button)}</div>
  </div>`;
}

/** @param {number | null} combos */
function sizeText(combos) {
  if (combos === null) return "unreadable";
  const count = combos.toLocaleString("en", { maximumFractionDigits: 2 });
  return count === "1" ? "1 combo" : `${count} combos`;
}
