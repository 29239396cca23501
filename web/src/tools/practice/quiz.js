/** Publishes the Equity tool's spot as a quiz: a set of one question. */
import { html } from "lit";
import { seatPicker } from "../../features/common/parts.js";
import { amountBoxes } from "../../features/common/share/amounts.js";
import { linkTo, needEquities } from "../../features/common/share/study.js";
import { answerOf, NotReady } from "../../share/publication.js";
import { withHero } from "../../state/edits.js";
import { lineOf } from "../../state/line.js";
import { anyGiven, callStakes, isTournament, wanting } from "../../state/stakes.js";
import { segmented, targetValue } from "../../ui/form.js";
import { recall, remember } from "../../ui/storage.js";
import { MAX_NOTE } from "./marking.js";
import { setFormats } from "./share.js";
import { spotQuestion } from "./spots.js";

/** @import { Settings } from "../../share/publication.js" */
/** @import { Study } from "../../state/study.js" */

const QUESTIONS = ["Guess the equity", "Choose call or fold"];

/** @type {import("../../share/publication.js").Publication<Study, import("./link.js").QuestionSet>} */
export const quiz = {
  ...setFormats,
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
  gather(study, settings) {
    needEquities(study);
    const isCall = asksToCall(study, settings);
    const missing = isCall && wanting(study, "bet");
    if (missing)
      throw new NotReady(missing + (isTournament(study) ? " See the Decide panel." : ""));
    const inputs = shownInputs(study, isCall ? study.inputs.hero : seatOf(study, settings));
    const spot = { inputs, figures: study.headline?.result ?? null };
    const link = linkTo(spot, { panel: isCall ? "decide" : "", options: [] });
    const stakes = isCall ? callStakes(study.inputs) : {};
    const reply = answerOf(study.ask("quiz", "practice.of_spot", { link, ...stakes }));
    const question = spotQuestion(reply, inputs, noteOf(study, settings));
    return { title: study.inputs.title, questions: [question] };
  },
};

/**
 * The spot on the shown street, without what comes later.
 * @param {Study} study
 * @param {number} hero
 */
function shownInputs({ headline, session }, hero) {
  const inputs = session.canonicalInputs;
  const { reached, shown } = session.streets;
  const known = reached.slice(0, reached.indexOf(shown) + 1).map(({ name }) => name);
  const keeps = inputs.keeps.map((choices) =>
    Object.fromEntries(Object.entries(choices).filter(([street]) => known.includes(street))),
  );
  const board = inputs.street && headline ? headline.spot.board : inputs.board;
  return { ...inputs, board, keeps, hero, street: "", title: "", hand: null };
}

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
