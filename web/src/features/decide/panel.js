/** The Decide panel: a call, a bet, an all-in, or the push-or-fold chart. */
import "./panel.css";
import { html, nothing } from "lit";
import { gameOf } from "../../state/line.js";
import {
  anyGiven,
  betStakes,
  callStakes,
  chipsOf,
  isTournament,
  missingAnswer,
  missingStack,
  questionOf,
  wanting,
  withQuestion,
} from "../../state/stakes.js";
import { fold, segmented } from "../../ui/form.js";
import { helpLink } from "../../ui/help-link.js";
import { section, viewOf } from "../common/parts.js";
import { heroPicker, noResult } from "../common/pickers.js";
import { potBars, twiceBars } from "./all-in.js";
import { betVerdict } from "./bet.js";
import { callingGrid, callVerdict } from "./call.js";
import { continuingForm } from "./continuing.js";
import { amountBox, betPicks, chipsForm } from "./form.js";
import { prizeTable } from "./prizes.js";
import { pushFold } from "./push-fold.js";
import { readCheck } from "./read-check.js";
import { verdict } from "./verdict.js";

/** @import { Latest } from "../../runtime/latest.js" */
/** @import { Study } from "../../state/study.js" */

/** Each but the first is chosen by a switch of the view. */
const QUESTIONS = [
  { option: "", label: "Call", draw: facingBet },
  { option: "bet", label: "Bet", draw: betting },
  { option: "allin", label: "All in", draw: allIn },
  { option: "chart", label: "Push/fold", draw: pushFold },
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
    <p class="decide-hint">${helpLink("chips", "", "How these are worked out")}</p>
  </div>`;
}

/** @param {Study} study */
function facingBet(study) {
  const { inputs } = study;
  const obstacle = obstacleTo(study, wanting(study, "bet"));
  const stakes = callStakes(inputs);
  const call = obstacle ? null : study.explain("explain.call", stakes);
  const hasRange = study.rangeSeats.includes(inputs.hero);
  const calling =
    call && !call.error && hasRange && study.explain("explain.calling", stakes, { after: call });
  const isRead = study.has("read");
  const form = html`<div class="decide-row">
      ${amountBox(study, "pot", "Pot before the bet", call?.error)}
      ${amountBox(study, "bet", anyGiven(inputs.putIn) ? "Bet or raise to" : "Bet to call", call?.error)}
    </div>
    ${betPicks(study, "bet")} ${heroPicker(study, "Who decides")} ${chipsForm(study, call?.error)}`;
  const answer = html`${obstacle ?? (call && section(call, callVerdict))}
    ${prizes(study, call)}`;
  const cells = study.grid?.cells ?? [];
  const aside = calling && section(calling, (view) => callingGrid(view, cells), "Hands that call");
  return html`${columns({ form, answer, aside }, call)}
    ${
      call && !isTournament(study)
        ? fold("How wrong may my read be?", isRead ? readCheck(study) : nothing, {
            open: isRead,
            onToggle: (open) => study.toggle("read", open),
          })
        : nothing
    }`;
}

/** @param {Study} study */
function betting(study) {
  const { inputs, names } = study;
  if (names.length > 2)
    return html`<p class="message">A bet is judged against one opponent. Remove the seats that have folded.</p>`;
  const obstacle = obstacleTo(study, wanting(study, "size") || missingAnswer(study));
  const bet = obstacle ? null : study.explain("explain.bet", betStakes(inputs));
  const form = html`<div class="decide-row">
      ${amountBox(study, "pot", "Pot before the bet", bet?.error)}
      ${amountBox(study, "size", "Bet or raise to", bet?.error)}
    </div>
    ${betPicks(study, "size")} ${heroPicker(study, "Who bets")} ${continuingForm(study, bet?.error)}
    ${chipsForm(study, bet?.error)}`;
  const answer = html`${obstacle ?? (bet && section(bet, betVerdict))} ${prizes(study, bet)}`;
  return columns({ form, answer }, bet);
}

/** @param {Study} study */
function allIn(study) {
  const { inputs, names, session } = study;
  const obstacle = obstacleTo(study, missingStack(study));
  const pots = obstacle ? null : study.explain("explain.all_in", chipsOf(inputs));
  const isToCome = session.streets.shown !== gameOf(inputs).streets.at(-1);
  const twice =
    isToCome && !study.rangeSeats.length && !noResult(study) && study.explain("explain.twice");
  const form = html`${amountBox(study, "pot", "Already in the pot", pots?.error)}
    ${chipsForm(study, pots?.error, { isAllIn: true })}`;
  const answer = html`${obstacle ?? (pots && section(pots, (view) => potBars(view, names)))}
    ${prizes(study, pots)}`;
  /** @param {import("../../runtime/replies.js").Twice} view */
  const runs = (view) => html`${heroPicker(study, "Chances of")} ${twiceBars(view, inputs.hero)}`;
  return columns({ form, answer, aside: twice && section(twice, runs, "Running it twice") }, null);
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
  const { stacks, others, payouts } = study.inputs;
  if (!payouts.trim() || missingStack(study)) return nothing;
  const values = study.ask("prizes", "chips.prizes", { stacks, others, payouts }, { waits: false });
  if (values.error && beside?.error) return nothing;
  const told = (beside && viewOf(beside)?.summary.join()) ?? "";
  /** @param {import("../../runtime/replies.js").PrizeValues} view */
  const draw = (view) =>
    prizeTable(
      { ...view, summary: view.summary.filter((line) => !told.includes(line)) },
      study.names,
    );
  return section(values, draw, "Prize values");
}

/**
 * @param {{form: unknown, answer: unknown, aside?: unknown}} parts
 * @param {Latest<{decision: string, summary: string[]} | {unavailable: string}> | null} question
 */
function columns({ form, answer, aside }, question) {
  const view = question && viewOf(question);
  return html`<div class="decide-columns">
    <div class="decide-form">${form} ${view ? verdict(view, { isStale: !question.isCurrent }) : nothing}</div>
    <div class="decide-answer explain-stack">${answer}</div>
    ${aside ? html`<div class="decide-aside">${aside}</div>` : nothing}
  </div>`;
}
