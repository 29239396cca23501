import { html } from "lit";
import { live } from "lit/directives/live.js";
import { percentBox } from "../../ui/percent-box.js";

/**
 * A percentage to slide or to type.
 * @param {Parameters<typeof percentBox>[0] & {value: number, min: number, step: number}} slider
 *   `step` is the slider's: any number can be typed. `onEnd` is called when either is let go.
 */
export function percentSlider(slider) {
  const { label, value, min, step, disabled, onInput, onEnd } = slider;
  /** @param {Event & {target: HTMLInputElement}} event */
  const slide = ({ target }) => onInput(Math.max(min, target.valueAsNumber));
  return html`<div class="range-slider">
    <span class="label" aria-hidden="true">${label}</span>
    <input type="range" aria-label=${label} aria-valuetext="${value}%" min="0" max="100" step=${step}
      .value=${live(String(value))} ?disabled=${disabled} @input=${slide} @change=${onEnd} />
    ${percentBox(slider)}
  </div>`;
}
