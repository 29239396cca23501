/** A quiz's two questions. No part of an answer is drawn, or is among the facts, until one is given. */
import { html, nothing } from "lit";
import { figure } from "../../features/common/parts.js";
import { gauge, verdict } from "../../features/decide/verdict.js";
import { equityLink } from "../../link/equity.js";
import { amount } from "../../ui/amount.js";
import { submitted, targetValue } from "../../ui/form.js";
import { methodText, percent } from "../../ui/format.js";
import { singleTap } from "../../ui/single-tap.js";
import { linesBlock } from "../block.js";
import { maybe, number, oneOf, record, share, text, VIEW } from "../codec.js";
import { textHeight } from "../text.js";
import { widget } from "../widget.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Figures } from "../../link/figures.js" */
/** @import { Block } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

/** @typedef {{spot: {inputs: Inputs, figures: Figures}, seat: number, name: string, note: string}} Asked */

/** In pixels, as in widget.css: the controls under a question, and a gauge with one mark. */
const HEIGHTS = { slider: 164, buttons: 76, gauge: 64 };

export const CALL = record({
  decision: oneOf("call", "fold", "break-even", "too close to call"),
  unit: text(12),
  cost: number,
  final_pot: number,
  equity: share,
  margin: share,
  needed: share,
  value: number,
  money: maybe(record({ value: number, needed: maybe(number), unit: text(12) })),
  summary: VIEW.summary,
});

/**
 * @param {Asked} asked
 * @returns {Block}
 */
export function equityQuestion({ spot: { inputs, figures }, seat, name, note }) {
  const question = `What is the equity of ${name}?`;
  const { equity, margin } = figures.players[seat];
  const method = linesBlock([`Method: ${methodText(figures)}`]);
  /** @param {number} guess  In percent. */
  const outcome = (guess) => {
    const gap = guess - 100 * equity;
    const miss = `${Math.abs(gap).toFixed(1)} points too ${gap > 0 ? "high" : "low"}`;
    const isRight = Math.abs(gap) <= 0.5;
    return {
      decision: isRight ? "call" : "",
      summary: [
        `${name} has ${percent(equity)}. You said ${guess}%: ${isRight ? "spot on" : miss}.`,
      ],
    };
  };
  const start = { guess: 50, isAnswered: false };
  const view = widget(`quiz seat-${seat}`, start, ({ guess, isAnswered }, set) => {
    if (isAnswered) {
      const has = { name: "Has", share: equity, text: figure(equity, margin) };
      const said = { name: "You said", share: guess / 100, text: `${guess}%` };
      return answerView([verdict(outcome(guess)), gauge(has, [said]), noteView(note), method.view]);
    }
    const answer = () => set({ isAnswered: true }, equityLink(inputs, figures));
    return html`<form class="quiz-question" @submit=${submitted(answer)}>
      <b>${question}</b>
      <output class="numeric" aria-hidden="true">${guess}%</output>
      <input type="range" min="0" max="100" aria-label="Your guess" aria-valuetext="${guess}%" .value=${String(guess)}
        @input=${(/** @type {Event} */ event) => set({ guess: Number(targetValue(event)) })} />
      <button class="button primary" @click=${singleTap()}>Show the answer</button>
    </form>`;
  });
  return questionBlock(question, view, HEIGHTS.slider, (width) =>
    answerHeight(outcome(-100).summary[0], note, width, method),
  );
}

/**
 * @param {Asked} asked
 * @param {Decoded<typeof CALL>} call
 * @returns {Block}
 */
export function callQuestion({ spot: { inputs, figures }, name, note }, call) {
  const question = `Should ${name} call or fold?`;
  const { decision, equity, margin, money, summary } = call;
  const { value, unit } = money ?? call;
  const needed = money?.needed ?? call.needed;
  const working = linesBlock([...summary, `Method: ${methodText(figures)}`]);
  /** @param {string} choice */
  const outcome = (choice) => {
    const cost = amount(Math.abs(value), unit) + (money ? " in prize money" : "");
    const isClear = decision === "call" || decision === "fold";
    const [colour, words] = !isClear
      ? ["", "either will do"]
      : choice === decision
        ? ["call", "right"]
        : ["fold", `that gives up ${cost} on average`];
    return { decision: colour, summary: [`You chose to ${choice}: ${words}.`] };
  };
  const view = widget("quiz call", { choice: "" }, ({ choice }, set) => {
    if (choice) {
      const has = { name: "Has", share: equity, text: figure(equity, margin) };
      const needs = { name: "Needs", share: needed, text: percent(needed) };
      return answerView([
        verdict(outcome(choice)),
        gauge(has, [needs]),
        noteView(note),
        working.view,
      ]);
    }
    const buttons = ["Call", "Fold"].map((label) => {
      const answer = () => set({ choice: label.toLowerCase() }, equityLink(inputs, figures));
      return html`<button type="button" class="button primary" @click=${singleTap(answer)}>${label}</button>`;
    });
    return html`<div class="quiz-question"><b>${question}</b><div class="row">${buttons}</div></div>`;
  });
  return questionBlock(question, view, HEIGHTS.buttons, (width) =>
    answerHeight(outcome(decision === "call" ? "fold" : "call").summary[0], note, width, working),
  );
}

/**
 * @param {string} question
 * @param {unknown} view
 * @param {number} controls  Their height.
 * @param {(width: number) => number} answered  The height of the answer.
 * @returns {Block}
 */
function questionBlock(question, view, controls, answered) {
  return {
    view,
    still: html`<div class="quiz-question"><b>${question}</b></div>`,
    facts: [question],
    height: (width) =>
      Math.max(controls + textHeight(question, width - 24, 18, { bold: true }), answered(width)),
  };
}

/** @param {unknown[]} parts */
const answerView = (parts) =>
  html`<div class="quiz-answer" role="group" aria-label="Answer" tabindex="-1" data-outcome>${parts}</div>`;

/** @param {string} note */
const noteView = (note) => (note ? html`<p class="quiz-note" dir="auto">${note}</p>` : nothing);

/**
 * @param {string} outcome
 * @param {string} note
 * @param {number} width
 * @param {Block} working
 */
function answerHeight(outcome, note, width, working) {
  const lead = 24 + textHeight(outcome, width - 24, 16, { bold: true });
  return lead + HEIGHTS.gauge + 8 + textHeight(note, width - 13, 14) + working.height(width);
}
