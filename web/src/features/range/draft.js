import { TextDraft } from "./text-draft.js";

/**
 * @typedef {object} Stroke
 * @property {string[]} hands  Combos.
 * @property {number} weight
 * @property {boolean} [replaces]  Whether the rest of the range goes.
 * @property {string} run
 */

/**
 * A range being painted. Strokes that wait for the core already show in `weights`.
 * @extends {TextDraft<"range.read", Stroke>}
 */
export class Draft extends TextDraft {
  /** @type {Map<string, number>} */
  #weights = new Map();
  /** @type {unknown} The reading that the weights were copied from. */
  #shown = null;

  /**
   * @param {() => void} onChange
   * @param {import("./text-draft.js").OnText} onText
   */
  constructor(onChange, onText) {
    super("range.read", onChange, onText);
  }

  /** Each combo's weight. */
  get weights() {
    if (this.reading && this.reading !== this.#shown) {
      this.#shown = this.reading;
      this.#weights = new Map(Object.entries(this.reading.weights));
      for (const stroke of this.waiting) this.#preview(stroke);
    }
    return this.#weights;
  }

  /** @param {Stroke} stroke */
  paint(stroke) {
    if (this.canEdit) this.#preview(stroke);
    this.edit(stroke);
  }

  /** @param {Stroke} stroke */
  #preview({ hands, weight, replaces }) {
    if (replaces) this.weights.clear();
    for (const combo of hands) this.weights.set(combo, weight);
  }
}
