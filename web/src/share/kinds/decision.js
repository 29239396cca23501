/** A verdict on a call or on a bet, with its grounds. */
import { html } from "lit";
import { betGrounds } from "../../features/decide/bet.js";
import { callGrounds } from "../../features/decide/call.js";
import { judgement } from "../../features/decide/verdict.js";
import {
  betStakes,
  callStakes,
  missingAnswer,
  questionOf,
  wanting,
  withQuestion,
} from "../../state/stakes.js";
import { answerOf, estimateBlock, needHeadline } from "../block.js";
import { flag, maybe, number, oneOf, record, text, VIEW } from "../codec.js";
import { oneLine, textHeight } from "../text.js";
import { spotBlocks } from "./equities.js";

/** @import { Grounds } from "../../features/decide/verdict.js" */
/** @import { Inputs } from "../../link/equity.js" */
/** @import { Study } from "../../state/study.js" */
/** @import { Block, Kind, Published } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const [unit, perhaps] = [text(12), maybe(number)];
const decision = text(20);

const callCodec = record({
  ...VIEW,
  decision,
  unit,
  odds: number,
  equity: number,
  margin: number,
  needed: number,
  value: number,
  value_margin: number,
  minimum_defence: perhaps,
  money: maybe(
    record({ unit, value: number, margin: number, needed: perhaps, risk_premium: perhaps }),
  ),
});

const worth = record({
  unit,
  value: number,
  margin: number,
  alternative: number,
  break_even: perhaps,
  folds_needed: perhaps,
});
const betCodec = record({
  ...VIEW,
  decision,
  is_all_in: flag,
  alternative: oneOf("check", "fold"),
  folds: number,
  equity: perhaps,
  margin: perhaps,
  risk_premium: perhaps,
  chips: worth,
  money: maybe(worth),
});

/** @type {Kind<Decoded<typeof callCodec>>} */
export const call = {
  id: "call",
  label: "Call or fold",
  applies: (study) => !wanting(study, "bet"),
  isOnScreen: (study) => isAsked(study, ""),
  gather(study) {
    needHeadline(study);
    return answerOf(study.explain("explain.call", callStakes(study.inputs)));
  },
  codec: callCodec,
  opens: (_, inputs) => opensOn(inputs, ""),
  blocks: (data, spot) =>
    decisionBlocks(data, callGrounds(data), spot, { "Bet to call": spot.inputs.bet }),
};

/** @type {Kind<Decoded<typeof betCodec>>} */
export const bet = {
  id: "bet",
  label: "Bet",
  applies: (study) => study.names.length === 2 && !wanting(study, "size") && !missingAnswer(study),
  isOnScreen: (study) => isAsked(study, "bet"),
  gather(study) {
    needHeadline(study);
    return answerOf(study.explain("explain.bet", betStakes(study.inputs)));
  },
  codec: betCodec,
  opens: (_, inputs) => opensOn(inputs, "bet"),
  blocks(data, spot) {
    const { size, continues } = betStakes(spot.inputs);
    return decisionBlocks(data, betGrounds(data), spot, { Bet: size, "Called by": continues });
  },
};

/**
 * Whether the Decide panel is open on that question.
 * @param {Study} study
 * @param {string} question
 */
export function isAsked(study, question) {
  return study.inputs.display.panel === "decide" && questionOf(study) === question;
}

/**
 * @param {Inputs} inputs
 * @param {string} question
 */
export function opensOn(inputs, question) {
  return { panel: "decide", options: withQuestion(inputs, question) };
}

/**
 * The amounts that an answer rests on, as they were typed, for a poster's caption.
 * @param {Inputs} inputs
 * @param {Record<string, string>} own  Those that only this question has, by their labels.
 */
export function stakesCaption({ pot, putIn, rake, cap, payouts, others }, own) {
  const given = { Pot: pot, ...own, "Put in": bySeat(putIn), Rake: rake, "Rake cap": cap };
  return Object.entries({ ...given, Payouts: payouts, "Other stacks": others }).map(
    ([label, typed]) => typed.trim() && `${label}: ${oneLine(typed, 120)}`,
  );
}

/** @param {string[]} amounts */
function bySeat(amounts) {
  const typed = amounts.map((each) => each.trim());
  return typed.some(Boolean) ? typed.map((each) => each || "–").join(" / ") : "";
}

/**
 * The pixels that a view's sentences after the first take, as small print.
 * @param {string[]} summary
 * @param {number} width
 */
export function smallPrintHeight(summary, width) {
  return summary.slice(1).reduce((sum, line) => sum + 4 + textHeight(line, width, 13), 6);
}

/**
 * @param {Decoded<typeof callCodec> | Decoded<typeof betCodec>} data
 * @param {Grounds} grounds
 * @param {Published} spot
 * @param {Record<string, string>} stakes
 * @returns {Block[]}
 */
function decisionBlocks(data, grounds, spot, stakes) {
  const { inputs } = spot;
  const [verdict = "", ...working] = data.summary;
  const marks = [grounds.has, ...grounds.marks].map(({ name, text }) => `${name} ${text}`);
  const figures = Object.entries(grounds.figures).flatMap(([name, text]) =>
    text ? `${name}: ${text}` : [],
  );
  const block = {
    view: html`<div class="explain-body">${judgement(data, grounds)}</div>`,
    facts: [verdict, marks.join(" · "), figures.join(" · "), ...working],
    caption: stakesCaption(inputs, { ...stakes, Stacks: bySeat(inputs.stacks) }),
    height: (/** @type {number} */ width) =>
      30 +
      textHeight(verdict, width - 32, 16, { bold: true }) +
      (24 + 20 * marks.length) +
      58 * Math.ceil(figures.length / 2) +
      smallPrintHeight(data.summary, width),
  };
  return [...spotBlocks(spot), block, ...estimateBlock(data)];
}
