/** What the Decide panel publishes: a call, a bet and the side pots. */
import { answerOf, NotReady } from "../../share/publication.js";
import {
  callStakes,
  chipsOf,
  missingRaise,
  missingStack,
  questionOf,
  raiseStakes,
  wanting,
  withQuestion,
} from "../../state/stakes.js";
import { amountBoxes } from "../common/share/amounts.js";
import { linkTo, needEquities, spotNow } from "../common/share/study.js";
import betEmbed from "./share/bet.embed.js";
import callEmbed from "./share/call.embed.js";
import potsEmbed from "./share/pots.embed.js";

/** @import { Study } from "../../state/study.js" */
/** @import { SpotPublication } from "../common/share/study.js" */

/** @type {SpotPublication<typeof callEmbed>} */
const call = {
  embed: callEmbed,
  label: "Call or fold",
  missing: (study) => wanting(study, "bet"),
  ...opensOn("", false),
  gather(study) {
    needEquities(study);
    return answerOf(study.explain("explain.call", callStakes(study.inputs)));
  },
  text: (data) => ["chips.call_text", { data }],
  liveControls: (study, published) =>
    amountBoxes(study, { pot: "Pot", bet: "Bet to call" }, published.inputs),
};

/** @type {SpotPublication<typeof betEmbed>} */
const bet = {
  embed: betEmbed,
  label: "Bet or raise",
  missing: missingRaise,
  ...opensOn("", true),
  gather(study) {
    needEquities(study);
    const { bet } = answerOf(study.explain("explain.decide", raiseStakes(study.inputs)));
    if (!bet) throw new NotReady(missingRaise(study));
    return bet;
  },
  text: (data) => ["chips.bet_text", { data }],
  liveControls: (study, published) =>
    amountBoxes(
      study,
      {
        pot: "Pot",
        ...(published.inputs.bet && { bet: "Bet to call" }),
        size: "Own bet",
        continues: "Called by",
      },
      published.inputs,
    ),
};

/** @type {SpotPublication<typeof potsEmbed>} */
const pots = {
  embed: potsEmbed,
  label: "Side pots",
  missing: missingStack,
  ...opensOn("allin"),
  gather(study) {
    needEquities(study);
    return answerOf(study.explain("explain.all_in", chipsOf(study.inputs)));
  },
  text: (data) => ["chips.pots_text", { data }],
  liveControls: (study, published) => amountBoxes(study, { pot: "Pot" }, published.inputs),
};

export const publications = [call, bet, pots];

/**
 * @param {Study} study
 * @param {string} question
 */
function isAsked(study, question) {
  return study.inputs.display.panel === "decide" && questionOf(study) === question;
}

/**
 * Ties a publication to one of the panel's questions.
 * @param {string} question
 * @param {boolean} [raises]  For a decision, whether it weighs a bet or raise of one's own.
 * @returns {Pick<SpotPublication<any>, "isOnScreen" | "link">}
 */
function opensOn(question, raises) {
  /** @param {Study} study */
  const isRaising = (study) => study.has("raise") && !missingRaise(study);
  return {
    isOnScreen: (study) =>
      isAsked(study, question) && (raises ?? isRaising(study)) === isRaising(study),
    link(_, study) {
      const options = withQuestion(study.inputs, question).filter((each) => each !== "raise");
      return linkTo(spotNow(study), {
        panel: "decide",
        options: raises ? [...options, "raise"] : options,
      });
    },
  };
}
