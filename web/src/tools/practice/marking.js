/** How answers are marked. The question itself says which choices and which guesses will do. */

/** @import { AnswerChoice, Guess, PracticeQuestion, QuestionStep } from "../../runtime/replies.js" */

/**
 * @typedef {Pick<PracticeQuestion, "seats" | "steps"> & {note: string}} Question
 * @typedef {readonly number[]} Answer  For each step reached, the guess or the place of the choice.
 * @typedef {Omit<AnswerChoice, "label">} Outcome
 */

export const MAX_NOTE = 400;

/**
 * @param {QuestionStep} step
 * @param {number} given
 * @returns {Outcome}
 */
export function outcomeOf({ guess, choices, answer }, given) {
  if (!guess) return choices[given];
  const gap = given - guess.value;
  const isExact = Math.abs(gap) <= 0.5;
  const mark = isExact ? "right" : Math.abs(gap) <= guess.tolerance ? "close" : "wrong";
  const words = isExact
    ? "spot on"
    : missBy(gap, guess) + (mark === "close" ? ", which will do" : "");
  return { mark, verdict: `${answer} You said ${given}${guess.unit}: ${words}.`, next: null };
}

/** @type {(gap: number, guess: Guess) => string} */
const missBy = (gap, { unit }) =>
  unit
    ? `${Math.abs(gap).toFixed(1)} points too ${gap > 0 ? "high" : "low"}`
    : `${Math.abs(gap)} too ${gap > 0 ? "many" : "few"}`;

/**
 * The steps that an answer has reached, with the one that is still to be answered, if any.
 * @param {Question} question
 * @param {Answer} answer
 */
export function stepsReached({ steps }, answer) {
  const reached = [steps[0]];
  for (const [at, given] of answer.entries()) {
    const { next } = outcomeOf(reached[at], given);
    if (next !== null) reached.push(steps[next]);
  }
  return reached;
}

/**
 * @param {Question} question
 * @param {Answer} answer
 */
export function isMissed(question, answer) {
  const steps = stepsReached(question, answer);
  return answer.some((given, at) => outcomeOf(steps[at], given).mark === "wrong");
}

/**
 * How many of the answers have no mistake.
 * @param {readonly Question[]} questions
 * @param {readonly Answer[]} answers
 */
export function scoreOf(questions, answers) {
  return answers.filter((answer, at) => !isMissed(questions[at], answer)).length;
}
