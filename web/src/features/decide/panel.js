/** The Decide panel: fold, call or raise, or an all-in. */
import "./panel.css";
import { html, nothing } from "lit";
import { writeLink } from "../../link/envelope.js";
import { RANDOM } from "../../state/edits.js";
import { gameOf } from "../../state/line.js";
import {
  anyGiven,
  callStakes,
  chipsOf,
  isTournament,
  missingRaise,
  missingStack,
  questionOf,
  raiseStakes,
  wanting,
  withQuestion,
} from "../../state/stakes.js";
import { fold, segmented } from "../../ui/form.js";
import { helpLink } from "../../ui/help-link.js";
import { section, viewOf } from "../common/parts.js";
import { heroPicker, noResult } from "../common/pickers.js";
import { solverAnswer } from "../solve/offers.js";
import { potBars, twiceBars } from "./all-in.js";
import { behindForm } from "./behind.js";
import { callingHands } from "./calling.js";
import { continuingForm } from "./continuing.js";
import { decisionAnswer } from "./decision.js";
import { amountBox, betPicks, chipsForm } from "./form.js";
import { prizeTable } from "./prizes.js";
import { readCheck } from "./read-check.js";
import { verdict } from "./verdict.js";

/** @import { Latest } from "../../runtime/latest.js" */
/** @import { Study } from "../../state/study.js" */

/** Each but the first is chosen by a switch of the view. */
const QUESTIONS = [
  { option: "", label: "Pot odds", draw: decide },
  { option: "allin", label: "All in", draw: allIn },
];

/** @param {Study} study */
export function panel(study) {
  const open = QUESTIONS.findIndex(({ option }) => option === questionOf(study));
  const { session } = study;
  /** @param {number} at */
  const choose = (at) =>
    session.setDisplay({ options: withQuestion(session.inputs, QUESTIONS[at].option) });
  const labels = QUESTIONS.map(({ label }) => label);
  return html`<div class="decide">
    ${segmented("Question", labels, open, choose)} ${QUESTIONS[open].draw(study)}
    <p class="decide-hint">${helpLink("chips", "", "How these are worked out")} ${savedChart(study)}</p>
  </div>`;
}

/** A link from when this panel had the heads-up chart may hold its stack. @param {Study} study */
function savedChart({ inputs: { chart, ante } }) {
  if (!anyGiven([chart, ante])) return nothing;
  const link = writeLink("equity", { chart, ante, xw: "decide", xo: "chart" });
  return html`· <a href=${link}>This link's push/fold chart</a>`;
}

/** @param {Study} study */
function decide(study) {
  const { inputs } = study;
  const hasBet = Boolean(inputs.bet.trim());
  const isRaising = study.has("raise");
  const raisePrompt = isRaising ? missingRaise(study) : "";
  const isWeighed = isRaising && !raisePrompt;
  const obstacle = obstacleTo(study, isRaising && !hasBet ? raisePrompt : wanting(study, "bet"));
  const stakes = isWeighed ? raiseStakes(inputs) : callStakes(inputs);
  const decision = obstacle ? null : study.explain("explain.decide", stakes);
  const error = decision?.error;
  const hasBets = anyGiven(inputs.putIn);
  const raise =
    () => html`${amountBox(study, "size", hasBet || hasBets ? "Raise to" : "Your bet", error)}
    ${betPicks(study, "size")} ${continuingForm(study, error)}
    ${hasBet && !obstacle && raisePrompt ? html`<p class="message">${raisePrompt}</p>` : nothing}`;
  const form = html`<div class="decide-row">
      ${amountBox(study, "pot", "Pot before the bet", error)}
      ${amountBox(study, "bet", hasBets ? "Bet to match" : "Bet to call", error, isRaising ? "none" : "")}
    </div>
    ${betPicks(study, "bet")} ${heroPicker(study, "Who decides")}
    ${opened(study, "raise", hasBet ? "What if I raise?" : "What if I bet or raise?", raise)}
    ${behindForm(study, error)} ${chipsForm(study, error)}`;
  /** @param {Event & {target: HTMLElement}} event */
  const openRaise = ({ target }) => {
    const panel = target.closest(".decide");
    study.toggle("raise", true);
    requestAnimationFrame(() =>
      panel?.querySelector("[name=size]")?.scrollIntoView({ block: "center" }),
    );
  };
  const answer = html`${obstacle ?? (decision && section(decision, (view) => decisionAnswer(withUnknownHands(study, view), openRaise)))}
    ${solverAnswer(study)} ${prizes(study, decision)}`;
  const isFacing = decision && hasBet && !error;
  const canRead = isFacing && !isTournament(study);
  const view = decision && viewOf(decision);
  const pinned = view && verdict(withUnknownHands(study, view), { isStale: !decision.isCurrent });
  return html`${columns({ form: html`${form} ${pinned || nothing}`, answer })}
    ${isFacing && gameOf(inputs).hasGrid ? opened(study, "calling", "Which hands call?", () => callingHands(study, decision)) : nothing}
    ${canRead ? opened(study, "read", "How wrong may my read be?", () => readCheck(study)) : nothing}`;
}

