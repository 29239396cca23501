/** The flop report's picture: flops by their two highest cards, laid out as the grid of hands is. */
import "./flops.css";
import { html } from "lit";
import { possessive } from "../../state/seat-names.js";
import { cssVars } from "../../ui/css-vars.js";
import { percent, points } from "../../ui/format.js";
import { heatFigure, heatScale } from "../../ui/grid/heat.js";
import { seatColour } from "../../ui/seat-colour.js";
import { singleTap } from "../../ui/single-tap.js";

/** @import { Average, Flop, FlopOverview } from "../../runtime/replies.js" */

/**
 * @typedef {"equities" | "two_pair" | "top_pair" | "draws"} Measure
 *
 * @typedef {object} Side  Which figure is shown, and whose.
 * @property {Measure} measure
 * @property {number} seat  From 0, among the report's seats.
 * @property {string[]} names  Of the report's seats.
 */

/** @type {Record<Measure, string>} */
export const MEASURES = {
  equities: "Equity",
  two_pair: "Two pair+",
  top_pair: "Top pair+",
  draws: "Draws",
};

/** A lead this small never gets the full colour, which would make noise look large. */
const LEAST_LEAD = 0.03;

/**
 * How to show one measure, spread over those averages. Two seats' shares show as the lead of one.
 * @param {readonly Average[]} averages
 * @param {Side} side
 */
export function flopScale(averages, { measure, seat, names }) {
  const label = MEASURES[measure].toLowerCase();
  if (measure === "equities" || names.length < 2) {
    /** @param {Average | Flop} part */
    const share = (part) => part[measure][seat];
    const scale = heatScale(averages.map(share));
    return {
      colour: (/** @type {Average | Flop} */ part) => scale.colour(share(part)),
      short: (/** @type {Average} */ part) => String(heatFigure(share(part))),
      long: (/** @type {Average} */ part) => percent(share(part), 1),
      key: scale.key(`${possessive(names[seat])} ${label}`),
    };
  }
  /** @param {Average | Flop} part */
  const lead = (part) => part[measure][seat] - part[measure][1 - seat];
  const most = Math.max(LEAST_LEAD, ...averages.map((part) => Math.abs(lead(part))));
  /** @param {number} digits */
  const signed = (digits) => (/** @type {Average} */ part) => {
    const size = (100 * Math.abs(lead(part))).toFixed(digits);
    return Number(size) ? `${lead(part) < 0 ? "−" : "+"}${size}` : size;
  };
  return {
    /** @param {Average | Flop} part */
    colour(part) {
      const strength = Math.round(55 * Math.min(1, Math.abs(lead(part)) / most));
      const leader = lead(part) < 0 ? 1 - seat : seat;
      return `color-mix(in oklab, var(--seat-${leader}) ${strength}%, var(--heat-even))`;
    },
    short: signed(0),
    long: signed(1),
    key: html`<p class="heat-key">Who has more ${label}, in points:
      <b class="flop-seat" ${seatColour(seat)}>+ ${names[seat]}</b>
      <b class="flop-seat" ${seatColour(1 - seat)}>− ${names[1 - seat]}</b></p>`,
  };
}

/**
 * @param {Pick<FlopOverview, "cells">} overview
 * @param {string} ranks  The game's, the lowest first.
 * @param {Side} side
 * @param {{chosen: string[], onToggle: (cell: string) => void}} [filter]  Without it, a picture only.
 */
export function flopMap({ cells }, ranks, side, filter) {
  const scale = flopScale(cells, side);
  const byName = new Map(cells.map((cell) => [cell.name, cell]));
  const letters = [...ranks].reverse();
  const chosen = cells.filter(({ name }) => filter?.chosen.includes(name));
  const [first] = chosen.length ? chosen : cells;
  /** @param {string} name */
  const square = (name) => {
    const cell = byName.get(name);
    if (!cell) return html`<span></span>`;
    const label = `${cellWords(name)}: ${scale.long(cell)}`;
    return html`<button type="button" aria-label="${name.slice(0, 2)} ${scale.short(cell)}, ${label}" title=${label} ?disabled=${!filter}
      aria-pressed=${chosen.includes(cell)} tabindex=${cell === first ? 0 : -1}
      ${cssVars({ "--heat": scale.colour(cell) })} @click=${singleTap(() => filter?.onToggle(name))}
      ?data-long=${scale.short(cell).length > 3}
      ><b>${name.slice(0, 2)}</b> ${scale.short(cell)}</button>`;
  };
  const names = letters.flatMap((one, row) =>
    letters.map((other, column) => {
      if (row === column) return one + other;
      return row < column ? `${one}${other}f` : `${other}${one}r`;
    }),
  );
  return html`<figure class="flop-figure">
    <div class="flop-map" role="group" aria-label="Flops by their two highest cards"
      ?data-chosen=${chosen.length} ${cssVars({ "--columns": letters.length })}
      @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, letters.length)}
      >${names.map(square)}</div>
    <figcaption>${scale.key}
      <p>By the two highest cards. Rainbow flops lie below the diagonal, the rest above.</p>
    </figcaption>
  </figure>`;
}

/**
 * `AKr` as `AKx rainbow`. Anything else stays as it is.
 * @param {string} name
 */
export function cellWords(name) {
  const [, ranks, suits] = /^([2-9TJQKA]{2})([rf]?)$/.exec(name) ?? [];
  return ranks ? `${ranks}x${{ r: " rainbow", f: " not rainbow" }[suits] ?? ""}` : name;
}

/**
 * Both seats' shares, each in its colour.
 * @param {readonly number[]} shares
 */
export function seatShares(shares) {
  if (shares.length < 2) return percent(shares[0], 1);
  return shares.map(
    (share, seat) => html`<span class="flop-seat" ${seatColour(seat)}>${points(share, 1)}</span> `,
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {number} columns
 */
function moveFocus(event, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const squares = [.../** @type {HTMLElement} */ (event.currentTarget).children];
  let at = squares.indexOf(/** @type {Element} */ (event.target)) + step;
  while (squares[at]?.localName === "span") at += step;
  /** @type {HTMLElement | undefined} */ (squares[at])?.focus();
}
