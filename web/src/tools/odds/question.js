/** The panel in which a question is put. */
import { html, nothing } from "lit";
import { cardRow } from "../../ui/card.js";
import { checkbox, numberField } from "../../ui/form.js";
import { icon } from "../../ui/icon.js";
import { singleTap } from "../../ui/single-tap.js";
import { blames, problemNote } from "../deal/problems.js";
import { conditionRow, FIRST_ROW, MAX_CONDITIONS, menu } from "./conditions.js";

/**
 * What the menus hold.
 * @typedef {object} Form
 * @property {string} draws
 * @property {import("./conditions.js").Row[]} rows
 * @property {boolean} replace
 * @property {boolean} jokers
 * @property {string} source `full`, `play` (the deck in play) or `link` (the deck that a link gave).
 */

/**
 * @param {Form} form
 * @param {object} context
 * @param {{jokers: boolean, out: string[]}} context.deck
 * @param {import("./conditions.js").Options} context.sources
 * @param {Error | null} context.problem
 * @param {string} context.glance The answer, for where its panel is out of sight.
 * @param {boolean} context.inert
 * @param {(changes: Partial<Form>) => void} context.change
 * @param {(rows: Form["rows"]) => void} context.resize Adds or removes a condition.
 */
export function questionPanel(form, { deck, sources, problem, glance, inert, change, resize }) {
  const { draws, rows, replace, source } = form;
  const faulty = (/** @type {number} */ index) => blames(problem, `condition-${index}`);
  const besideRow = rows.some((_, index) => faulty(index));
  const conditions = rows.map((row, index) => [
    conditionRow(row, {
      index,
      draws: Number(draws),
      change: (changes) => change({ rows: rows.with(index, { ...row, ...changes }) }),
      remove: () => resize(rows.toSpliced(index, 1)),
    }),
    faulty(index) ? problemNote(problem) : nothing,
  ]);
  const add = () => resize([...rows, { ...FIRST_ROW, ranks: rows.length > 1 ? "Q" : "K" }]);
  return html`<section class="panel stack odds-question" aria-label="Question" ?inert=${inert}>
    <div class="row fields">
      ${numberField("Cards drawn", draws, (text) => change({ draws: text }), blames(problem, "draws"))}
      <div class="field grow">
        <span class="label" aria-hidden="true">From</span>
        ${menu("From", sources, source, (chosen) => change({ source: chosen }))}
      </div>
    </div>
    ${deck.out.length ? html`<p class="small muted odds-out">Already dealt: ${cardRow(deck.out)}</p>` : nothing}
    ${besideRow ? nothing : problemNote(problem)}
    <h2 class="label">What is the chance of</h2>
    ${conditions}
    <div class="row odds-options">
      ${
        rows.length < MAX_CONDITIONS
          ? html`<button type="button" class="button small" @click=${singleTap(add)}>${icon("plus")}Add a condition</button>`
          : nothing
      }
      <strong class="odds-glance" aria-hidden="true" ?hidden=${!glance}>${glance}</strong>
      <div class="row">
        ${checkbox("Put each card back", replace, (on) => change({ replace: on }))}
        ${checkbox("Add two jokers", deck.jokers, (on) => change({ jokers: on }), source !== "full")}
      </div>
    </div>
  </section>`;
}
