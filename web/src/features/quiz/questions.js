/** A quiz's two questions. No part of an answer is drawn until the reader gives one. */

import { html, nothing } from "lit";
import { equityLink } from "../../link/equity.js";
import { maybe, number, oneOf, record, share, text, VIEW } from "../../share/codec.js";
import { sentences } from "../../share/post.js";
import { widget } from "../../share/widget.js";
import { withVerb } from "../../state/seat-names.js";
import { amount } from "../../ui/amount.js";
import { submitted, targetValue } from "../../ui/form.js";
import { methodText, percent } from "../../ui/format.js";
import { singleTap } from "../../ui/single-tap.js";
import { figure } from "../common/parts.js";
import { gauge, verdict } from "../decide/verdict.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Figures } from "../../link/figures.js" */
/** @import { Decoded } from "../../share/codec.js" */

/**
 * @typedef {object} Asked
 * @property {string} question
 * @property {{inputs: Inputs, figures: Figures}} spot
 * @property {number} seat
 * @property {string} name
 * @property {string} note
 */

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

/** @param {Asked} asked */
export function equityQuestion({ question, spot: { inputs, figures }, seat, name, note }) {
  const { equity, margin } = figures.players[seat];
  const method = sentences([`Method: ${methodText(figures)}`]);
  /** @param {number} guess  In percent. */
  const outcome = (guess) => {
    const gap = guess - 100 * equity;
    const miss = `${Math.abs(gap).toFixed(1)} points too ${gap > 0 ? "high" : "low"}`;
    const isRight = Math.abs(gap) <= 0.5;
    return {
      decision: isRight ? "call" : "",
      summary: [
        `${withVerb(name, "has")} ${percent(equity)}. You said ${guess}%: ${isRight ? "spot on" : miss}.`,
      ],
    };
  };
  const states = [
    { guess: 50, isAnswered: false },
    { guess: 0, isAnswered: true },
    { guess: 100, isAnswered: true },
  ];
  return widget(`quiz seat-${seat}`, states, ({ guess, isAnswered }, set) => {
    if (isAnswered) {
      const has = { name: "Has", share: equity, text: figure(equity, margin) };
      const said = { name: "You said", share: guess / 100, text: `${guess}%` };
      return answerView([verdict(outcome(guess)), gauge(has, [said]), noteView(note), method]);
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
}

/**
 * @param {Asked} asked
 * @param {Decoded<typeof CALL>} call
 */
export function callQuestion({ question, spot: { inputs, figures }, note }, call) {
  const { decision, equity, margin, money, summary } = call;
  const { value, unit } = money ?? call;
  const needed = money?.needed ?? call.needed;
  const working = sentences([...summary, `Method: ${methodText(figures)}`]);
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
  const states = ["", "call", "fold"].map((choice) => ({ choice }));
  return widget("quiz call", states, ({ choice }, set) => {
    if (choice) {
      const has = { name: "Has", share: equity, text: figure(equity, margin) };
      const needs = { name: "Needs", share: needed, text: percent(needed) };
      return answerView([verdict(outcome(choice)), gauge(has, [needs]), noteView(note), working]);
    }
    const buttons = ["Call", "Fold"].map((label) => {
      const answer = () => set({ choice: label.toLowerCase() }, equityLink(inputs, figures));
      return html`<button type="button" class="button primary" @click=${singleTap(answer)}>${label}</button>`;
    });
    return html`<div class="quiz-question"><b>${question}</b><div class="row">${buttons}</div></div>`;
  });
}

/** @param {unknown[]} parts */
const answerView = (parts) =>
  html`<div class="quiz-answer" role="group" aria-label="Answer" tabindex="-1" data-outcome>${parts}</div>`;

/** @param {string} note */
const noteView = (note) => (note ? html`<p class="quiz-note" dir="auto">${note}</p>` : nothing);
