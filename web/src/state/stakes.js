/** The amounts that were entered: whether they are enough for an answer, and as the core takes them. */

import { midSentence, possessive, withVerb } from "./seat-names.js";

/** @import { Inputs } from "../link/equity.js" */
/** @import { Study } from "./study.js" */

/** In big blinds: the push-or-fold chart's stack until one is entered. */
export const FIRST_STACK = "10";
/** The Decide panel's switches, one for each question but the first, which is a call. */
const QUESTIONS = ["bet", "allin", "chart"];

/** The switch of the Decide panel's question. Empty for a call. @param {Study} study */
export const questionOf = (study) => QUESTIONS.find((option) => study.has(option)) ?? "";

/**
 * The switches, with that question in the place of any other.
 * @param {Inputs} inputs
 * @param {string} question
 */
export function withQuestion({ display }, question) {
  return display.options.filter((option) => !QUESTIONS.includes(option)).concat(question || []);
}

/** @param {string[]} texts */
export const anyGiven = (texts) => texts.some((text) => text.trim());

/** @param {Study} study */
export function isTournament(study) {
  return study.has("tournament") || anyGiven([study.inputs.payouts, study.inputs.others]);
}

/**
 * The fields of a request about chips.
 * @param {Inputs} inputs
 */
export function chipsOf({ pot, stacks, putIn, rake, cap, payouts, others }) {
  return { pot: pot.trim() || "0", stacks, put_in: putIn, rake, rake_cap: cap, payouts, others };
}

/** @param {Inputs} inputs */
export const callStakes = (inputs) => ({ ...chipsOf(inputs), bet: inputs.bet });

/** @param {Inputs} inputs */
export function betStakes(inputs) {
  const { size, continues, folds } = inputs;
  return { ...chipsOf(inputs), size, continues, folds: folds.trim() };
}

/** @param {Study} study */
export function askChart(study) {
  const { chart, ante } = study.inputs;
  const blinds = { stack: chart.trim() || FIRST_STACK, ante: ante.trim() };
  return study.ask("chart", "chips.push_fold", blinds, { waits: false });
}

/**
 * The prompt for the rival's answer to a bet, if it is not there.
 * @param {Study} study
 */
export function missingAnswer({ inputs, names }) {
  const { continues, folds } = betStakes(inputs);
  const calls = midSentence(withVerb(names[1 - inputs.hero], "calls"));
  return anyGiven([continues, folds]) ? "" : `Say what ${calls} with, or the chance of a fold.`;
}

/**
 * The prompt for a stack that is not there, if any.
 * @param {Study} study
 */
export function missingStack({ inputs: { stacks }, names }) {
  if (!anyGiven(stacks)) return "Enter each seat's stack.";
  const seat = stacks.findIndex((text) => !text.trim());
  return seat < 0 ? "" : `Enter ${midSentence(possessive(names[seat]))} stack.`;
}

/**
 * What a verdict still needs, if anything. No amount is ever supposed.
 * @param {Study} study
 * @param {"bet" | "size"} name
 */
export function wanting(study, name) {
  const { inputs } = study;
  const hasPot = anyGiven([inputs.pot, ...inputs.putIn]);
  if (isTournament(study)) {
    if (missingStack(study)) return missingStack(study);
    if (!inputs.payouts.trim()) return "Enter the payouts, from first place down.";
    if (!hasPot) return "Enter the blinds that are in already, or the pot.";
  }
  const aim = name === "bet" ? "a call" : "it";
  if (!hasPot) return `Enter the pot and the bet, to see whether ${aim} pays.`;
  return inputs[name].trim() ? "" : `Enter the bet, to see whether ${aim} pays.`;
}
