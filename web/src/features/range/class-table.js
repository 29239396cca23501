/** One or two ranges by hand class, with a tick for each class that continues in the first. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { cssVars } from "../../ui/css-vars.js";
import { comboCount, percent, points } from "../../ui/format.js";
import { heatFigure } from "../../ui/grid/heat.js";
import { percentBox } from "../../ui/percent-box.js";
import { seatColour } from "../../ui/seat-colour.js";
import { figure } from "../common/parts.js";

/** @import { ClassRow } from "../../runtime/replies.js" */

/**
 * @typedef {object} Column  One range.
 * @property {number} seat
 * @property {string} name
 * @property {ClassRow[]} rows
 * @property {Map<string, {equity: number | null, margin: number | null}>} equities  The chosen seat's, by term.
 * @property {boolean} isStale  Whether those are for an earlier spot.
 *
 * @typedef {object} Classes
 * @property {Column[]} columns
 * @property {boolean} orBetter  Whether a made hand's row includes those above it.
 * @property {Map<string, number>} ticked  Each term's percent.
 * @property {string} pointed  The term whose combos are highlighted.
 * @property {boolean} showsEmptyTicks  Whether a ticked class is listed although it has no combo.
 *
 * @typedef {object} Actions
 * @property {(terms: string[], percent: number | null, run?: string) => void} tick
 * @property {(term: string) => void} point
 * @property {() => void} endRun
 */

/**
 * Whether a row includes the made hands above it. "Nothing or better" would be every hand, so that
 * row stands only for itself, and bluffs can be ticked beside the value hands.
 * @param {Pick<ClassRow, "term" | "kind">} row
 * @param {boolean} orBetter
 */
export function includesBetter({ term, kind }, orBetter) {
  return orBetter && kind === "made" && term !== "nothing";
}

/**
 * The classes that a row covers. A parent, such as top pair, is replaced by its children.
 * @param {ClassRow[]} rows
 * @param {ClassRow} row
 * @param {boolean} orBetter
 */
export function leavesOf(rows, row, orBetter) {
  const leaves = rows.filter(({ term }) => !rows.some(({ parent }) => parent === term));
  const own = leaves.filter(({ term, parent }) => term === row.term || parent === row.term);
  return orBetter && row.kind === "made"
    ? leaves.slice(0, leaves.indexOf(own[own.length - 1]) + 1)
    : own;
}

/**
 * @param {Classes} classes
 * @param {Actions} [actions]  Without them it can only be read.
 */
export function classTable(classes, actions) {
  const { columns, ticked, showsEmptyTicks } = classes;
  /** @param {ClassRow} row */
  const isListed = ({ term }) =>
    (showsEmptyTicks && ticked.has(term)) ||
    columns.some(({ rows }) => rows.find((row) => row.term === term)?.combos);
  /** @param {ClassRow["kind"]} kind */
  const body = (kind) => {
    const rows = columns[0].rows.filter((row) => row.kind === kind && isListed(row));
    return html`<tbody>${repeat(
      rows,
      ({ term }) => term,
      (row) => (actions ? classRow(row, classes, actions) : readOnlyRow(row, classes)),
    )}</tbody>`;
  };
  return html`<table class="class-table numeric" ?data-paired=${columns.length > 1}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && actions?.point("")}>
    <thead>
      ${
        columns.length > 1
          ? html`<tr><td></td>${columns.map(
              ({ seat, name }) =>
                html`<th scope="colgroup" colspan="3" ${seatColour(seat)}><span>${name}</span></th>`,
            )}</tr>`
          : nothing
      }
      <tr>
        <th scope="col">${classes.orBetter ? "This or better" : "Hand"}</th>
        ${columns.map(() => html`<th scope="col">Combos</th><th scope="col" class="class-share">%</th><th scope="col">Equity</th>`)}
      </tr>
    </thead>
    ${[...new Set(columns[0].rows.map(({ kind }) => kind))].map(body)}
  </table>`;
}

/**
 * A child's title without its parent's words: "Nut" under "Flush draw".
 * @param {ClassRow} row
 * @param {ClassRow[]} rows
 */
