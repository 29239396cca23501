/** The ways to a starting range beside the brush. */
import "./tools.css";
import "../../ui/copy.js";
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { capitalised } from "../../ui/format.js";
import { helpLink } from "../../ui/help-link.js";
import { singleTap } from "../../ui/single-tap.js";

/** @import { PieceState, Preset, Presets, RangeForms } from "../../runtime/replies.js" */

const FORMS = /** @type {const} */ ([
  ["plain", "Plain"],
  ["pio", "Pio"],
  ["gtoPlus", "GTO+"],
]);

/** The menu's last choice. Several presets have the same hands, so the range does not tell which. */
let chosenName = "";

/**
 * @param {Presets} presets
 * @param {string} text  The range as it stands.
 * @param {(text: string) => void} onChoose
 */
export function presetButtons({ presets, label }, text, onChoose) {
  /** @param {Preset} preset */
  const button = (preset) => html`<button type="button" class="button small" title=${preset.title}
    aria-pressed=${preset.text === text} @click=${() => onChoose(preset.text)}
    >${preset.position}</button>`;
  const opens = presets.filter(({ action }) => action === "open");
  const others = presets.filter(({ action }) => action !== "open");
  return html`<div class="range-presets">
    ${grouped(opens, button)}
    ${presetMenu(others, text, onChoose)}
    <p class="small muted">${label}
      ${helpLink("classes", "ranges-to-start-from", "About them")}</p>
  </div>`;
}

/**
 * There are too many calls and re-raises to give each a button.
 * @param {Preset[]} presets
 * @param {string} text  The range as it stands.
 * @param {(text: string) => void} onChoose
 */
function presetMenu(presets, text, onChoose) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const choose = ({ target }) => {
    chosenName = target.value;
    onChoose(presets.find(({ name }) => name === chosenName)?.text ?? text);
  };
  const shown = presets.find((preset) => preset.name === chosenName && preset.text === text);
  /** @param {Preset} preset */
  const option = (preset) =>
    html`<option value=${preset.name} .selected=${live(preset === shown)}>${preset.title}</option>`;
  return html`<select class="input" aria-label="Calls and re-raises" @change=${choose}>
    <option value="" disabled .selected=${live(!shown)}>Calls, 3-bets, 4-bets and 5-bets</option>
    ${[...new Set(presets.map(({ group }) => group))].map(
      (group) => html`<optgroup label=${group}>
        ${presets.filter((preset) => preset.group === group).map(option)}
      </optgroup>`,
    )}
  </select>`;
}

/**
 * @param {readonly PieceState[]} pieces
 * @param {(piece: PieceState) => boolean} isOn
 * @param {(piece: PieceState) => void} onTap
 * @param {boolean} disabled
 */
export function pieceButtons(pieces, isOn, onTap, disabled) {
  /** @param {PieceState} piece */
  const button = (piece) => html`<button type="button" class="button small" title=${piece.text}
    aria-pressed=${isOn(piece)} ?disabled=${disabled} @click=${singleTap(() => onTap(piece))}>${piece.label}</button>`;
  return html`<div class="range-presets range-pieces">${grouped(pieces, button)}</div>`;
}

/**
 * A labelled row for each group.
 * @template {{group: string}} Item
 * @param {readonly Item[]} items
 * @param {(item: Item) => unknown} button
 */
function grouped(items, button) {
  return [...new Set(items.map(({ group }) => group))].map(
    (group) => html`<span class="label" aria-hidden="true">${group}</span>
      <div class="row" role="group" aria-label=${group}>
        ${items.filter((item) => item.group === group).map(button)}
      </div>`,
  );
}

/**
 * @param {{name: string, isOn: boolean, onToggle: () => void}[]} sets
 * @param {boolean} disabled
 */
export function quickSets(sets, disabled) {
  return html`<div class="row range-sets" role="group" aria-label="Quick sets">
    ${sets.map(
      ({
        name,
        isOn,
        onToggle,
      }) => html`<button type="button" class="button small" aria-pressed=${isOn}
        ?disabled=${disabled} @click=${onToggle}>${capitalised(name)}</button>`,
    )}
  </div>`;
}

/** @param {RangeForms | null} forms  Null while there is nothing to copy. */
export function copyButtons(forms) {
  return html`<div class="row range-forms" role="group" aria-label="Copy the range" ?inert=${!forms}>
    ${FORMS.map(
      ([form, label]) =>
        html`<cc-copy-button kind="small" label=${label} .text=${forms?.[form] ?? ""}></cc-copy-button>`,
    )}
  </div>`;
}
