/** The embed of a spot that hides its answer until the reader guesses the equity, or calls or folds. */
import { FOLDS } from "../../link/chips.js";
import "./quiz.css";
import { html } from "lit";
import { base64Json, check, maybe, paragraphs, record, whole } from "../../share/codec.js";
import { sentences } from "../../share/post.js";
import { oneLine } from "../../share/text.js";
import { isYou, midSentence } from "../../state/seat-names.js";
import { amount } from "../../ui/amount.js";
import { spotIntro } from "../common/share/seats.js";
import { nameOf, readSpot } from "../common/share/spot.js";
import { CALL, callQuestion, equityQuestion } from "./questions.js";

/** @import { Inputs } from "../../link/equity.js" */

export const MAX_NOTE = 400;

const codec = base64Json(record({ seat: whole(9), note: paragraphs(MAX_NOTE), call: maybe(CALL) }));

/** @typedef {import("../../share/codec.js").Decoded<typeof codec>} Data */

/** @type {import("../common/share/spot.js").SpotEmbed<Data>} */
export default {
  id: "quiz",
  codec,
  read: readSpot,
  hidesAnswer: true,
  draw(data, { inputs, figures }) {
    check(figures);
    const { seat, note, call } = data;
    const { amounts, question } = quizWords(data, inputs);
    const asked = { question, spot: { inputs, figures }, seat, name: nameOf(inputs, seat), note };
    return {
      ...spotIntro({ inputs, figures: null }),
      body: [sentences(amounts), call ? callQuestion(asked, call) : equityQuestion(asked)],
      image: [sentences(amounts), html`<div class="quiz-question"><b>${question}</b></div>`],
      method: "",
    };
  },
};

/**
 * The question, and all that its answer depends on besides the cards.
 * @param {Data} data
 * @param {Inputs} inputs
 */
export function quizWords({ seat, call }, inputs) {
  const name = nameOf(inputs, seat);
  const equity = isYou(name) ? "your equity" : `the equity of ${name}`;
  if (!call) return { amounts: [], question: `What is ${equity}?` };
  const { cost, final_pot: pot, unit } = call;
  const stacks = inputs.stacks.flatMap((stack, seat) =>
    stack.trim() ? `${stack} (${nameOf(inputs, seat)})` : [],
  );
  const behind = inputs.behind.flatMap((hands, at) =>
    hands && at !== seat
      ? `${nameOf(inputs, at)} (${hands === FOLDS ? "folds" : `calls with ${hands}`})`
      : [],
  );
  const given = Object.entries({
    Stacks: stacks.join(", "),
    "Still to act": behind.join(", "),
    "Other stacks": inputs.payouts && [inputs.folded, inputs.others].filter(Boolean).join(", "),
    Payouts: inputs.payouts,
    Rake: inputs.rake && inputs.rake + (inputs.cap && `, at most ${inputs.cap}`),
  }).filter(([, value]) => value.trim());
  const amounts = [
    `${amount(cost, unit)} to call, to win ${amount(pot - cost, unit)}.`,
    ...given.map(([label, value]) => oneLine(`${label}: ${value}`)),
  ];
  return { amounts, question: `Should ${midSentence(name)} call or fold?` };
}
