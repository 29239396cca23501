/** A spot with its answer held back, until the reader guesses the equity or chooses call or fold. */
import { html } from "lit";
import { seatPicker } from "../../features/common/parts.js";
import { withHero } from "../../state/edits.js";
import { anyGiven, callStakes, isTournament, wanting } from "../../state/stakes.js";
import { amount } from "../../ui/amount.js";
import { segmented, targetValue } from "../../ui/form.js";
import { recall, remember } from "../../ui/storage.js";
import { answerOf, linesBlock, NotReady, nameOf, needHeadline } from "../block.js";
import { check, maybe, record, text, veiled, whole } from "../codec.js";
import { oneLine } from "../text.js";
import { spotBlocks } from "./equities.js";
import { CALL, callQuestion, equityQuestion } from "./quiz-questions.js";

/** @import { Inputs } from "../../link/equity.js" */
/** @import { Study } from "../../state/study.js" */
/** @import { Kind, Settings } from "../block.js" */
/** @import { Decoded } from "../codec.js" */

const MAX_NOTE = 400;
const QUESTIONS = ["Guess the equity", "Choose call or fold"];

const codec = veiled(record({ seat: whole(9), note: text(MAX_NOTE), call: maybe(CALL) }));

/** @type {Kind<Decoded<typeof codec>>} */
export const quiz = {
  id: "quiz",
  label: "Quiz",
  page: "quiz.html",
  conceals: true,
  applies: () => true,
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
    needHeadline(study);
    const { inputs } = study;
    const note = published?.note ?? noteOf(study, settings);
    if (published ? !published.call : !asksToCall(study, settings))
      return { seat: published?.seat ?? seatOf(study, settings), note, call: null };
    const missing = wanting(study, "bet");
    if (missing)
      throw new NotReady(missing + (isTournament(study) ? " See the Decide panel." : ""));
    const call = answerOf(study.explain("explain.call", callStakes(inputs)));
    return { seat: inputs.hero, note, call: { ...call, summary: working(call, inputs) } };
  },
  codec,
  opens: ({ call }) => ({ panel: call ? "decide" : "", options: [] }),
  linksTo(_, inputs, { headline, session }) {
    // What comes after the shown street could be read in the address.
    const { reached, shown } = session.streets;
    const known = reached.slice(0, reached.indexOf(shown) + 1).map(({ name }) => name);
    const keeps = inputs.keeps.map((choices) =>
      Object.fromEntries(Object.entries(choices).filter(([street]) => known.includes(street))),
    );
    const board = inputs.street && headline ? headline.spot.board : inputs.board;
    return {
      inputs: { ...inputs, board, keeps, street: "", hand: null },
      figures: headline?.result ?? null,
    };
  },
  blocks({ seat, note, call }, { inputs, figures }) {
    check(figures);
    const name = nameOf(inputs, seat);
    const asked = { spot: { inputs, figures }, seat, name, note };
    return [
      ...spotBlocks({ inputs, figures: null }).map((block) => ({ ...block, method: "" })),
      ...(call ? [linesBlock(stakeLines(inputs, call))] : []),
      call ? callQuestion(asked, call) : equityQuestion(asked),
    ];
  },
};

/**
 * The page's link cannot hold a note, so the tab keeps one for each hand of the first seat: it
 * outlasts a reload or a corrected range, and does not turn up in the writer's next quiz.
 * @param {Study} study
 */
const noteKey = ({ session }) => `share.note.${session.canonicalInputs.players[0]}`;

/** @type {(study: Study, settings: Settings) => string} */
const noteOf = (study, { note }) => note ?? recall(noteKey(study));

/**
 * The verdict's sentences, but for those on the largest bet and the minimum defence, which answer
 * other questions and would leave the first screen half empty.
 * @param {import("../../runtime/replies.js").Call} call
 * @param {Inputs} inputs
 */
function working({ summary, money, minimum_defence: defence }, { players }) {
  if (money) return summary;
  return summary.toSpliced(players.length > 2 ? 4 : 3, defence === null ? 0 : 1).toSpliced(2, 1);
}

/**
 * They edit the spot itself, as the Decide panel does.
 * @param {Study} study
 * @param {(change: Settings) => void} set
 */
function callControls({ session, inputs, names }, set) {
  /** @type {(name: "pot" | "bet", label: string) => unknown} */
  const box = (name, label) => {
    /** @param {Event} event */
    const edit = (event) => {
      session.edit({ [name]: targetValue(event) }, { run: name });
      set({ question: "1" });
    };
    return html`<label class="field quiz-${name}"><span class="label">${label}</span>
      <input class="input" autocomplete="off" .value=${inputs[name]} @input=${edit} /></label>`;
  };
  return html`${seatPicker("Who decides", names, inputs.hero, (seat) => session.edit(withHero(session.inputs, seat)))}
    ${box("pot", "Pot before the bet")} ${box("bet", anyGiven(inputs.putIn) ? "Bet or raise to" : "Bet to call")}`;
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

/**
 * All that the choice depends on besides the cards.
 * @param {Inputs} inputs
 * @param {Decoded<typeof CALL>} call
 */
function stakeLines(inputs, { cost, final_pot: pot, unit }) {
  const stacks = inputs.stacks.flatMap((stack, seat) =>
    stack.trim() ? `${stack} (${nameOf(inputs, seat)})` : [],
  );
  const given = Object.entries({
    Stacks: stacks.join(", "),
    "Other stacks": inputs.others,
    Payouts: inputs.payouts,
    Rake: inputs.rake && inputs.rake + (inputs.cap && `, at most ${inputs.cap}`),
  }).filter(([, value]) => value.trim());
  return [
    `${amount(cost, unit)} to call, to win ${amount(pot - cost, unit)}.`,
    ...given.map(([label, value]) => oneLine(`${label}: ${value}`)),
  ];
}
