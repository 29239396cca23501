/** A grid of starting hands in a post. */
import "../../../ui/grid/hand-grid.js";
import { html } from "lit";
import { check, flag, list, oneOf, record, share, text } from "../../../share/codec.js";
import { widget } from "../../../share/widget.js";
import { gameOf } from "../../../state/line.js";
import { seatColour } from "../../../ui/seat-colour.js";

/** @import { Inputs } from "../../../link/equity.js" */
/** @import { Codec } from "../../../share/codec.js" */
/** @import { CellLook } from "../../../ui/grid/hand-grid.js" */

export const MAX_CELLS = 169;

const cell = record({
  fill: share,
  description: text(80),
  detail: text(8),
  mixed: flag,
  blocked: oneOf(undefined, "some", "all"),
  ground: oneOf(undefined, "inside", "outside"),
});

/** @type {Codec<Omit<CellLook, "name">[]>} The cells row by row. `named` gives back their names. */
export const LOOKS = list(
  {
    write: ({ detail = "", mixed = false, blocked, ground, ...look }) =>
      cell.write({ ...look, detail, mixed, blocked, ground }),
    read: /** @type {Codec<Omit<CellLook, "name">>["read"]} */ (cell.read),
  },
  MAX_CELLS,
);

/**
 * A value for each cell of the game's grid, each with its hand's name.
 * @template {object} T
 * @param {T[]} cells
 * @param {Inputs} inputs
 */
export function named(cells, inputs) {
  const ranks = [...gameOf(inputs).ranks].reverse();
  const names = ranks.flatMap((one, row) =>
    ranks.map((other, column) =>
      row === column ? one + other : row < column ? `${one}${other}s` : `${other}${one}o`,
    ),
  );
  check(cells.length === names.length);
  return cells.map((each, at) => ({ ...each, name: names[at] }));
}

/**
 * @param {CellLook[]} looks
 * @param {number} seat  Gives the colour.
 */
export const plainGrid = (looks, seat) =>
  html`<cc-hand-grid .cells=${looks} ${seatColour(seat)}></cc-hand-grid>`;

/**
 * The grid, with a line about the hand that is pointed at.
 * @param {CellLook[]} looks
 * @param {number} seat
 */
export function gridWithReadout(looks, seat) {
  return widget("range-chart", [{ pointed: -1 }], ({ pointed }, set) => {
    /** @param {Event & {target: HTMLElement}} event */
    const point = ({ target }) => {
      const index = target.closest("[data-index]")?.getAttribute("data-index");
      if (index) set({ pointed: Number(index) });
    };
    const look = looks[pointed];
    // Each cell says the same to a screen reader.
    return html`<div class="range-cells" @pointerover=${point} @focusin=${point}>${plainGrid(looks, seat)}</div>
      <p class="range-readout numeric" aria-hidden="true"
        >${look ? html`<b>${look.name}</b>: ${look.description}` : html`<span class="muted">Point at a hand, or tap it.</span>`}</p>`;
  });
}
