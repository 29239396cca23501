/** Weights are whole ten-thousandths, as in the core. */

export const FULL_WEIGHT = 10_000;

/**
 * A weight as `37.5%`.
 * @param {number} weight
 */
export function weightText(weight) {
  return `${Math.max(1, Math.round(weight)) / 100}%`;
}

/**
 * A combo's two cards.
 * @param {string} combo
 */
export function cardsOf(combo) {
  return [combo.slice(0, 2), combo.slice(2)];
}
