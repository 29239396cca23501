/** The ways into the solver from other panels. */
import { html, nothing } from "lit";
import { singleTap } from "../../ui/single-tap.js";
import { canSolve } from "./applies.js";
import { chosenLine, openSolver } from "./choices.js";
import { storedDecision } from "./stored.js";
import { inOrder, leadText } from "./words.js";

/** @import { Study } from "../../state/study.js" */

/** For Decide: the solver's answer to the same decision, or the offer of one. @param {Study} study */
export function solverAnswer(study) {
  const { inputs, names } = study;
  if (!canSolve(study) || inputs.payouts.trim()) return nothing;
  const stored = chosenLine(study) ? null : storedDecision(inputs);
  const isSame = stored && (stored.first + stored.player) % 2 === inputs.hero;
  const words = isSame
    ? html`<b>The solver${stored.locks.length ? ", with your locks" : ""}:</b> ${leadText(stored, inOrder(names, stored.first))}`
    : "Not sure which hands bet or call here?";
  return html`<div class="message row spread"><p>${words}</p>
    <button type="button" class="button small" @click=${singleTap(() => openSolver(study))}>${isSame ? "See why" : "Ask the solver"}</button></div>`;
}

/** For a replay. @param {Study} study */
export function judgeButton(study) {
  if (!canSolve(study)) return nothing;
  return html`<div><button type="button" class="button small" @click=${singleTap(() => openSolver(study, ["solve-played"]))}
    >Judge each action with the solver</button></div>`;
}
