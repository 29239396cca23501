/** Publishes a spot as a quiz. */
import { html } from "lit";
import { answerOf, NotReady } from "../../share/publication.js";
import { withHero } from "../../state/edits.js";
import { lineOf } from "../../state/line.js";
import { anyGiven, callStakes, isTournament, wanting } from "../../state/stakes.js";
import { segmented, targetValue } from "../../ui/form.js";
import { recall, remember } from "../../ui/storage.js";
import { seatPicker } from "../common/parts.js";
import { amountBoxes } from "../common/share/amounts.js";
import { linkTo, needEquities } from "../common/share/study.js";
import { MAX_NOTE } from "./marking.js";
import embed, { quizWords } from "./quiz.embed.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Settings } from "../../share/publication.js" */
/** @import { Study } from "../../state/study.js" */

const QUESTIONS = ["Guess the equity", "Choose call or fold"];

/** @type {import("../common/share/study.js").SpotPublication<typeof embed>} */
const quiz = {
  embed,
  label: "Quiz",
  controls(study, settings, set) {
    const chosen = Number(asksToCall(study, settings));
    const note = noteOf(study, settings);
    remember(noteKey(study), note);
    return html`${segmented("Question", QUESTIONS, chosen, (at) => set({ question: String(at) }))}
      ${
        chosen
          ? callControls(study, set)
          : seatPicker("Whose equity", study.names, seatOf(study, settings), (seat) =>
              set({ seat: String(seat) }),
            )
      }
      <label class="field quiz-note-field">
        <span class="label">Your note, shown with the answer (optional)</span>
        <textarea class="input" rows="2" maxlength=${MAX_NOTE} .value=${note}
          @input=${(/** @type {Event} */ event) => set({ note: targetValue(event) })}></textarea>
      </label>`;
  },
  gather(study, settings, published) {
    needEquities(study);
    const { inputs } = study;
    const note = published?.note ?? noteOf(study, settings);
    if (published ? !published.call : !asksToCall(study, settings))
      return { seat: published?.seat ?? seatOf(study, settings), note, call: null };
    const missing = wanting(study, "bet");
    if (missing)
      throw new NotReady(missing + (isTournament(study) ? " See the Decide panel." : ""));
    const call = answerOf(study.explain("explain.call", callStakes(inputs)));
    return { seat: inputs.hero, note, call: { ...call, summary: working(call) } };
  },
  link({ call }, { headline, session }) {
    const inputs = session.canonicalInputs;
    // What comes after the shown street could be read in the address.
    const { reached, shown } = session.streets;
    const known = reached.slice(0, reached.indexOf(shown) + 1).map(({ name }) => name);
    const keeps = inputs.keeps.map((choices) =>
      Object.fromEntries(Object.entries(choices).filter(([street]) => known.includes(street))),
    );
    const board = inputs.street && headline ? headline.spot.board : inputs.board;
    const spot = {
      inputs: { ...inputs, board, keeps, street: "", hand: null },
      figures: headline?.result ?? null,
    };
    return linkTo(spot, { panel: call ? "decide" : "", options: [] });
  },
  text(data, { inputs }) {
    const { facts, prompt } = quizWords(data, inputs);
    return ["equity.question_text", { lines: [...facts, prompt] }];
  },
  live: "hidden",
};

export const publications = [quiz];

/**
 * The page's link cannot hold a note, so the tab keeps one for each spot, to outlast a reload.
 * @param {Study} study
 */
function noteKey({ session: { canonicalInputs: inputs } }) {
  return `share.note.${JSON.stringify([lineOf(inputs), inputs.hero, callStakes(inputs)])}`;
}

/** @type {(study: Study, settings: Settings) => string} */
const noteOf = (study, { note }) => note ?? recall(noteKey(study));

/**
 * The verdict's sentences, without those on the largest bet and the minimum defence, which answer
 * other questions.
 * @param {import("../../runtime/replies.js").Call} call
 */
function working({ summary, money, minimum_defence: defence }) {
  return money ? summary : summary.toSpliced(2, defence === null ? 1 : 2);
}

/**
 * They edit the spot itself, as the Decide panel does.
 * @param {Study} study
 * @param {(change: Settings) => void} set
 */
function callControls(study, set) {
  const { session, inputs, names } = study;
  const bet = anyGiven(inputs.putIn) ? "Bet or raise to" : "Bet to call";
  // The question stays a call while an amount is blank.
  const keepQuestion = { handleEvent: () => set({ question: "1" }), capture: true };
  return html`${seatPicker("Who decides", names, inputs.hero, (seat) => session.edit(withHero(session.inputs, seat)))}
    <div class="amount-boxes" @input=${keepQuestion}>${amountBoxes(study, { pot: "Pot before the bet", bet })}</div>`;
}

/**
 * @param {Study} study
 * @param {Settings} settings
 */
function asksToCall(study, { question }) {
  return question ? question === "1" : !wanting(study, "bet");
}

/**
 * @param {Study} study
 * @param {Settings} settings
 */
function seatOf({ inputs }, { seat }) {
  return seat ? Number(seat) : inputs.hero;
}
