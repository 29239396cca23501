import { html, svg } from "lit";
import { guard } from "lit/directives/guard.js";

/** The lightest weight still shows. */
const FAINTEST = 0.4;
const EMPTY = 0.12;

/**
 * A thumbnail of a range's grid. It is an ornament: until the core gives it, it stays blank.
 * @param {import("../../runtime/replies.js").Grid | null} grid
 * @param {Record<string, number> | undefined} weights  Of each combo.
 */
export function rangePicture(grid, weights) {
  return guard([grid, weights], () => {
    const means = (grid && weights ? grid.cells : []).map(
      ({ combos }) =>
        combos.reduce((sum, combo) => sum + (weights?.[combo] ?? 0), 0) / combos.length,
    );
    const [side, most] = [Math.sqrt(means.length), Math.max(...means)];
    return html`<svg viewBox="0 0 ${side} ${side}" preserveAspectRatio="none" aria-hidden="true">
      ${means.map(
        (
          mean,
          cell,
        ) => svg`<rect x=${cell % side} y=${Math.floor(cell / side)} width="0.88" height="0.84"
          opacity=${mean ? FAINTEST + ((1 - FAINTEST) * mean) / most : EMPTY} />`,
      )}
    </svg>`;
  });
}