/**
 * In a replay nobody chose a random hand, so the verdict says that it rests on one.
 * @param {Study} study
 * @param {import("../../runtime/replies.js").Decision} view
 */
function withUnknownHands({ inputs: { hand, players, behind } }, view) {
  if (!hand || !players.some((text, seat) => text === RANDOM && !behind[seat])) return view;
  const first = `${view.summary[0]} Unknown hands are taken as random until you give them a range.`;
  return { ...view, summary: view.summary.with(0, first) };
}

/**
 * A fold that a switch of the link keeps open. Its body is drawn, and so asked for, only then.
 * @param {Study} study
 * @param {string} option
 * @param {string} title
 * @param {() => unknown} draw
 */
function opened(study, option, title, draw) {
  const open = study.has(option);
  return fold(title, open ? draw() : nothing, { open, onToggle: (on) => study.toggle(option, on) });
}

/** @param {Study} study */
function allIn(study) {
  const { inputs, names, session } = study;
  const obstacle = obstacleTo(study, missingStack(study));
  const pots = obstacle ? null : study.explain("explain.all_in", chipsOf(inputs));
  const isToCome = session.streets.shown !== gameOf(inputs).streets.at(-1);
  const twice = isToCome && !noResult(study) && study.explain("explain.twice");
  const form = html`${amountBox(study, "pot", "Already in the pot", pots?.error)}
    ${chipsForm(study, pots?.error, { isAllIn: true })}`;
  const answer = html`${obstacle ?? (pots && section(pots, (view) => potBars(view, names)))}
    ${prizes(study, pots)}`;
  /** @param {import("../../runtime/replies.js").Twice} view */
  const runs = (view) => html`${heroPicker(study, "Chances of")} ${twiceBars(view, inputs.hero)}`;
  return columns({ form, answer, aside: twice && section(twice, runs, "Running it twice") });
}

/**
 * What stands in place of an answer, if the spot or the amounts are not there yet.
 * @param {Study} study
 * @param {string} prompt
 */
function obstacleTo(study, prompt) {
  return noResult(study) ?? (prompt ? html`<p class="message">${prompt}</p>` : null);
}

/**
 * Each stack's prize value. It needs neither cards nor a bet.
 * @param {Study} study
 * @param {Latest<{summary: string[]} | {unavailable: string}> | null} beside
 *   The answer above. What that has told is not told again.
 */
function prizes(study, beside) {
  const { stacks, folded, others, payouts } = study.inputs;
  if (!payouts.trim() || missingStack(study)) return nothing;
  const values = study.ask(
    "prizes",
    "chips.prizes",
    { stacks, folded, others, payouts },
    { waits: false },
  );
  if (values.error && beside?.error) return nothing;
  const told = (beside && viewOf(beside)?.summary.join()) ?? "";
  /** @param {import("../../runtime/replies.js").PrizeValues} view */
  const draw = (view) =>
    prizeTable(
      { ...view, summary: view.summary.filter((line) => !told.includes(line)) },
      study.names,
    );
  return section(values, draw, "Prize values (ICM)");
}

/** @param {{form: unknown, answer: unknown, aside?: unknown}} parts */
function columns({ form, answer, aside }) {
  return html`<div class="decide-columns">
    <div class="decide-form">${form}</div>
    <div class="decide-answer explain-stack">${answer}</div>
    ${aside ? html`<div class="decide-aside">${aside}</div>` : nothing}
  </div>`;
}