function shortTitle(row, rows) {
  const parent = rows.find(({ term }) => term === row.parent);
  return parent ? row.title.replace(` ${parent.title.toLowerCase()}`, "") : row.title;
}

/**
 * @param {ClassRow} row
 * @param {Classes} classes
 */
function readOnlyRow(row, { columns, orBetter, ticked }) {
  const share = (ticked.get(row.term) ?? 0) / 100;
  return html`<tr ?data-child=${row.parent}>
    <th scope="row"><div>${shortTitle(row, columns[0].rows)}
      ${share ? html`<b class="class-kept">✓${share < 1 ? percent(share, 0) : nothing}</b>` : nothing}</div></th>
    ${columns.map((column) => figures(column, row.term, orBetter, () => {}))}
  </tr>`;
}

/**
 * @param {ClassRow} row
 * @param {Classes} classes
 * @param {Actions} actions
 */
function classRow(row, { columns, orBetter, ticked, pointed }, { tick, point, endRun }) {
  const { rows } = columns[0];
  /** @param {boolean} wide */
  const termsOf = (wide) => leavesOf(rows, row, wide).map(({ term }) => term);
  const [terms, own] = [termsOf(includesBetter(row, orBetter)), termsOf(false)];
  const isTicked = terms.every((term) => ticked.has(term));
  const percents = new Set(own.map((term) => ticked.get(term)));
  const [weight] = percents.size === 1 ? percents : [];
  const parent = rows.find(({ term }) => term === row.parent);
  const short = shortTitle(row, rows);
  const title = parent ? `${parent.title}, ${short.toLowerCase()}` : row.title;
  // Unticking "top pair or better" takes away only top pair: what is left is "better than that".
  const toggle = () =>
    isTicked
      ? tick(own, null)
      : tick(
          terms.filter((term) => !ticked.has(term)),
          100,
        );
  /** @param {PointerEvent} event */
  const hover = ({ pointerType }) => pointerType === "mouse" && point(row.term);
  /** @param {FocusEvent & {target: Element}} event */
  const focus = ({ target }) => target.matches(":focus-visible") && point(row.term);
  return html`<tr ?data-child=${row.parent} ?data-pointed=${pointed === row.term}
    @pointerenter=${hover} @focusin=${focus} @focusout=${() => pointed === row.term && point("")}>
    <th scope="row"><div>
      <label><input type="checkbox" aria-label=${title} .checked=${live(isTicked)}
        .indeterminate=${live(!isTicked && own.some((term) => ticked.has(term)))} @change=${toggle} /><span>${short}</span></label>
      ${
        weight === undefined
          ? nothing
          : percentBox({
              label: `Weight of ${title.toLowerCase()}`,
              value: weight,
              onInput: (typed) => tick(own, typed, `weight-${row.term}`),
              onEnd: endRun,
            })
      }
    </div></th>
    ${columns.map((column) => figures(column, row.term, orBetter, () => point(pointed === row.term ? "" : row.term)))}
  </tr>`;
}

/**
 * @param {Column} column
 * @param {string} term
 * @param {boolean} orBetter
 * @param {() => void} onTouch  A finger cannot hover, so it taps the figures to point.
 */
function figures({ seat, rows, equities, isStale }, term, orBetter, onTouch) {
  const row = rows.find((each) => each.term === term);
  const { combos = 0, share = 0 } =
    (row && includesBetter(row, orBetter) && row.or_better) || row || {};
  const { equity = null, margin = null } = (combos && equities.get(term)) || {};
  /** @param {PointerEvent} event */
  const touch = ({ pointerType }) => pointerType !== "mouse" && onTouch();
  return html`<td class="class-combos" ${seatColour(seat)} ${cssVars({ "--share": share })}
      data-share=${combos ? percent(share, 1) : nothing} @pointerup=${touch}
      >${combos ? comboCount(combos) : "–"}</td>
    <td class="class-share" @pointerup=${touch}>${combos ? points(share, 1) : nothing}</td>
    <td ?data-stale=${isStale} title=${equity === null ? nothing : figure(equity, margin)} @pointerup=${touch}
      >${equity === null ? nothing : margin ? `≈${heatFigure(equity)}%` : percent(equity, 1)}</td>`;
}
